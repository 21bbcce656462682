// A player's popup, a tab at a time; or a table's last hands. Either can turn to a list of hands.
#pragma once

#include "hud/live/listed_hands.h"
#include "hud/live/player_data.h"
#include "hud/paint/drawing.h"

// Of its hotspots.
enum popup_target {
    POPUP_TAB = 1,
    POPUP_PAGE,
    POPUP_NOTE,
    POPUP_CLOSE,
    POPUP_BACK,
    POPUP_CELL, // `which` is line * MAX_POPUP_COLUMNS + column
    POPUP_HAND,
    POPUP_MARK,
    POPUP_TAG,
    POPUP_PLAYER, // of the chosen hand
};

// A zeroed one is closed.
struct popup {
    struct request asked;     // for the data; with no name, it is the table's
    struct player_data *data; // NULL until it has come
    char tab[LABEL_SIZE];     // stays from one player to the next
    int page;
    int pointed; // the cell under the mouse, as in its hotspot, or NOBODY

    struct request listing;       // REQUEST_NOTHING while grids are shown
    struct listed_hands *hands;   // NULL until they have come
    char chosen[MAX_ID_SIZE + 1]; // the hand whose players are shown; or empty
};

void popup_close(struct popup *popup);

// Leaves the drawing with no width while there is nothing to show. Rows past `most_height` go on
// further pages.
void popup_drawing(const struct popup *popup, const struct snapshot *table, int most_height,
                   struct drawing *drawing);

// Returns whether it must be drawn again.
bool popup_point_at(struct popup *popup, const struct hotspot *hotspot);

// Acts on a click, and returns what it needs of the tracker, if anything. Fails if it is to close.
bool popup_click(struct popup *popup, const struct snapshot *table, const struct hotspot *hotspot,
                 struct request *request);

// Takes over the data. Returns a request for the hands, if the open tab is a list of them.
struct request popup_take_data(struct popup *popup, struct player_data *data);

// Takes them over if they are those that it wants.
bool popup_take_hands(struct popup *popup, struct listed_hands *hands);

// For a player's popup. `name` may be empty, for the one that the layout or the format has.
struct request popup_request(const struct snapshot *table, const char *player, const char *name);
