// Imports the files and archives that are dropped on the home window, off the tracker's thread.
#pragma once

#include <stdatomic.h>

#include "hud/live/background_job.h"
#include "hud/live/import_summary.h"
#include "tail/files.h"

struct dropped_files {
    struct background_job job;
    struct names waiting;
    atomic_bool stop;

    // The background job's, while it runs.
    struct names importing;
    struct import_summary summary;
    size_t count; // of the files that the summary is of
};

void dropped_files_init(struct dropped_files *dropped, const char *database, struct status *status);
void dropped_files_destroy(struct dropped_files *dropped);

void dropped_files_add(struct dropped_files *dropped, uv_loop_t *loop, const char *path);

// Ends the import early. What it has read stays stored.
void dropped_files_stop(struct dropped_files *dropped);
