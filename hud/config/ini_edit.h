// Changes to the text of an INI file that leave its comments, order and line ends as they were.
#pragma once

#include "core/base/buffer.h"
#include "core/base/error.h"

// The `index`th line, from 0, that gives a setting. Setting or removing LAST_GIVEN also
// removes any lines before it that repeat it.
struct ini_place {
    const char *section;
    const char *key;
    int index;
};

enum { LAST_GIVEN = -1 };

bool ini_value(const struct buffer *text, struct ini_place place, struct span *value);

// Adds the line, and its section, where there is none.
void ini_set(struct buffer *text, struct ini_place place, const char *value);

// Gives the setting once more, on the line after `place`.
void ini_add_after(struct buffer *text, struct ini_place place, const char *value);

// False if there was no such line.
bool ini_remove(struct buffer *text, struct ini_place place);

// Replaces the file in one step, so that no reader sees half of it. Creates its folder.
bool ini_save(const char *path, struct span text, struct error *error);

// Loads a file in the player's settings folder, changes it and saves it. A new one begins with
// `heading`, as a comment.
typedef void ini_changer(struct buffer *text, const void *context);
bool ini_change_user_file(const char *relative_path, const char *heading, ini_changer *change,
                          const void *context, struct error *error);
