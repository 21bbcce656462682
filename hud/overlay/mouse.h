// What the mouse does to boards, wherever they are shown: hover for a hint, click for a popup,
// right-click for a menu, and drag. It never grabs the pointer or the keyboard, so what it opens
// closes on a click, or soon after the pointer leaves.
#pragma once

#include <SDL.h>

#include "hud/live/mailbox.h"
#include "hud/overlay/board.h"
#include "hud/overlay/floater.h"
#include "hud/overlay/menu.h"
#include "hud/overlay/popup.h"

// Where an event happened, in the terms of the board or the floater under it.
struct pointing {
    struct board *board; // or NULL
    bool on_floater;
    int x, y;
    struct rect bounds; // that a floater must keep within
    double scale;       // of a floater
};

// Something on a board.
struct aim {
    struct board *board; // NULL for nothing
    int piece;
    struct hotspot hotspot; // zeros between hotspots
};

enum floating { FLOATING_NOTHING, FLOATING_HINT, FLOATING_POPUP, FLOATING_MENU };

// Set the first three, and zero the rest.
struct mouse {
    struct fonts *fonts;
    struct mailbox *requests;
    const struct bulletin *bulletin;

    struct pointing at;
    struct aim hovered;
    struct aim pressed;
    int grip_x, grip_y; // within the pressed piece
    int64_t hint_at_ms;
    int64_t close_at_ms;

    const struct board *seats_to_place; // chosen from its menu, for the view to take up; or NULL

    enum floating floating;
    struct floater floater;
    struct aim subject;       // of the floater
    struct pointing opened;   // where
    struct rect subject_area; // of its board, then
    uint64_t subject_revision;
    char player[MAX_NAME_SIZE + 1];
    struct menu menu;
    struct popup popup;
};

void mouse_destroy(struct mouse *mouse);

void mouse_handle(struct mouse *mouse, const SDL_Event *event, struct pointing at);

// Call before a board is destroyed.
void mouse_forget(struct mouse *mouse, const struct board *board);

// Takes over the dossier, and opens or refreshes the popup if it is still wanted.
void mouse_show_dossier(struct mouse *mouse, struct dossier *dossier);

// Follows the clock and the boards. Returns when it is next due, or 0.
int64_t mouse_keep_up(struct mouse *mouse, int64_t now_ms);
