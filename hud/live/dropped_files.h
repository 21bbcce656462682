// Imports the files and archives that are dropped on the home window, off the session's thread.
#pragma once

#include <stdatomic.h>

#include "hud/live/errand.h"
#include "hud/live/import_summary.h"
#include "tail/files.h"

struct dropped_files {
    struct errand errand;
    struct names waiting;
    atomic_bool stop;

    // The errand's, while it runs.
    struct names importing;
    struct import_summary summary;
    size_t count; // of the files that the summary is of
};

void dropped_files_init(struct dropped_files *dropped, const char *database,
                        struct bulletin *bulletin);
void dropped_files_destroy(struct dropped_files *dropped);

void dropped_files_add(struct dropped_files *dropped, uv_loop_t *loop, const char *path);

// Ends the import early. What it has read stays stored.
void dropped_files_stop(struct dropped_files *dropped);
