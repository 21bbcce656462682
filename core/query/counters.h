// One player's counts. They are sparse, since most opponents are seen for a handful of hands.
// A zeroed struct is empty and ready for use.
#pragma once

#include "core/query/statistic.h"

// Winnings are summed over hands of different stakes in these parts of a big blind.
enum { PARTS_PER_BIG_BLIND = 10000 };

struct pair {
    uint32_t actions;
    uint32_t opportunities;
};

// A statistic with every part of its split fixed. Each total and split is a sum of cells.
struct cell {
    uint64_t key; // the statistic's code, above a split_key
    struct pair pair;
    int64_t net; // of the hands where it was taken
};

struct counters {
    uint32_t hands;
    uint32_t doubtful;  // those of them whose money is in no cell
    struct cell *cells; // in key order
    size_t count;
};

static inline uint64_t cell_key(const struct statistic *stat, split_key key) {
    return (uint64_t)stat->code << 32 | key;
}

// Leaves them empty.
void counters_destroy(struct counters *counters);

// Added to empty counters, this makes a copy.
void counters_add(struct counters *counters, const struct counters *more);

// The times taken, of all the opportunities.
struct pair counters_sum(const struct counters *counters, struct stat_cell cell);

// The pair as it is shown: for a ratio, the times taken and the times not.
struct pair counters_pair(const struct counters *counters, struct stat_cell cell);

// What the hands where the action was taken add to the whole win rate, in big blinds per 100 hands.
// False with no opportunity, with no hand whose money is known, and for a statistic that one hand
// can count more than once.
bool counters_impact(const struct counters *counters, struct stat_cell cell, double *impact);

// A cell's pair, as it is shown, in a hand that is being visited.
struct pair hand_pair(const struct played_hand *hand, struct stat_cell cell);

void counters_pack(const struct counters *counters, struct buffer *out);
bool counters_unpack(struct counters *counters, struct span bytes);
