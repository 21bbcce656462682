// config.ini. Whatever it leaves out has a default, and so does a missing file.
#pragma once

#include "core/base/error.h"
#include "core/rooms/zone.h"
#include "tail/files.h"

struct settings {
    char *path; // of the file, which need not exist
    char *database;
    char *layout; // NULL to choose one for each kind of table
    struct names folders;
    struct names ignored; // of the folders that are discovered
    bool discover;
    bool hero_at_bottom;
    bool room_rules;
    int scale; // of popups and our own windows, in percent; 0 to follow the desktop
    struct time_zone zones[ROOMS]; // of each room's times that name none
};

// `path` is NULL for the default file, which alone may be missing. Destroy them even on failure.
bool settings_load(struct settings *settings, const char *path, struct error *error);
void settings_destroy(struct settings *settings);

enum folder_use { FOLDER_WATCHED, FOLDER_IGNORED, FOLDER_UNNAMED };

// Changes what the file says of a folder.
bool settings_set_folder(const struct settings *settings, const char *folder, enum folder_use use,
                         struct error *error);
