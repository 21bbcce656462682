// What a popup shows: layouts/popups/NAME.ini, which docs/layouts.md describes.
#pragma once

#include "hud/config/layout_files.h"

enum { MAX_POPUP_COLUMNS = 10 };

// A line of a grid: its headings, or a row of figures.
struct popup_line {
    int tab;
    bool is_heading;
    char name[2 * LABEL_SIZE];
    int count;
    struct popup_column {
        char heading[LABEL_SIZE];
        struct stat_cell cell; // with no statistic where there is a gap
        bool sitting;
    } columns[MAX_POPUP_COLUMNS];
};

// A zeroed one is empty.
struct popup_layout {
    struct popup_tab {
        char name[LABEL_SIZE];
        bool showdowns; // in place of grids
    } * tabs;
    size_t tab_count, tab_capacity;
    struct popup_line *lines;
    size_t line_count, line_capacity;
};

void popup_layout_destroy(struct popup_layout *popup);

// `formats` has BIT() of those whose shipped tables are wanted, and `path` is only for the message.
// On failure the popup is left empty.
bool popup_layout_parse(struct popup_layout *popup, struct span text, const char *path,
                        unsigned formats, struct error *error);
bool popup_layout_load(struct popup_layout *popup, const char *name, unsigned formats,
                       struct error *error);

// Of a name such as "cash", or the path of an .ini file.
struct layout_files popup_files_of(const char *name);

// Adds the names of the shipped popups, and then of the user's others.
void popup_names(struct names *names);
