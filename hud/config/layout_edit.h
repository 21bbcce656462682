// What the mouse changes in a layout. A shipped layout is never changed: the user gets a copy of
// it, comments and all.
#pragma once

#include "hud/config/layout.h"

enum edit_kind {
    EDIT_SET_CELL,
    EDIT_ADD_CELL, // after the one named
    EDIT_REMOVE_CELL,
    EDIT_ADD_ROW, // below the one named
    EDIT_REMOVE_ROW,
    EDIT_FONT_SIZE,
    EDIT_RESET, // sets the user's copy aside, as NAME.ini.old
};

struct layout_edit {
    enum edit_kind kind;
    int row, column;
    char word[MAX_CELL_WORD]; // the cell, or the size
};

// Fails, and changes nothing, unless the result is a good layout.
bool layout_edit(const char *name_or_path, const struct layout_edit *edit, struct error *error);
