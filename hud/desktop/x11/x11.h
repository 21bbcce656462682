// What the X11 desktop's files share.
#pragma once

#include <X11/Xlib.h>
#include <uv.h>

#include "hud/desktop/desktop.h"

enum atom {
    ATOM_CLIENT_LIST,
    ATOM_CLIENT_LIST_STACKING,
    ATOM_NET_WM_NAME,
    ATOM_NET_WM_STATE,
    ATOM_NET_WM_STATE_HIDDEN,
    ATOM_NET_WM_STATE_SHADED,
    ATOM_NET_WORKAREA,
    ATOM_NET_RESTACK_WINDOW,
    ATOM_COMPTON_SHADOW,
    ATOM_COMPOSITOR, // the selection that a compositor owns
    ATOMS,
};

// A top-level window, with what is costly to ask for again.
struct client {
    Window window;
    Window owner; // what it is transient for
    char title[512];
    bool wanted;
    bool pinned; // wanted whatever its title
    bool is_sheet;
    bool stale;
};

// A connection of its own, so that its thread can block on it while SDL uses another.
struct survey {
    Display *display;
    Window root;
    Atom atoms[ATOMS];
    bool has_alpha_visual;
    bool managed; // a window manager is running
    bool ordered; // and it publishes the stacking order

    struct client *clients; // bottom first
    size_t count;
    uint64_t last_restack; // a hash of the order that was last found wrong
};

struct desktop {
    struct desktop_listener listener;
    struct survey survey;
    uv_thread_t thread;
    int stop_pipe[2];

    uv_mutex_t lock;                 // of the survey too
    struct desktop_listing *listing; // the latest
    bool listing_taken;
};

bool survey_open(struct survey *survey);
void survey_close(struct survey *survey);

// Reads the events that have come, and says whether any calls for a new listing.
bool survey_read_events(struct survey *survey);

struct desktop_listing *survey_list(struct survey *survey, bool (*wants)(const char *title));

// The windows of the last survey_list(): the wanted ones, or all that have a title.
struct desktop_listing *survey_describe(const struct survey *survey, bool all);

void survey_pin(struct survey *survey, Window window);

// Puts each sheet back directly above its owner.
void stacking_repair(struct survey *survey);
