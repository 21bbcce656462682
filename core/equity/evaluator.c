#include "core/equity/evaluator.h"

static hand_value value_of(enum hand_class class, rank_set deciding, rank_set kickers) {
    return (hand_value) class << 2 * RANKS | deciding << RANKS | kickers;
}

enum hand_class class_of(hand_value value) {
    return (enum hand_class)(value >> 2 * RANKS);
}

static inline rank_set highest(rank_set ranks, int count) {
    rank_set rest = ranks;
    for (int i = 0; i < count; i++)
        rest &= ~(0x80000000U >> __builtin_clz(rest | 1));
    return ranks ^ rest;
}

// The low end of the highest straight, with the ace also counted below the deuce; or 0.
static inline rank_set straight_in(rank_set ranks) {
    rank_set run = ranks << 1 | ranks >> (RANKS - 1);
    return highest(run & run >> 1 & run >> 2 & run >> 3 & run >> 4, 1);
}

hand_value evaluate_flush(rank_set ranks) {
    rank_set straight = straight_in(ranks);
    return straight ? value_of(STRAIGHT_FLUSH, straight, 0) : value_of(FLUSH, highest(ranks, 5), 0);
}

hand_value evaluate_ranks(rank_tally tally) {
    rank_set any = (uint16_t)tally, two = (uint16_t)(tally >> 16);
    rank_set trips = highest((uint16_t)(tally >> 32), 1), four = (uint16_t)(tally >> 48);
    if (four)
        return value_of(FOUR_OF_A_KIND, four, highest(any & ~four, 1));
    if (trips && two != trips)
        return value_of(FULL_HOUSE, trips, highest(two & ~trips, 1));
    if (straight_in(any))
        return value_of(STRAIGHT, straight_in(any), 0);
    if (trips)
        return value_of(THREE_OF_A_KIND, trips, highest(any & ~trips, 2));
    if (two & (two - 1))
        return value_of(TWO_PAIR, highest(two, 2), highest(any & ~highest(two, 2), 1));
    if (two)
        return value_of(ONE_PAIR, two, highest(any & ~two, 3));
    return value_of(HIGH_CARD, highest(any, 5), 0);
}

hand_value evaluate(const card *cards, int count) {
    rank_set suits[SUITS] = {0};
    int lengths[SUITS] = {0};
    rank_tally tally = 0;
    for (int i = 0; i < count; i++) {
        suits[card_suit(cards[i])] |= 1U << card_rank(cards[i]);
        lengths[card_suit(cards[i])]++;
        tally = tally_add(tally, card_rank(cards[i]));
    }
    // Seven cards with a flush leave too few for four of a kind or a full house.
    for (int suit = 0; suit < SUITS; suit++)
        if (lengths[suit] >= 5)
            return evaluate_flush(suits[suit]);
    return evaluate_ranks(tally);
}

static hand_value best_with_two(card first, card second, const struct cards *board) {
    const card *on = board->cards;
    hand_value best = 0;
    for (int a = 0; a < board->count; a++)
        for (int b = 0; b < a; b++)
            for (int c = 0; c < b; c++) {
                hand_value value = evaluate((card[]){first, second, on[a], on[b], on[c]}, 5);
                best = MAX(best, value);
            }
    return best;
}

hand_value evaluate_omaha(const struct cards *hole, const struct cards *board) {
    hand_value best = 0;
    for (int a = 0; a < hole->count; a++)
        for (int b = 0; b < a; b++) {
            hand_value value = best_with_two(hole->cards[a], hole->cards[b], board);
            best = MAX(best, value);
        }
    return best;
}
