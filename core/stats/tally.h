// A scratch pad with a place for every cell, on which many hands are counted without a search.
#pragma once

#include "core/stats/counters.h"

struct tally;

// Release it with free().
struct tally *tally_new(void);

void tally_add_hand(struct tally *tally, const struct played_hand *hand);
void tally_add_counters(struct tally *tally, const struct counters *counters);

// Replaces `out` with all that was added, and leaves the tally empty.
void tally_take(struct tally *tally, struct counters *out);
