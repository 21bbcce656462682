// Opening the database for a command. These say what is wrong themselves.
#pragma once

#include "core/store/store.h"
#include "hud/base/progress.h"

struct store *open_database(const char *path); // and rebuilds it, if a new version calls for that
struct store *open_database_to_review(const char *path); // likewise, but a backup is only read
struct store *open_existing_database(const char *path);  // as it is
struct store *open_database_to_read(const char *path);   // likewise, and a backup is not changed

struct recount {
    struct progress progress;
    long long hands[RESULT_REFUSED + 1];
};

// Derives everything again from the stored text, with progress.
bool rebuild_database(struct store *store, struct recount *recount);
