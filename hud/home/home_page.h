// What the home window says. A button is one more name here, one line in add_header(), and one case
// where the view acts on it.
#pragma once

#include "hud/live/pairing.h"
#include "hud/live/status.h"
#include "hud/paint/drawing.h"

// Of its hotspots.
enum home_action {
    HOME_NOTHING,
    HOME_QUIT,
    HOME_REVIEW,
    HOME_HIDE,   // or show again
    HOME_DETACH, // `which` is the table; or no longer
    HOME_ATTACH, // likewise: begins choosing a window for it
    HOME_CHOOSE, // `which` is the window
    HOME_CANCEL,
    HOME_RELEASE, // `which` is the table that was attached
    HOME_FORGET,  // `which` counts the shapes that were learnt
    HOME_UNWATCH, // `which` is the folder
    HOME_DISMISS, // `which` is the notice's topic
};

struct home_news {
    const struct status *status;
    const struct pairing *pairing;
    const struct known_table *const *tables; // those that are live
    size_t table_count;
    bool hidden;
    bool all_detached;
};

// The drawing's width is given, and its height comes out.
void home_drawing(const struct home_news *news, unsigned dismissed_topics, struct drawing *drawing);
void home_drawing_choice(const char *table, const struct desktop_listing *windows,
                         struct drawing *drawing);
