// After an upgrade, imports again those of a database's files that are still there.
#pragma once

#include "tail/import.h"

// Does nothing once it has succeeded. `count` gets how many files and archives were read.
bool reread_files(struct store *store, const struct import_listener *listener, size_t *count,
                  struct error *error);
