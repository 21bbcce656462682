// Turns watched folders into batches of whole hands, each hand once. What is written now is read at
// once; the backlog is read between times, newest file first.
#pragma once

#include <uv.h>

#include "core/store/store.h"

struct tailer;

struct tailer_listener {
    void *context;

    // Hands to store, in order. The listener takes over the batch.
    void (*batch)(void *context, struct batch *batch);

    // At start-up, the last hand of each file that is still fresh. The batch is `copied` if the
    // hand is too old for the file to be surely in play.
    void (*last_hand)(void *context, const struct batch *batch, const struct batch_entry *entry);

    // The backlog is empty: once after the start, and again after any later one.
    void (*caught_up)(void *context);

    void (*notice)(void *context, const char *path, const char *message);

    // Instead of a notice, for a file that has come or changed since the start.
    void (*not_read)(void *context, const char *path, const char *why);

    // More changes came at once than the system can report, so every file is being checked.
    void (*lost_track)(void *context);
};

struct tailer_timing {
    uint64_t quiet_ms; // without a change, before a hand with no terminator is taken
    uint64_t poll_ms;  // for files and folders in recent use
    uint64_t sweep_ms; // for all the rest
    int64_t fresh_ms;  // after its last write, for as long as a file counts as live
};

#define DEFAULT_TAILER_TIMING ((struct tailer_timing){700, 1000, 300000, 300000})

// The store is only read: for cursors, and for whether a hand read again is in it.
struct tailer *tailer_new(uv_loop_t *loop, struct store *store, struct tailer_timing timing,
                          const struct tailer_listener *listener);

// The loop must run once more afterwards, to release the tailer.
void tailer_close(struct tailer *tailer);

// What is in a folder that is watched before the start is backlog, however fresh.
void tailer_watch(struct tailer *tailer, const char *folder);
void tailer_unwatch(struct tailer *tailer, const char *folder);
void tailer_start(struct tailer *tailer);

// Holds the backlog, for as long as nothing can be stored. Live hands go on.
void tailer_hold_backlog(struct tailer *tailer, bool held);

size_t tailer_file_count(const struct tailer *tailer);
size_t tailer_backlog_count(const struct tailer *tailer);
