// One player's running counts in one scope. They are only ever added to, and are sparse: most
// opponents are seen for a handful of hands. A zeroed struct is empty and ready for use.
#pragma once

#include "core/stats/facts.h"

struct pair {
    uint32_t actions;
    uint32_t opportunities;
};

// A statistic on one street, in or out of position, and from one position before the flop or in one
// pot type after it. Every total and split is a sum of cells.
struct cell {
    uint16_t key;
    struct pair pair;
};

struct counters {
    uint32_t hands;
    struct cell *cells; // in key order
    size_t count;
    size_t capacity;
};

// Every statistic with its splits summed, by code.
struct totals {
    uint32_t hands;
    struct pair pairs[STAT_CODES];
};

void counters_destroy(struct counters *counters);
void counters_clear(struct counters *counters); // keeps the memory

void counters_add_hand(struct counters *counters, const struct player_facts *player,
                       enum pot_type pot_type);

void counters_pack(const struct counters *counters, struct buffer *out);
bool counters_unpack(struct counters *counters, struct span bytes);

void totals_add(struct totals *totals, const struct totals *more);
void totals_add_counters(struct totals *totals, const struct counters *counters);
void totals_add_hand(struct totals *totals, const struct player_facts *player);

// The pair as it is shown: for a ratio, the times taken and the times not.
struct pair totals_pair(const struct totals *totals, const struct statistic *stat);
