// Other programs' windows, and sheets of our own laid over them. All that knows a window system is
// behind this header. Of another program's window, only the title and the position are ever read.
#pragma once

#include <stdint.h>

#include "core/base/error.h"
#include "hud/rect.h"

struct SDL_Window;

// How the title of each of our windows begins.
#define OWN_TITLE "pokerhud"
#define OVERLAY_TITLE OWN_TITLE " overlay"

struct desktop_window {
    uint64_t id;
    char title[512];
    struct rect area; // without its frame, on the screen
    bool visible;     // not minimised, and on the present workspace
    bool guarded;     // the system keeps its sheet from lying above it
};

enum { MAX_MONITORS = 16 };

// The part of each monitor that a sheet may cover.
struct monitors {
    int count;
    struct rect areas[MAX_MONITORS];
};

// The least that holds the usable part of every monitor that `area` is on; empty if it is on none.
struct rect monitors_around(const struct monitors *monitors, struct rect area);

// Every window of another program that has a title.
struct desktop_listing {
    struct monitors monitors;
    bool translucent; // sheets' alpha is honoured
    size_t count;
    struct desktop_window windows[];
};

// It may be called on a thread of the desktop's own.
struct desktop_listener {
    void *context;
    void (*changed)(void *context);
};

struct desktop;

// Also starts SDL's video, set up for sheets.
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
struct sheet;

// With no owner, it floats above all windows, as a menu does.
struct sheet *sheet_open(uint64_t owner, const char *title, struct rect area, struct error *error);

// One that cannot be seen, and takes every click in its area, above all windows. It is shown at
// once, and is neither shaped nor painted.
struct sheet *sheet_open_invisible(struct rect area, struct error *error);

void sheet_close(struct sheet *sheet);
struct SDL_Window *sheet_window(const struct sheet *sheet);
void sheet_place(struct sheet *sheet, struct rect area);

// Call often while the left button is down on a sheet. The mouse's moves and the button's release
// then come as its events, even from outside its shape.
void sheet_track_mouse(struct sheet *sheet);

// Rectangles within the sheet. The first call shows it.
void sheet_shape(struct sheet *sheet, const struct rect *rects, size_t count);

// Shows what has been painted on its window's surface, within its shape.
void sheet_present(struct sheet *sheet, const struct rect *changed, size_t count);
