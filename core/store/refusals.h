// The hands that were refused, and whose text is kept.
#pragma once

#include "core/store/store.h"

// Its spans last only for the visit.
struct refusal {
    const struct room *reader;
    struct span path;
    int64_t line;
    struct span reason;
    struct span text;
};

// The last `limit` of them, the latest first. `total` gets how many there are.
typedef void refusal_visitor(void *context, const struct refusal *refusal);
bool store_visit_refusals(struct store *store, int limit, refusal_visitor *visit, void *context,
                          int64_t *total, struct error *error);
