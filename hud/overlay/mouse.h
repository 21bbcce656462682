// What the mouse does to table HUDs, wherever they are shown: hover for a hint, click for a popup,
// right-click for a menu, and drag. It never grabs the pointer or the keyboard, so what it opens
// closes on a click, or soon after the pointer leaves.
#pragma once

#include <SDL.h>

#include "hud/live/mailbox.h"
#include "hud/overlay/floating_window.h"
#include "hud/overlay/free_space.h"
#include "hud/overlay/menu.h"
#include "hud/overlay/popup.h"
#include "hud/overlay/table_hud.h"

// Where an event happened, in the terms of the table HUD or the floating window under it.
struct pointing {
    struct table_hud *hud; // or NULL
    bool on_floating;
    int x, y;
    struct rect bounds; // that a floating window must keep within
    double scale;       // of a floating window
};

// Something on a table HUD.
struct aim {
    struct table_hud *hud; // NULL for nothing
    int piece;
    struct hotspot hotspot; // zeros between hotspots
};

enum floating_kind { FLOATING_NOTHING, FLOATING_HINT, FLOATING_POPUP, FLOATING_MENU };

// Set the first three, and `buttons` if there are tables; zero the rest.
struct mouse {
    struct fonts *fonts;
    struct mailbox *requests;
    const struct status *status;
    struct free_space buttons; // of every table in sight, which no hint or popup may cover

    struct pointing at;
    struct aim hovered;
    struct aim pressed;
    int grip_x, grip_y; // within the pressed piece
    int64_t hint_at_ms;
    int64_t close_at_ms;

    const struct table_hud
        *seats_to_place; // chosen from its menu, for the view to take up; or NULL

    enum floating_kind floating_kind;
    struct floating_window floating;
    struct aim subject;       // of the floating window
    struct pointing opened;   // where
    struct rect subject_area; // of its table HUD, then
    uint64_t subject_revision;
    char player[MAX_NAME_SIZE + 1];
    struct menu menu;
    struct popup popup;
    struct player_data *hint_data;
    struct floating_fit { // as last found
        int font_size;
        int most_height;
    } fit;
};

void mouse_destroy(struct mouse *mouse);

void mouse_handle(struct mouse *mouse, const SDL_Event *event, struct pointing at);

// Call before a table HUD is destroyed.
void mouse_forget(struct mouse *mouse, const struct table_hud *hud);

// Takes over the data, and opens or refreshes the hint or the popup if it is still wanted.
void mouse_show_player_data(struct mouse *mouse, struct player_data *player_data);

// The same for a list of hands.
void mouse_show_hands(struct mouse *mouse, struct listed_hands *hands);

// Follows the clock and the table HUDs. Returns when it is next due, or 0.
int64_t mouse_keep_up(struct mouse *mouse, int64_t now_ms);
