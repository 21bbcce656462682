// A run of the HUD. The tracker has its own thread, on which it tails the folders, stores hands and
// sends tables to the view; the view has the main thread.
#pragma once

#include "hud/live/events.h"
#include "hud/live/view.h"
#include "tail/files.h"

struct tracker;
struct store;

struct tracker_plan {
    const char *database; // the store's path
    struct store *store;
    struct setup_files *setup_files;
    struct view *view;
    struct events *events;
    const struct names *folders;
    bool follows_settings; // the folders are those of config.ini
    bool discover;
    bool discover_logs; // of clients; those beside the folders are always found

    // Optional. Called on the tracker's thread once the folders are watched, to add handles of the
    // caller's own to its loop. They are closed when the tracker ends.
    void (*on_start)(struct tracker *tracker, uv_loop_t *loop, void *context);
    void *context;
};

// Runs until SIGINT, SIGTERM, SIGHUP, a request to quit or tracker_stop(). Fails if hands were left
// unstored.
bool tracker_run(const struct tracker_plan *plan);

// From the tracker's thread.
void tracker_stop(struct tracker *tracker);
