// A listing of the windows on the screen, as every window system gives it.
#pragma once

#include <stdint.h>

#include "core/base/error.h"
#include "hud/base/rect.h"

// How the title of each of our windows begins.
#define OWN_TITLE "pokerhud"
#define OVERLAY_TITLE OWN_TITLE " overlay"

struct desktop_window {
    uint64_t id;
    char title[512];
    struct rect area;          // without its frame, on the screen
    bool visible;              // not minimised, and on the present workspace
    bool blocked_by_elevation; // the system keeps its layer from lying above it
};

enum { MAX_MONITORS = 16 };

// The part of each monitor that a layer may cover.
struct monitors {
    int count;
    struct rect areas[MAX_MONITORS];
};

// The least that holds the usable part of every monitor that `area` is on; empty if it is on none.
struct rect monitors_around(const struct monitors *monitors, struct rect area);

// Every window of another program that has a title.
struct desktop_listing {
    struct monitors monitors;
    bool translucent; // layers' alpha is honoured
    size_t count;
    struct desktop_window windows[];
};

// By id, so that a change of stacking is no change to the listing.
void listing_sort(struct desktop_listing *listing);

// `earlier` may be NULL.
bool listing_equals(const struct desktop_listing *earlier, const struct desktop_listing *later);
struct desktop_listing *listing_copy(const struct desktop_listing *listing);

// Whether a window with this title is listed.
bool listing_takes_title(const char *title);

// Starts SDL's video, set up for layers. Its windows all go with SDL_Quit().
bool start_sdl_for_layers(struct error *error);
