// The strip in a table's corner. It names the scope that the panels count, and has the table's
// buttons.
#pragma once

#include "hud/overlay/panel.h"

struct drawing tag_drawing(const struct panel_style *style, const struct snapshot *table);

// A player's cards and name, at least `width` wide, for a moment after a showdown.
struct drawing shown_cards_drawing(const struct panel_style *style, const struct snapshot *table,
                                   const struct seated_player *player, int width);
