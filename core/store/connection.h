// For a store that stays open while its file may be moved, replaced or upgraded. It writes nothing
// once that has happened, and these let its owner go on.
#pragma once

#include "core/store/database_file.h"
#include "core/store/store.h"

enum file_state store_file_state(struct store *store);

// Absolute, and free of links.
const char *store_real_path(const struct store *store);

// Whether a newer program has upgraded or rebuilt the file. If so, `why` says that.
bool store_is_outdated(struct store *store, struct error *why);

// Lets go of the file. Until it is connected again, every call fails for this reason.
void store_disconnect(struct store *store, const struct error *reason);

// Opens whatever file has the database's name now. On failure, it is left disconnected.
bool store_reconnect(struct store *store, struct error *error);
