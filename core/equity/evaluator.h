// The strength of the best five-card poker hand among up to seven cards.
#pragma once

#include "core/hand/cards.h"

enum hand_class {
    HIGH_CARD,
    ONE_PAIR,
    TWO_PAIR,
    THREE_OF_A_KIND,
    STRAIGHT,
    FLUSH,
    FULL_HOUSE,
    FOUR_OF_A_KIND,
    STRAIGHT_FLUSH,
};

// The greater wins, and equals split.
typedef uint32_t hand_value;

hand_value evaluate(const card *cards, int count);

enum hand_class class_of(hand_value value);
