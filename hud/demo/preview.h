// A picture of a layout, on a simulated table whose players have small samples and large ones.
#pragma once

#include "hud/config/library.h"

struct preview {
    int seats;
    struct size size;
    bool light; // the table
};

// Of the library's forced layout.
bool preview_write(struct library *library, const struct preview *preview, const char *path,
                   struct error *error);
