// The server's threads take turns at the database, and a turn that is slow can be cancelled.
#pragma once

#include <uv.h>

#include "hud/api/resources/request.h"

struct queries {
    uv_mutex_t turn; // for all of this group
    struct api api;
    int64_t revision;
    struct error statistics_mistake;

    uv_mutex_t lock; // for the rest
    int64_t running; // a ticket, or 0
    int64_t cancelled[32];
    size_t cancellations;
    bool closing;
    atomic_bool stop;
};

// Takes over the API's store.
void queries_init(struct queries *queries, struct api api);
void queries_destroy(struct queries *queries);

// The page picks `ticket`, and may give one to several questions; 0 cannot be cancelled. A change
// is never cancelled.
json_t *queries_answer(struct queries *queries, const struct resource *resource,
                       const json_t *parameters, int64_t ticket, struct error *error);

void queries_cancel(struct queries *queries, int64_t ticket);
void queries_cancel_all(struct queries *queries); // for good

// A number that changes when another program has changed what the page shows; null while the
// database is busy.
json_t *queries_changes_json(struct queries *queries);
