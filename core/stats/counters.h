// One player's running counts. They are only ever added to, and are sparse: most opponents are seen
// for a handful of hands. A zeroed struct is empty and ready for use.
#pragma once

#include "core/stats/split.h"

// Winnings are summed over hands of different stakes in these parts of a big blind.
enum { PARTS_PER_BIG_BLIND = 10000 };

struct pair {
    uint32_t actions;
    uint32_t opportunities;
};

// A statistic with every part of its split fixed. Each total and split is a sum of cells.
struct cell {
    uint16_t key;
    struct pair pair;
    int64_t net; // of the hands where it was taken
};

struct counters {
    uint32_t hands;
    uint32_t doubtful;  // those of them whose money is in no cell
    struct cell *cells; // in key order
    size_t count;
    size_t capacity;
};

void counters_destroy(struct counters *counters);
void counters_clear(struct counters *counters); // keeps the memory

// For many hands at once, a tally is quicker.
void counters_add_hand(struct counters *counters, const struct played_hand *hand);

// Added to empty counters, this makes a copy.
void counters_add(struct counters *counters, const struct counters *more);

// The pair as it is shown: for a ratio, the times taken and the times not.
struct pair counters_pair(const struct counters *counters, struct stat_cell cell);

// What the hands where the action was taken add to the whole win rate, in big blinds per 100 hands.
// False with no opportunity, with no hand whose money is known, and for a statistic that one hand
// can count more than once.
bool counters_impact(const struct counters *counters, struct stat_cell cell, double *impact);

// A cell's pair in one hand.
struct pair hand_pair(const struct played_hand *hand, struct stat_cell cell);

void counters_pack(const struct counters *counters, struct buffer *out);
bool counters_unpack(struct counters *counters, struct span bytes);

// Every statistic with its splits summed, by code.
struct totals {
    uint32_t hands;
    struct pair pairs[STAT_CODES];
};

void totals_add(struct totals *totals, const struct totals *more);
void totals_add_counters(struct totals *totals, const struct counters *counters);
void totals_add_hand(struct totals *totals, const struct player_facts *player);

// As it is shown, like counters_pair().
struct pair totals_pair(const struct totals *totals, const struct statistic *stat);
