// Work that is too slow for the session, done on a thread and a connection of its own so that no
// hand waits for it. The session sees what it writes as it would another process's.
#pragma once

#include <uv.h>

#include "core/store/store.h"
#include "hud/live/bulletin.h"

struct errand {
    void (*task)(struct errand *errand, struct store *store); // may fill `notice`
    const char *database;
    struct bulletin *bulletin; // gets the task's notice, unless that is what it had last time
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
void errand_start(struct errand *errand, uv_loop_t *loop);

// Fits the estimates' priors again, and notices tournaments that end without a summary.
void look_over_database(struct errand *errand, struct store *store);

// Moves the journal's pages into the database, which waits for the disk.
void checkpoint_database(struct errand *errand, struct store *store);

// Writes the review page of the last sitting, and opens it.
void open_review(struct errand *errand, struct store *store);
