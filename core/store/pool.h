// The field: everyone dealt in to a scope's hands, aliases included, but for the heroes.
#pragma once

#include "core/store/players.h"

// A zeroed one is empty.
struct pool {
    struct counters everyone;
    struct counters regulars; // those with CONVERGED_HANDS in the scope
};

void pool_destroy(struct pool *pool);

// Adds a scope's counts. The first call reads every part in every hand, and later ones only what is
// new.
bool store_add_pool(struct store *store, struct scope scope, struct pool *pool,
                    struct error *error);

// As store_visit_rows(), for the pools of all the scopes that the filter wants.
bool store_visit_pool(struct store *store, const struct filter *filter, bool only_regulars,
                      rows_visitor *visitor, void *context, struct error *error);
