// Finding layouts. One is given by a name such as "spin", or by the path of a file.
#pragma once

#include "hud/config/layout.h"
#include "tail/files.h"

struct layout_files {
    char *own;     // where edits go; it need not exist
    char *shipped; // NULL if there is none
};

struct layout_files layout_files_of(const char *name_or_path);
void layout_files_destroy(struct layout_files *files);

// The user's file, unless there is only a shipped one.
const char *layout_in_use(const struct layout_files *files);

bool layout_load(struct layout *layout, const char *name_or_path, struct error *error);
bool layout_load_file(struct layout *layout, const char *path, struct error *error);

// Adds the names of the shipped layouts, and then of the user's others.
void layout_names(struct names *names);

// The same for the INI files of any such folder.
void ini_names_in(const char *relative_folder, struct names *names);
