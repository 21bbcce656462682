// Proving a database sound. That sees it as of one instant, and blocks no writer.
#pragma once

#include "core/store/store.h"

struct check_listener {
    void *context;
    void (*fault)(void *context, const char *message);
    void (*progress)(void *context, int64_t done, int64_t total); // in hands
};

// Has SQLite check the file. Then reads every hand's text again, and compares what it gives with
// its record, with each player's list, and with any cached counts. Fails where it could not go on.
bool store_check(struct store *store, const struct check_listener *listener, struct error *error);
