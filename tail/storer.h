// Compresses and stores batches on two threads of its own, in order, while the caller reads the
// next ones. Nothing else may use the store until storer_wait() has returned.
#pragma once

#include "core/store/store.h"

struct storer;

// Called on the caller's thread, with each stored batch and the tag that came with it.
struct storer_listener {
    void *context;
    void (*stored)(void *context, const struct batch *batch, double tag);
};

struct storer *storer_start(struct store *store, struct storer_listener listener);

// Takes over the batch's contents. These two fail once the database has, and later batches are
// dropped.
bool storer_add(struct storer *storer, struct batch *batch, double tag, struct error *error);
bool storer_wait(struct storer *storer, struct error *error);

void storer_stop(struct storer *storer);
