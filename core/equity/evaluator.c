#include "core/equity/evaluator.h"

// A set of ranks, one bit each. Sets of one size compare as poker compares them.
typedef unsigned rank_set;

static hand_value value_of(enum hand_class class, rank_set deciding, rank_set kickers) {
    return (hand_value) class << 2 * RANKS | deciding << RANKS | kickers;
}

enum hand_class class_of(hand_value value) {
    return (enum hand_class)(value >> 2 * RANKS);
}

static rank_set highest(rank_set ranks, int count) {
    for (int surplus = __builtin_popcount(ranks) - count; surplus > 0; surplus--)
        ranks &= ranks - 1;
    return ranks;
}

// The low end of the highest straight, with the ace also counted below the deuce; or 0.
static rank_set straight_in(rank_set ranks) {
    rank_set run = ranks << 1 | ranks >> (RANKS - 1);
    return highest(run & run >> 1 & run >> 2 & run >> 3 & run >> 4, 1);
}

hand_value evaluate(const card *cards, int count) {
    rank_set suits[SUITS] = {0};
    for (int i = 0; i < count; i++)
        suits[card_suit(cards[i])] |= 1U << card_rank(cards[i]);

    // Seven cards with a flush leave too few for four of a kind or a full house.
    rank_set any = 0, two = 0, three = 0, four = 0; // held at least that many times
    for (int suit = 0; suit < SUITS; suit++) {
        rank_set ranks = suits[suit];
        if (__builtin_popcount(ranks) >= 5)
            return straight_in(ranks) ? value_of(STRAIGHT_FLUSH, straight_in(ranks), 0)
                                      : value_of(FLUSH, highest(ranks, 5), 0);
        four |= three & ranks;
        three |= two & ranks;
        two |= any & ranks;
        any |= ranks;
    }

    rank_set trips = highest(three, 1), pairs = highest(two, 2);
    if (four)
        return value_of(FOUR_OF_A_KIND, four, highest(any & ~four, 1));
    if (trips && two != trips)
        return value_of(FULL_HOUSE, trips, highest(two & ~trips, 1));
    if (straight_in(any))
        return value_of(STRAIGHT, straight_in(any), 0);
    if (trips)
        return value_of(THREE_OF_A_KIND, trips, highest(any & ~trips, 2));
    if (pairs & (pairs - 1))
        return value_of(TWO_PAIR, pairs, highest(any & ~pairs, 1));
    if (pairs)
        return value_of(ONE_PAIR, pairs, highest(any & ~pairs, 3));
    return value_of(HIGH_CARD, highest(any, 5), 0);
}
