// What each system provides.
#pragma once

#include "tail/discovery.h"

// As in a room. A list of them ends in a zeroed one.
struct folder_patterns {
    const char *const *windows;
    const char *const *home;
};

void discover_matches(const char *home, const struct folder_patterns *patterns,
                      struct names *found);
