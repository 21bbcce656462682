// Lays out one player's panel. Its size depends only on the layout and the font, so the panels of a
// table are alike, and nothing shifts as the numbers change.
#pragma once

#include "hud/live/panel_text.h"
#include "hud/paint/drawing.h"

// Of the hotspots on a table.
enum target {
    TARGET_NONE,
    TARGET_CELL, // `which` is row * MAX_COLUMNS + column
    TARGET_SCOPE,
    TARGET_MARK,
    TARGET_MENU,
    TARGET_FAULT,
    TARGET_FAST_FOLD,
};

struct panel_style {
    struct fonts *fonts;
    int font_size;
    bool translucent;
};

// Where a layout's cells go, at one size of font.
struct panel_grid {
    struct size size;
    struct grid_cell {
        struct rect area;
        int label_width; // with the space after it
    } cells[MAX_ROWS][MAX_COLUMNS];
};

// The font size on a table at `scale`. It shrinks more slowly than the table, to stay legible.
int panel_font_size(const struct layout *layout, double scale);

// An empty drawing in the layout's colours.
struct drawing plate_drawing(const struct panel_style *style, const struct layout *layout);

void panel_measure(const struct panel_style *style, const struct layout *layout,
                   struct panel_grid *grid);

struct drawing panel_drawing(const struct panel_style *style, const struct panel_grid *grid,
                             const struct snapshot *table, const struct seated_player *player);
