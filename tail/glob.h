#pragma once

#include "tail/files.h"

// Adds the real path of each folder under `base` that fits a pattern, such as "Games/*/drive_c",
// and is not in `found` yet. Case is ignored, and a name may end in a star.
void glob_folders(const char *base, const char *pattern, struct names *found);
