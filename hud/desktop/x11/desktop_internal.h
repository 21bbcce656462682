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
    struct desktop_window seen;
    bool is_layer;
    bool stale;   // its title or its owner may have changed
    bool located; // `seen` has its place, as of the last move of any window
};

// A connection of its own, so that its thread can block on it while SDL uses another.
struct window_list {
    Display *display;
    Window root;
    Atom atoms[ATOMS];
    bool has_alpha_visual;
    bool managed; // a window manager is running
    bool ordered; // and it publishes the stacking order

    bool moved; // since the last listing, more has happened than a change of title
    struct monitors monitors;
    struct client *clients; // bottom first
    size_t count;
    uint64_t last_restack; // a hash of the order that was last found wrong
};

struct desktop {
    struct desktop_listener listener;
    struct window_list window_list;
    uv_thread_t thread;
    int stop_pipe[2];

    uv_mutex_t lock;                 // of the survey too
    struct desktop_listing *listing; // the latest
    bool listing_taken;
};

bool window_list_open(struct window_list *window_list);
void window_list_close(struct window_list *window_list);

// Reads the events that have come, and says whether any calls for a new listing.
bool window_list_read_events(struct window_list *window_list);

struct desktop_listing *window_list_list(struct window_list *window_list);

// `work_area` is the desktop's one rectangle for all its monitors, or the screen if it gives none.
struct monitors monitors_read(Display *display, struct rect screen, struct rect work_area);

// Puts each layer back directly above its owner.
void stacking_repair(struct window_list *window_list);
