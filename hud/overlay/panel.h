// Lays out one player's panel. Its columns depend only on the layout and the font, so the panels of
// a table are alike, and nothing shifts as the numbers change.
#pragma once

#include "hud/live/panel_text.h"
#include "hud/paint/drawing.h"

// Of the hotspots on a table.
enum target {
    TARGET_NONE,
    TARGET_CELL, // `which` is row * MAX_COLUMNS + column
    TARGET_SCOPE,
    TARGET_VPIP,
    TARGET_HANDS,
    TARGET_MARK,
    TARGET_MENU,
    TARGET_FAULT,
    TARGET_FAST_FOLD,
};

enum { SMALLEST_USUAL_FONT = 10 };

struct panel_style {
    struct fonts *fonts;
    int font_size;
    bool translucent;
    bool narrow; // the table is, so the tag uses fewer words
};

// Where a layout's cells go, at one size of font.
struct panel_grid {
    struct size size; // of a panel with no note, and none of the hero's rows
    int hero_width;
    int row_height;
    struct grid_cell {
        int x, width;
        int label_width; // with the space after it
    } cells[MAX_ROWS][MAX_COLUMNS];
};

// The font size on a table at `scale`. It shrinks more slowly than the table, to stay legible.
int panel_font_size(const struct layout *layout, double scale);

// An empty drawing in the layout's colours.
struct drawing plate_drawing(const struct panel_style *style, const struct layout *layout);

void panel_measure(const struct panel_style *style, const struct snapshot *table,
                   struct panel_grid *grid);

// `player` may be NULL, for an empty seat.
struct size panel_size(const struct panel_grid *grid, const struct snapshot *table,
                       const struct seated_player *player);

struct drawing panel_drawing(const struct panel_style *style, const struct panel_grid *grid,
                             const struct snapshot *table, const struct seated_player *player);
