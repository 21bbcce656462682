// One player's counts. They are sparse, since most opponents are seen for a handful of hands.
// A zeroed struct is empty and ready for use.
#pragma once

#include "core/query/profit.h"
#include "core/query/statistic.h"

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
    struct profit *profits; // one for each cell, or NULL where they were not asked for
};

static inline uint64_t cell_key(const struct statistic *stat, split_key key) {
    return (uint64_t)stat->code << 32 | key;
}

// Leaves them empty.
void counters_destroy(struct counters *counters);

// Added to empty counters, this makes a copy. Profits are kept only if both have them.
void counters_add(struct counters *counters, const struct counters *more);

// Drops the cells of all other statistics.
void counters_keep(struct counters *counters, const struct statistic *stats, size_t stat_count);

// The times taken, of all the opportunities.
struct pair counters_sum(const struct counters *counters, struct stat_cell cell);

// The pair as it is shown: for a ratio, the times taken and the times not.
struct pair pair_as_shown(const struct statistic *stat, struct pair pair);
struct pair counters_pair(const struct counters *counters, struct stat_cell cell);

// Zeroed, in counters that have no profits.
struct profit counters_profit(const struct counters *counters, struct stat_cell cell);

// What the hands where the action was taken add to the whole win rate, in big blinds per 100 hands.
// False with no opportunity, with no hand whose money is known, and for a statistic that one hand
// can count more than once.
bool counters_impact(const struct counters *counters, struct stat_cell cell, double *impact);

// A cell's pair, as it is shown, in a hand that is being visited.
struct pair hand_pair(const struct played_hand *hand, struct stat_cell cell);

void counters_pack(const struct counters *counters, struct buffer *out);
bool counters_unpack(struct counters *counters, struct span bytes);
