// Finding room for a rectangle among others.
#pragma once

#include <stddef.h>

#include "hud/base/rect.h"

// What it costs to cover one pixel, against moving the square of a distance.
#define FORBIDDEN 1e6

// Set `bounds`, and zero the rest.
struct free_space {
    struct rect bounds;
    struct obstacle {
        struct rect area;
        double cost;
    } * obstacles; // the caller frees these
    size_t count;
    size_t capacity;
};

// An empty area is no obstacle.
void free_space_block(struct free_space *space, struct rect area, double cost);

// The cheapest place for a rectangle like `wanted`. It is `clear` if it lies within the bounds, and
// covers nothing forbidden.
struct rect free_space_find(const struct free_space *space, struct rect wanted, bool *clear);
