// All-in EV: what a hand would net on average over every way that its board could have run out.
#pragma once

#include "core/hand/hand.h"

// Results that were kept under another revision are computed again.
enum { ALL_IN_REVISION = 1 };

struct all_in {
    enum street street; // on which the last money went in
    struct all_in_player {
        double equity;  // their share of the main pot, from 0 to 1; 0 for those who folded
        money expected; // net; the actual one for those who folded
    } players[MAX_SEATS];
};

// Of a validated hand. False where it keeps its actual result: nobody all-in with a card to come, a
// hand not shown, hi-lo, short deck, or more than two players left unless `multiway`.
// It is exact, and before the flop it takes a millisecond or a few.
bool all_in_expectation(const struct hand *hand, bool multiway, struct all_in *out);
