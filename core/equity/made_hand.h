// What a player's cards make of a board, as players name it. What the board alone makes is nothing,
// so a pair on the board does not turn their own pair into two.
#pragma once

#include "core/hand/cards.h"
#include "core/hand/scope.h"

enum made_hand {
    MADE_NOTHING,
    MADE_WEAK_PAIR,
    MADE_MIDDLE_PAIR, // of the board's second rank, or held between that and its highest
    MADE_TOP_PAIR,
    MADE_OVERPAIR,
    MADE_TWO_PAIR,
    MADE_TRIPS,
    MADE_STRAIGHT,
    MADE_FLUSH,
    MADE_FULL_HOUSE,
    MADE_QUADS,
    MADE_STRAIGHT_FLUSH,
};

// Each takes at least two hole cards, and a board of three to five.
enum made_hand made_hand_of(enum game game, const struct cards *hole, const struct cards *board);

// Whether one more card could give them a flush, or a straight, that they do not have yet.
bool has_flush_draw(enum game game, const struct cards *hole, const struct cards *board);
bool has_straight_draw(enum game game, const struct cards *hole, const struct cards *board);

// Whether two more cards could make a straight of it.
bool flop_is_connected(enum game game, const struct cards *board);
