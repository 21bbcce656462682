// Where on a table's window each panel goes: below its seat, or else as near as it can be without
// covering another panel, the board, the buttons or the hero's cards.
#pragma once

#include "hud/config/choices.h"

struct placing {
    const struct table_shape *shape;
    const struct dragged *dragged; // by place
    struct rect window;
    int hero_place;                // or NOBODY
    struct size panels[MAX_SEATS]; // by place
    struct size tag;
    unsigned taken;    // BIT() of each place that has a panel,
    unsigned in_strip; // and of those whose player has no known seat
};

enum space {
    SPACE_TOO_LITTLE, // some panel covers what it must not
    SPACE_TIGHT, // some panel hides a name or a stack, or is too far from its seat to be known by
                 // it
    SPACE_AMPLE,
};

// For the panels that have not been dragged; where the others are is the player's affair.
enum space judge_space(const struct placing *placing);

// Every place gets a rectangle, taken or not, so that no panel moves as players come and go.
void place_panels(const struct placing *placing, struct rect places[PLACES]);
