// Proving a database sound, and copying it. Both see it as of one instant, and block no writer.
#pragma once

#include "core/store/store.h"

struct check_listener {
    void *context;
    void (*fault)(void *context, const char *message);
    void (*progress)(void *context, int64_t done, int64_t total); // in hands
};

// Has SQLite check the file. Then reads every hand's text again, and compares what it gives with
// each player's logs, and those with their sums. Fails where it could not go on.
bool store_check(struct store *store, const struct check_listener *listener, struct error *error);

// Writes a compact copy to a file that does not exist yet.
bool store_back_up(struct store *store, const char *path, struct error *error);
