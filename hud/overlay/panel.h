// Paints one player's panel, or a line of explanation, onto a canvas of its own.
#pragma once

#include "hud/live/panel_text.h"
#include "hud/overlay/fonts.h"

struct panel_style {
    const struct layout *layout;
    struct fonts *fonts;
    int font_size;
    bool translucent;
};

// The font size on a table at `scale`. It shrinks more slowly than the table, to stay legible.
int panel_font_size(const struct layout *layout, double scale);

int panel_corner_radius(const struct panel_style *style);

struct canvas panel_paint(const struct panel_style *style, const struct seated_player *player);
struct canvas note_paint(const struct panel_style *style, const char *text);
