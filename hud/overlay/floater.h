// A hint, a popup or a menu. Over a table it has a sheet of its own, above every window; in our own
// window it is painted last.
#pragma once

#include "hud/desktop/desktop.h"
#include "hud/paint/sketch.h"

// A zeroed one is closed.
struct floater {
    struct sketch sketch;
    struct canvas canvas;
    struct rect area; // on the screen, or in our window
    struct rect lit;  // within the floater
    struct sheet *sheet;
    bool changed; // for our window to clear
};

// Takes over the sketch. `title` is NULL for one in our own window.
void floater_show(struct floater *floater, const char *title, struct sketch sketch, int x, int y);
void floater_close(struct floater *floater);

void floater_light(struct floater *floater, struct rect area);

// On its sheet, if it has one.
void floater_present(const struct floater *floater);

// In our own window, if it is there.
void floater_draw(const struct floater *floater, struct canvas *canvas);

// Where one of a size goes: next to `anchor`, on a side with room, and wholly within `bounds`.
struct rect floater_beside(struct rect anchor, int width, int height, struct rect bounds);
