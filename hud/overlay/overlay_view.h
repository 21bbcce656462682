// The view that draws panels over the tables' own windows.
#pragma once

#include "hud/live/view.h"

// Fails with `*no_display` set when there is simply no display to draw on.
struct view *overlay_view_new(const struct layout *layout, bool hero_at_bottom, bool *no_display,
                              struct error *error);
