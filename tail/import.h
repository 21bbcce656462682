// Bulk import of files, folders, archives, notes and other databases. Every file is read from the
// top, whatever was read before.
#pragma once

#include <stdatomic.h>

#include "tail/history.h"
#include "tail/notes_file.h"

struct import_listener {
    void *context;
    void (*stored)(void *context, const struct batch *batch, double share_done);
    void (*merged_notes)(void *context, size_t changed);
    void (*not_read)(void *context, const char *path, const char *why);   // a file, or part of one
    void (*remark)(void *context, const char *path, const char *message); // on a merge
    const atomic_bool *stop; // another thread may set it, to leave the rest unread; or NULL
};

// Fails only when the database does. Trouble with the input goes to the listener. `notes_room` is
// for notes that name none, or NO_ROOM.
bool import_paths(struct store *store, char *const *paths, size_t count, int notes_room,
                  const struct import_listener *listener, struct error *error);
