// The window that says what is going on, and in which a table is attached by hand.
#pragma once

#include "hud/home/home_page.h"
#include "hud/home/page_window.h"
#include "hud/overlay/floating_window.h"

struct home_window {
    struct page_window page;
    struct table_key listed[MAX_OPEN_TABLES]; // the tables, as last shown
    struct error notices[TOPICS];             // likewise
    unsigned dismissed;

    struct desktop_listing *choices; // while a window is being chosen; otherwise NULL
    struct table_key choosing_for;
    struct floating_window marker; // on the window that is pointed at
};

// What the player did there, for the view to act on.
struct home_command {
    enum home_action action;
    struct table_key table;
    uint64_t window;
    int which; // as in its hotspot
};

// With `behind`, it keeps out of the way of tables that are open already.
bool home_open(struct home_window *home, struct fonts *fonts, double scale, bool behind,
               struct error *error);
void home_close(struct home_window *home);

void home_show(struct home_window *home, const struct home_news *news);

// Offers the windows that are open now for a table.
void home_offer(struct home_window *home, const struct table_key *table,
                const struct pairing *pairing);

// Takes an event of its own window.
struct home_command home_handle(struct home_window *home, const SDL_Event *event);
