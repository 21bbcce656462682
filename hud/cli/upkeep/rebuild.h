#pragma once

#include "core/store/store.h"

// Rebuilds a database that other readers or definitions derived, and after an upgrade reads its
// files again, with progress. It says what went wrong itself, and fails if the rebuild did.
bool rebuild_if_due(struct store *store, const char *path);
