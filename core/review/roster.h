// Many players side by side: each with the totals of the scopes that `stats` would show for them.
#pragma once

#include "core/store/players.h"

struct roster_entry {
    struct account account;
    struct scope scope; // their largest
    unsigned mixed;     // BIT() of each part in which the scopes summed differ
    struct totals totals;
};

struct roster {
    struct roster_entry *items; // the caller frees these
    size_t count;
    size_t capacity;
    size_t matched; // before the limit
};

struct roster_query {
    const char *search; // part of a name, in any case; may be empty
    struct filter filter;
    bool all_scopes;
    uint32_t fewest_hands;

    // By name, by a statistic, or else by hands. Names rise and numbers fall, unless reversed.
    bool by_name;
    const struct statistic *by_stat;
    bool reversed;
    size_t limit; // 0 for none
};

bool roster_load(struct roster *roster, struct store *store, const struct roster_query *query,
                 struct error *error);
