// One ordinary window with a card for each of several tables, for when panels cannot go over them.
#pragma once

#include "hud/overlay/mouse.h"

// Set the first three, and zero the rest.
struct detached {
    struct fonts *fonts;
    struct mouse *mouse;
    double scale;

    SDL_Window *window; // NULL while it is closed
    struct card_of_table {
        struct card_of_table *next;
        struct table_hud hud;
    } * cards;
    size_t count;
    double zoom;
    struct rect fitted_to; // the window, when the zoom was chosen
    int scroll;
    int height; // of all the cards
    bool changed;
};

void detached_close(struct detached *detached);

// Opens the window, if need be. There are at most MAX_OPEN_TABLES.
void detached_show(struct detached *detached, const struct snapshot *const *tables, size_t count);

// Puts whatever has changed on the screen.
void detached_present(struct detached *detached);

// A table's HUD, or NULL. Its rectangles are within the window.
const struct table_hud *detached_hud(const struct detached *detached, const struct table_key *key);

// Takes an event of its own window, and says where it happened.
struct pointing detached_handle(struct detached *detached, const SDL_Event *event);
