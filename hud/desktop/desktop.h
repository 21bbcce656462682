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

struct desktop_listing {
    struct rect usable; // the part of the screen that a sheet may cover
    bool translucent;   // sheets' alpha is honoured
    size_t count;
    struct desktop_window windows[];
};

// Both may be called on a thread of the desktop's own.
struct desktop_listener {
    void *context;
    bool (*wants)(const char *title);
    void (*changed)(void *context);
};

struct desktop;

// Also starts SDL's video, set up for sheets.
struct desktop *desktop_open(const struct desktop_listener *listener, struct error *error);
void desktop_close(struct desktop *desktop);

// Takes in all that has happened to windows so far, without waiting for the desktop's thread.
void desktop_catch_up(struct desktop *desktop);

// The wanted windows, for the caller to free; NULL if nothing changed since the last call.
struct desktop_listing *desktop_take_listing(struct desktop *desktop);

// Every window with a title, as of now, for the caller to free.
struct desktop_listing *desktop_list_all(struct desktop *desktop);

// Lists a window from now on, whatever its title.
void desktop_want(struct desktop *desktop, uint64_t window);

// How much larger than usual programs are asked to draw. Needs only SDL's video, and no desktop.
double desktop_scale(void);

// Shows an ordinary window of ours below all others, and leaves the focus where it is.
void desktop_show_behind(struct SDL_Window *window);

// A borderless window that stays directly above its owner and never takes the focus. Outside its
// shape it is not there, to the eye or to the mouse. Its surface is premultiplied ARGB.
struct sheet;

// With no owner, it floats above all windows, as a menu does.
struct sheet *sheet_open(uint64_t owner, const char *title, struct rect area, struct error *error);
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
