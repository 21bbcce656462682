// The view for a display: panels over the tables or in a window of our own, and the home window.
#pragma once

#include "hud/live/view.h"

// Panels are detached if that is asked for, or if other programs' windows cannot be seen. `scale`
// is the setting. Fails with `*no_display` set when there is simply no display to draw on.
struct view *screen_view_new(bool detached, int scale, const struct title_rules *titles,
                             bool *no_display, struct error *error);
