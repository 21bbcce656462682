// Where panels are shown: over the tables, or in the terminal. A view runs on the main thread and
// never waits on a file or the database.
#pragma once

#include "hud/live/mailbox.h"

struct view {
    struct mailbox inbox;

    // Shows each message and posts it to `receipts`, until it has so posted MESSAGE_QUIT. Its
    // requests go there too.
    void (*run)(struct view *view, struct mailbox *receipts);
    void (*destroy)(struct view *view);
};

struct view *terminal_view_new(void);
