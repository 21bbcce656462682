// The lock is SQLite's own, on an empty file beside the database, as that works on every system.
#include "hud/live/instance.h"

#include <sqlite3.h>
#include <stdlib.h>

#include "hud/base/paths.h"

struct instance {
    sqlite3 *lock;
};

struct instance *instance_claim(const char *database, struct error *error) {
    enum { TIMEOUT_MS = 300 }; // for one that is on its way out
    struct instance *instance = allocate(1, sizeof *instance);
    char *path = file_beside_database(database, "lock");
    sqlite3_open(path, &instance->lock);
    free(path);
    sqlite3_busy_timeout(instance->lock, TIMEOUT_MS);
    // Any other failure is the folder's, and is for the database itself to report.
    if (sqlite3_exec(instance->lock, "PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE", NULL, NULL,
                     NULL) != SQLITE_BUSY)
        return instance;
    instance_release(instance);
    error_set(error, 0, "another HUD is already running on %s; close its window first", database);
    return NULL;
}

void instance_release(struct instance *instance) {
    if (instance)
        sqlite3_close(instance->lock);
    free(instance);
}
