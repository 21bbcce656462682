// Finds the folders that poker clients write to, Wine prefixes included.
#pragma once

#include "tail/files.h"

// Adds each one that exists and is not in `found` yet. `wine_prefix` may be NULL.
void discover_folders(const char *home, const char *wine_prefix, struct names *found);
