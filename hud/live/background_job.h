// Work that is too slow for the tracker, done on a thread and a connection of its own so that no
// hand waits for it. The tracker sees what it writes as it would another process's.
#pragma once

#include <uv.h>

#include "core/store/store.h"
#include "hud/live/status.h"

struct background_job {
    void (*task)(struct background_job *job, struct store *store); // may fill `notice`
    const char *database;
    struct status *status; // gets the task's notice, unless that is what it had last time
    enum topic topic;
    void (*afterwards)(void *context); // on the loop's thread; may be NULL
    void *context;

    // These start as zeros.
    uv_work_t work;
    bool running;
    struct error notice;
    struct error last_notice;
};

// Does nothing while it is running. The loop does not end before it has.
void background_job_start(struct background_job *job, uv_loop_t *loop);

// Fits the estimates' priors again, and notices tournaments that end without a summary.
void maintain_database(struct background_job *job, struct store *store);

// Moves the journal's pages into the database, which waits for the disk.
void checkpoint_database(struct background_job *job, struct store *store);

// The job's context is the path of the settings file.
void open_app(struct background_job *job, struct store *store);
