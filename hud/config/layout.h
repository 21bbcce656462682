// What a panel shows and how it looks. layouts/default.ini documents the file.
#pragma once

#include "core/stats/catalogue.h"

enum { MAX_ROWS = 6, MAX_COLUMNS = 8 };

enum cell_kind { CELL_NAME, CELL_HANDS, CELL_STAT };

enum colour_role {
    COLOUR_BACKGROUND,
    COLOUR_NAME,
    COLOUR_LABEL,
    COLOUR_VALUE,
    COLOUR_DIMMED,
    COLOUR_WARNING,
    COLOUR_ROLES,
};

struct layout_cell {
    enum cell_kind kind;
    const struct statistic *stat;
};

struct layout {
    int row_count;
    struct layout_row {
        int count;
        struct layout_cell cells[MAX_COLUMNS];
    } rows[MAX_ROWS];

    struct stat_style {
        char label[24];
        int decimals;
    } styles[STAT_CODES];

    int font_size;
    int opacity;
    int warn_below;
    int dim_below;
    uint32_t colours[COLOUR_ROLES]; // 0xRRGGBB
};

// A name such as "default", or a file's path.
bool layout_load(struct layout *layout, const char *name_or_path, struct error *error);
