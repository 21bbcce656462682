// config.ini. Whatever it leaves out has a default, and so does a missing file.
#pragma once

#include "core/base/error.h"
#include "tail/files.h"

struct settings {
    char *database;
    char *layout;
    struct names folders;
    bool discover;
    bool hero_at_bottom;
};

// `path` is NULL for the default file, which alone may be missing. Destroy them even on failure.
bool settings_load(struct settings *settings, const char *path, struct error *error);
void settings_destroy(struct settings *settings);
