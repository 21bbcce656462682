// A table HUD on a layer over its table's window. The table HUD's rectangles are on the screen.
#pragma once

#include <SDL.h>

#include "hud/desktop/desktop.h"
#include "hud/overlay/table_hud.h"

// What all overlays are drawn with.
struct overlay_look {
    struct fonts *fonts;
    struct monitors monitors;
    bool translucent;
};

struct table_overlay {
    struct table_overlay *next;
    uint64_t window; // the table's
    bool wanted;     // for whoever keeps the list
    struct table_hud hud;

    struct layer *layer;
    struct rect area;           // of the layer, on the screen
    struct rect plates[PIECES]; // that it is shaped to, within it
    int radius;                 // of their corners in that shape
    bool exposed;
};

// The part of a window that a layer may cover.
static inline struct rect coverable_part(const struct overlay_look *look, struct rect window) {
    return rect_overlap(window, monitors_around(&look->monitors, window));
}

// Some of the window must be coverable.
struct table_overlay *table_overlay_open(const struct overlay_look *look,
                                         const struct desktop_window *window, struct error *error);
void table_overlay_close(struct table_overlay *overlay);

void table_overlay_show(struct table_overlay *overlay, const struct overlay_look *look,
                        const struct desktop_window *window, const struct snapshot *table);

// Puts whatever has changed in the table HUD on the screen.
void table_overlay_present(struct table_overlay *overlay);

// Takes an event of its own window.
void table_overlay_handle(struct table_overlay *overlay, const SDL_Event *event);

// False from its opening or resizing until the window system has let it paint.
bool table_overlay_is_painted(const struct table_overlay *overlay);
