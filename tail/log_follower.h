// Follows a client's newest log, from one launch to the next.
#pragma once

#include <uv.h>

#include "core/rooms/client_log.h"
#include "tail/files.h"

// Its handles are closed along with the others of its loop.
struct log_follower {
    struct log_follower *next; // for whoever keeps a list
    const struct log_format *format;
    struct log_listener listener;
    void (*caught_up)(void *context); // after each run of new lines
    char *folder;
    uv_fs_event_t watch;
    bool stopped;

    char *name; // of the file, or NULL
    struct log_reader *reader;
    int64_t offset;
};

// What the log holds already tells the listener nothing.
struct log_follower *log_follower_new(uv_loop_t *loop, const struct log_format *format,
                                      const char *folder, struct log_listener listener,
                                      void (*caught_up)(void *context));
void log_follower_stop(struct log_follower *follower);
void log_follower_free(struct log_follower *follower); // once its loop has ended

// Notifications make it quick, and calling this now and then makes it certain.
void log_follower_poll(struct log_follower *follower);

// The name of the latest launch's log, for the caller to free; or NULL.
char *log_newest_in(const struct log_format *format, const char *folder);

// Reads the whole lines from `*offset`, or if those are very many, the last of them. Returns how
// many were about a table.
size_t log_read_end(const struct log_format *format, struct log_reader *reader, const char *path,
                    int64_t *offset, const struct log_listener *listener);
