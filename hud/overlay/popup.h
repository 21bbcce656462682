// A player's full tables, a tab at a time, with this sitting beside all time.
#pragma once

#include "hud/live/popup_data.h"
#include "hud/paint/drawing.h"

// Of its hotspots.
enum { POPUP_TAB = 1, POPUP_NOTE, POPUP_CLOSE, POPUP_CELL };

struct popup {
    struct popup_data *popup_data; // NULL until it has come
    int tab;                       // stays from one player to the next
    int pointed;                   // the cell under the mouse, as in its hotspot, or NOBODY
};

void popup_drawing(const struct popup *popup, const struct snapshot *table,
                   struct drawing *drawing);

// Returns whether it must be drawn again.
bool popup_point_at(struct popup *popup, const struct hotspot *hotspot);
