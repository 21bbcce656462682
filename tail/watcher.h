// Folders and all that is under them, watched for files that appear or change. Notifications give
// the speed, and polling gives the certainty, since every system drops some of them.
#pragma once

#include <uv.h>

#include "tail/files.h"

struct watcher;

struct watcher_listener {
    void *context;

    // Asked first of every name, so that listing a large folder again costs little. A name is
    // `touched` if a notification gave it, and its file may then be gone.
    bool (*known_file)(void *context, const char *path, bool touched);

    // By its real path. It may be one that is known.
    void (*new_file)(void *context, const char *path);

    void (*notice)(void *context, const char *path, const char *message);
};

struct watcher *watcher_new(uv_loop_t *loop, const struct watcher_listener *listener);

// The loop must run once more afterwards, to release the watches.
void watcher_free(struct watcher *watcher);

// The folder need not exist yet.
void watcher_add_root(struct watcher *watcher, const char *path);

// Lists all that is under the other roots again.
void watcher_remove_root(struct watcher *watcher, const char *path);

// Finds what notifications missed: in the folders in recent use, or in all of them.
void watcher_poll(struct watcher *watcher, bool everywhere);

// Whether, since the last call, so many notifications came that the system may have dropped some.
bool watcher_lost_track(struct watcher *watcher);
