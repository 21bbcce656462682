// Counts of all a player's hands in a scope, kept where they were slow to make. They are only a
// cache: each is for one set of definitions, and says up to which hand it goes.
#pragma once

#include "core/query/catalogue.h"
#include "core/store/walk.h"

// What counts depend on: the definitions and, if those read them, the marks.
uint64_t definitions_hash(struct sql *sql, const struct catalogue *catalogue);

// Replaces `counters` with any that are cached, and returns their last hand; or else 0.
int64_t counts_cache_read(struct store *store, const struct scope_hands *hands,
                          const struct catalogue *catalogue, struct counters *counters);

bool is_worth_caching(const struct scope_hands *hands, const struct filter *filter);

// Adds every statistic's counts of the wanted hands, using the cache where the filter allows.
// `most_cost` is as for walk_cost(), or 0 for any. Past it, this adds nothing and fails.
bool count_scope(struct walk *walk, const struct scope_hands *hands, const struct filter *filter,
                 const struct catalogue *catalogue, int64_t most_cost, struct counters *counters);

// Stores what the reads so far found worth keeping, unless that would mean waiting. A reader calls
// this in place of sql_end().
bool end_reading(struct store *store, struct error *error);

// Queues a row of the `priors` table in the same way.
void cache_priors(struct store *store, uint32_t scope, uint64_t definitions, int64_t hands,
                  struct span packed);
