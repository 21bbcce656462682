// Cuts a layer down to the plates that are on it.
#pragma once

#include "hud/desktop/desktop.h"

// With a compositor the plates' own alpha rounds their corners, and `radius` is 0.
void shape_to_plates(struct layer *layer, const struct rect *plates, size_t count, int radius);
