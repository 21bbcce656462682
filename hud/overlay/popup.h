// A player's full tables, a tab at a time, with this sitting beside all time.
#pragma once

#include "hud/live/dossier.h"
#include "hud/paint/sketch.h"

// Of its hotspots.
enum { POPUP_TAB = 1, POPUP_NOTE, POPUP_CLOSE, POPUP_CELL };

struct popup {
    struct dossier *dossier; // NULL until it has come
    int tab;                 // stays from one player to the next
    int pointed;             // the cell under the mouse, as in its hotspot, or NOBODY
};

void popup_sketch(const struct popup *popup, const struct snapshot *table, struct sketch *sketch);

// Returns whether it must be sketched again.
bool popup_point_at(struct popup *popup, const struct hotspot *hotspot);
