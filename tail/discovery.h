// Finds the folders that poker clients write to, Wine prefixes included.
#pragma once

#include "tail/files.h"

// Adds each one that exists and is not in `found` yet.
void discover_folders(const char *home, struct names *found);
