// Questions about one hand that is in memory, and not stored or not yet.
#pragma once

#include "core/hand/facts.h"
#include "core/query/counters.h"
#include "core/query/evaluation.h"

// A zeroed one is ready, and may be used again and again.
struct single_hand {
    bool marked;      // these two are the caller's to set
    struct span tags; // each ends in a NUL

    const struct facts *facts;
    struct rows rows;
    struct evaluation evaluation;
};

void single_hand_destroy(struct single_hand *single);

// One player's part, as a visitor would get it. Good until the next call.
const struct played_hand *single_hand_part(struct single_hand *single, const struct facts *facts,
                                           int player);

// Adds a hand that is being visited to every statistic's counts.
void counters_add_hand(struct counters *counters, const struct played_hand *hand);
