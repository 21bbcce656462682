// A run of the HUD. The session has its own thread, on which it tails the folders, stores hands and
// sends tables to the view; the view has the main thread.
#pragma once

#include "hud/live/events.h"
#include "hud/live/view.h"
#include "tail/files.h"

struct session;
struct store;

struct session_plan {
    const char *database; // the store's path
    struct store *store;
    struct library *library;
    struct view *view;
    struct events *events;
    const struct names *folders;
    bool discover;

    // Optional. Called on the session's thread once the folders are watched, to add handles of the
    // caller's own to its loop. They are closed when the session ends.
    void (*on_start)(struct session *session, uv_loop_t *loop, void *context);
    void *context;
};

// Runs until SIGINT, SIGTERM, SIGHUP, a request to quit or session_stop(). Fails if hands were left
// unstored.
bool session_run(const struct session_plan *plan);

// From the session's thread.
void session_stop(struct session *session);
