// Where on a table's window each panel goes.
#pragma once

#include "hud/config/seat_map.h"

// Centres a panel of the given size on a point of the scene, and keeps it inside the window.
struct rect place_panel(struct rect window, struct scene scene, struct fraction centre, int width,
                        int height);

// Moves panels that overlap apart, by as little as it can, keeping them inside the window.
void separate_panels(struct rect window, struct rect *panels, size_t count);
