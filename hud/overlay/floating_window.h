// A hint, a popup or a menu. Over a table it has a layer of its own, above every window; in our own
// window it is painted last.
#pragma once

#include "hud/desktop/desktop.h"
#include "hud/paint/drawing.h"

// A zeroed one is closed.
struct floating_window {
    struct drawing drawing;
    struct canvas canvas;
    struct rect area; // on the screen, or in our window
    struct rect lit;  // within the floating window
    struct layer *layer;
    bool changed; // for our window to clear
};

// Takes over the drawing. `title` is NULL for one in our own window.
void floating_window_show(struct floating_window *floating, const char *title,
                          struct drawing drawing, int x, int y);
void floating_window_close(struct floating_window *floating);

void floating_window_light(struct floating_window *floating, struct rect area);

// On its layer, if it has one.
void floating_window_present(const struct floating_window *floating);

// In our own window, if it is there.
void floating_window_draw(const struct floating_window *floating, struct canvas *canvas);

// Where one of a size goes: next to `anchor`, on a side with room, and wholly within `bounds`.
struct rect floating_window_beside(struct rect anchor, int width, int height, struct rect bounds);
