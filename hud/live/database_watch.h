// Keeps the HUD going when its database is moved, removed, replaced or upgraded, and says so.
#pragma once

#include "core/store/store.h"
#include "hud/live/status.h"
#include "tail/files.h"

struct database_watch {
    struct store *store;
    struct status *status;

    // These start as zeros.
    enum { WATCH_CONNECTED, WATCH_WAITING, WATCH_OUTDATED } state;
    bool same_contents;         // as before, once it is connected again
    struct error what_happened; // for the message then
    struct file_info last_seen; // while waiting
};

// Call about once a second. Returns true when the store has just come to hold other hands than it
// did, so that all that was read from it, cursors too, must be read again.
bool database_watch_check(struct database_watch *watch);
