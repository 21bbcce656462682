// Other programs' windows, and layers of our own laid over them. All that knows a window system is
// behind this header. Of another program's window, only the title and the position are ever read.
#pragma once

#include "hud/desktop/listing.h"

struct SDL_Window;

// It may be called on a thread of the desktop's own.
struct desktop_listener {
    void *context;
    void (*changed)(void *context);
};

struct desktop;

// Also starts SDL's video, set up for layers.
struct desktop *desktop_open(const struct desktop_listener *listener, struct error *error);
void desktop_close(struct desktop *desktop);

// Takes in all that has happened to windows so far, without waiting for the desktop's thread.
void desktop_catch_up(struct desktop *desktop);

// For the caller to free; NULL if nothing changed since the last call.
struct desktop_listing *desktop_take_listing(struct desktop *desktop);

// How much larger than usual programs are asked to draw. Needs only SDL's video, and no desktop.
double desktop_scale(void);

// Shows an ordinary window of ours below all others, and leaves the focus where it is.
void desktop_show_behind(struct SDL_Window *window);

// Lets files be dropped on a window of ours, even from a program with fewer rights.
void desktop_accept_drops(struct SDL_Window *window);

// A borderless window that stays directly above its owner and never takes the focus. Outside its
// shape it is not there, to the eye or to the mouse. Its surface is premultiplied ARGB.
struct layer;

// With no owner, it floats above all windows, as a menu does.
struct layer *layer_open(uint64_t owner, const char *title, struct rect area, struct error *error);

// One that cannot be seen, and takes every click in its area, above all windows. It is shown at
// once, and is neither shaped nor painted.
struct layer *layer_open_invisible(struct rect area, struct error *error);

void layer_close(struct layer *layer);
struct SDL_Window *layer_window(const struct layer *layer);
void layer_place(struct layer *layer, struct rect area);

// Call often while the left button is down on a layer. The mouse's moves and the button's release
// then come as its events, even from outside its shape.
void layer_track_mouse(struct layer *layer);

// Rectangles within the layer. The first call shows it.
void layer_shape(struct layer *layer, const struct rect *rects, size_t count);

// Shows what has been painted on its window's surface, within its shape.
void layer_present(struct layer *layer, const struct rect *changed, size_t count);
