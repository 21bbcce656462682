// Where a room draws each seat, from layouts/seats/ROOM.ini.
#pragma once

#include "core/hand/hand.h"
#include "hud/rect.h"

struct seat_map {
    int width, height;
    double panel_drop;
    struct fraction {
        double x, y;
    } centres[MAX_SEATS + 1][MAX_SEATS]; // by the number of seats, then clockwise from the bottom
    bool has_size[MAX_SEATS + 1];
};

// The scene as it is fitted into one window.
struct scene {
    double x, y, width, height;
    double scale; // 1 at the map's own size
};

bool seat_map_load(struct seat_map *map, enum room_id room, struct error *error);

struct scene seat_map_scene(const struct seat_map *map, struct rect window);

// `bottom_seat` is the one turned to the bottom, or 0 for the table as the room draws it unturned.
struct fraction seat_map_centre(const struct seat_map *map, int seats, int bottom_seat, int seat);
