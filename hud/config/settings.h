// config.ini. Whatever it leaves out has a default, and so does a missing file.
#pragma once

#include "core/base/error.h"
#include "tail/files.h"

struct settings {
    char *path; // of the file, which need not exist
    char *database;
    char *layout; // NULL to choose one for each kind of table
    struct names folders;
    bool discover;
    bool hero_at_bottom;
    bool room_rules;
    int scale; // of popups and our own windows, in percent; 0 to follow the desktop
};

// `path` is NULL for the default file, which alone may be missing. Destroy them even on failure.
bool settings_load(struct settings *settings, const char *path, struct error *error);
void settings_destroy(struct settings *settings);

// Adds a folder to watch to the file.
bool settings_add_folder(const struct settings *settings, const char *folder, struct error *error);
