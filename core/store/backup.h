// Copies of the database. Each sees it as of one instant, and blocks no writer.
#pragma once

#include "core/store/store.h"

// Writes a compact copy to a file that does not exist yet. On failure, none is left.
bool store_back_up(struct store *store, const char *path, struct error *error);

// Has SQLite verify every page and index.
bool store_verify_file(struct store *store, struct error *error);
