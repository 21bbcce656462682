// The strength of a poker hand. It is all arithmetic on sets of ranks, with no table to build.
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

// The best five of five to seven cards.
hand_value evaluate(const card *cards, int count);

enum hand_class class_of(hand_value value);

// A hand is worth the better of what its ranks make and what one suit makes. The two halves are
// here for callers that share them among many boards.

// One bit for each rank. Sets of one size compare as poker compares them.
typedef unsigned rank_set;

// Four rank_sets of 16 bits: the ranks held at least once, twice, three and four times.
typedef uint64_t rank_tally;

static inline rank_tally tally_add(rank_tally tally, int rank) {
    return tally | ((tally << 16 | 0xFFFF) & (rank_tally)0x0001000100010001 << rank);
}

hand_value evaluate_ranks(rank_tally tally);

// Of five or more cards in one suit.
hand_value evaluate_flush(rank_set ranks);

// Omaha plays exactly two of the hole cards with exactly three of the board.
hand_value evaluate_omaha(const struct cards *hole, const struct cards *board);
