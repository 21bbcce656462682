// A picture of a layout, on a simulated table whose players have small samples and large ones.
#pragma once

#include "hud/config/popup_layout.h"
#include "hud/config/setup_files.h"

struct preview {
    int seats;
    struct size size;
    bool light; // the table

    // To draw over it; or NULL.
    const struct popup_layout *popup;
    const char *tab; // NULL for the first
};

// Of the layout that the setup files are forced to use.
bool preview_write(struct setup_files *setup_files, const struct preview *preview, const char *path,
                   struct error *error);
