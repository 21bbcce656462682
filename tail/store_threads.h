// Compresses and stores batches on two threads of its own, in order, while the caller reads the
// next ones. Nothing else may use the store until store_threads_wait() has returned.
#pragma once

#include "core/store/store.h"

struct store_threads;

// Called on the caller's thread, with each stored batch and the tag that came with it.
struct store_listener {
    void *context;
    void (*stored)(void *context, const struct batch *batch, double tag);
};

struct store_threads *store_threads_start(struct store *store, struct store_listener listener);

// Takes over the batch's contents. These two fail once the database has, and later batches are
// dropped.
bool store_threads_add(struct store_threads *store_threads, struct batch *batch, double tag,
                       struct error *error);
bool store_threads_wait(struct store_threads *store_threads, struct error *error);

void store_threads_stop(struct store_threads *store_threads);
