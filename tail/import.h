// Bulk import of files and folders. Every file is read from the top, whatever was read before.
#pragma once

#include "core/store/store.h"
#include "tail/history.h"

struct import_listener {
    void *context;
    void (*stored)(void *context, const struct batch *batch);
    void (*passed_over)(void *context, const char *path, enum content content, const char *why);
};

// Fails only when the database does. Trouble with the input goes to the listener.
bool import_paths(struct store *store, char *const *paths, size_t count,
                  const struct import_listener *listener, struct error *error);
