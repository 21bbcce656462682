// What resting the mouse on something tells about it.
#pragma once

#include "hud/live/bulletin.h"
#include "hud/overlay/panel.h"

// `player` is NULL on the tag. Leaves the sketch with no width if there is nothing to tell.
void hint_sketch(const struct snapshot *table, const struct seated_player *player,
                 const struct hotspot *hotspot, const struct bulletin *bulletin,
                 struct sketch *sketch);
