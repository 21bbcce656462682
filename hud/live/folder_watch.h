// Tells when anything in a few folders has changed, once the writing has paused.
#pragma once

#include <uv.h>

#include "tail/files.h"

enum { MAX_WATCHED_FOLDERS = 16 };

// Its handles are closed along with the others of its loop.
struct folder_watch {
    void (*changed)(void *context);
    void *context;
    uv_timer_t pause;
    uv_fs_event_t watches[MAX_WATCHED_FOLDERS];
    struct names folders;
};

void folder_watch_init(struct folder_watch *watch, uv_loop_t *loop, void (*changed)(void *context),
                       void *context);
void folder_watch_destroy(struct folder_watch *watch);

// Passes over those that are watched already, or do not exist. Any past the limit are left to the
// caller's polling.
void folder_watch_add(struct folder_watch *watch, const struct names *folders);
