// An ordinary window that shows one drawing as wide as itself, scrolls it, and lights up the
// hotspot under the mouse.
#pragma once

#include "hud/paint/drawing.h"
#include "hud/paint/window.h"

// Set `fonts` and `scale`, and zero the rest.
struct page_window {
    struct fonts *fonts;
    double scale;
    SDL_Window *window; // NULL while it is closed
    struct drawing drawing;
    int scroll;
    struct hotspot hovered; // zeros for none
};

// Its size is in the font's, and it is hidden until it is shown.
bool page_open(struct page_window *page, const char *title, int width, int height,
               struct error *error);
void page_close(struct page_window *page);

// An empty drawing of the window's size.
struct drawing page_blank(const struct page_window *page);

// Takes over the drawing, and paints it if it differs from the last.
void page_show(struct page_window *page, struct drawing drawing);

// Takes an event of its own window, and returns the hotspot that was clicked, or zeros.
struct hotspot page_handle(struct page_window *page, const SDL_Event *event);
