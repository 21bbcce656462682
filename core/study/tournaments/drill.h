// What the push-or-fold drill asks, and how often.
#pragma once

#include "core/equity/starting_hand.h"
#include "core/study/tournaments/accuracy.h"

// What a mistake adds to its spot's weight, at the tables or in the drill. Each starts at 1.
enum { MISTAKE_WEIGHT = 8 };

struct drill_spot {
    bool facing_shove;    // in the big blind; or else first in
    enum position shover; // who in the second case is the player
    double stack;         // in big blinds
    double weight;
};

// Weighs each spot by the graded mistakes that are nearest to it.
bool drill_weigh_spots(struct drill_spot *spots, size_t count, const struct accuracy *accuracy,
                       struct store *store, struct error *error);

// Hands at the range's edge are the ones worth asking.
int drill_hand_weight(const struct range *range, int hand);

// A hand that the range plays part of the time may be played or folded.
static inline bool drill_is_right(const struct range *range, int hand, bool played) {
    return played ? range->plays[hand] > 0 : range->plays[hand] < 1;
}
