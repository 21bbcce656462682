// Counts of all a player's hands in a scope, cached where they were slow to make. An entry names
// the statistics that it has, so a new or changed one is counted alone.
#pragma once

#include "core/query/catalogue.h"
#include "core/store/cache.h"
#include "core/store/walk.h"

// What counts depend on: the definitions and, if those read them, the marks.
uint64_t definitions_hash(struct sql *sql, const struct catalogue *catalogue);

// The same without the definitions, for a cache's key.
uint64_t counts_revision(struct sql *sql, const struct catalogue *catalogue);

// A catalogue's statistics: first those that a cached entry has, and then the rest.
struct coverage {
    struct statistic *cached; // shallow copies; the caller frees the list
    size_t cached_count;
    const struct statistic *missing;
    size_t missing_count;
};

// The second consumes what the first wrote. Empty bytes cover nothing.
void coverage_pack(const struct catalogue *catalogue, struct buffer *out);
struct coverage coverage_take(const struct catalogue *catalogue, struct span *bytes);

// Replaces `counters` with any that are cached of every statistic, and returns their last hand; or
// else 0.
int64_t counts_cache_read(struct store *store, const struct scope_hands *hands,
                          const struct catalogue *catalogue, struct counters *counters);

bool is_worth_caching(const struct scope_hands *hands, const struct filter *filter);

// Adds every statistic's counts of the wanted hands, using the cache where the filter allows.
// `most_cost` is as for walk_cost(), or 0 for any. Past it, this adds nothing and fails.
bool count_scope(struct walk *walk, const struct scope_hands *hands, const struct filter *filter,
                 const struct catalogue *catalogue, int64_t most_cost, struct counters *counters);
