// What resting the mouse on something tells about it.
#pragma once

#include "hud/live/player_data.h"
#include "hud/live/status.h"
#include "hud/overlay/panel.h"

// `player` is NULL on the tag, and `data` but for a statistic. Leaves the drawing with no width if
// there is nothing to tell.
void hint_drawing(const struct snapshot *table, const struct seated_player *player,
                  const struct hotspot *hotspot, const struct status *status,
                  const struct player_data *data, struct drawing *drawing);
