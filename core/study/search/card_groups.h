// Starting hands that are played alike. One hand alone comes too rarely to show a loss.
#pragma once

#include "core/equity/starting_hand.h"

struct card_group {
    const char *name;  // "small pairs"
    const char *range; // as `cards in` takes it
};

enum { CARD_GROUPS = 12 };

extern const struct card_group card_groups[CARD_GROUPS];

// Fills in the index of each hand's group.
void card_groups_of_hands(uint8_t groups[STARTING_HANDS]);
