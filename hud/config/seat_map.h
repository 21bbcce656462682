// Where a room draws its seats, board and buttons: layouts/seats/usual.ini, and over that,
// layouts/seats/ROOM.ini.
#pragma once

#include "core/hand/hand.h"
#include "hud/base/rect.h"

enum { ZONE_BOARD, ZONE_BUTTONS, ZONE_SLIDER, ZONE_OTHER, MAX_ZONES };

enum scene_fit {
    FIT_STRETCHED, // fills the window
    FIT_CENTRED,   // keeps its proportions
    FIT_FIXED,     // fills the window, and what is in it keeps its size
};

struct fraction {
    double x, y;
};

// A share of the scene, and from there a distance in the scene's own pixels.
struct map_point {
    struct fraction share;
    int right, down;
};

struct size {
    int width, height;
};

// What holds for a table of any size.
struct scenery {
    struct size size;
    enum scene_fit fit;
    struct size plate;    // a seat's name and stack, about its centre
    struct size cards;    // above the plate
    struct map_point tag; // its top left corner, in the window rather than the scene
    bool first_at_bottom;
    struct zone {
        struct map_point from, to;
    } zones[MAX_ZONES]; // to be left clear
};

// One size of table in one room. A place is a seat as it is seen, clockwise from 0 at the bottom.
struct table_shape {
    struct scenery scenery;
    int seats;
    bool placed;                         // the centres are the player's own
    struct map_point centres[MAX_SEATS]; // by place
    struct map_point panels[MAX_SEATS];  // zeros for the usual, below the plate
    int numbers[MAX_SEATS];              // of the seats, clockwise, as histories write them
};

struct seat_map {
    struct scenery scenery;
    int always_seats;      // however many play; or 0
    unsigned placed_sizes; // a bit for each that the player's own file has centres for
    struct map_point centres[MAX_SEATS + 1][MAX_SEATS];
    struct map_point panels[MAX_SEATS + 1][MAX_SEATS];
    int numbers[MAX_SEATS + 1][MAX_SEATS]; // zeros where they simply count from 1
};

// The scene as it is fitted into one window.
struct scene {
    double x, y, width, height;
    double scale; // 1 at the map's own size
};

bool seat_map_load(struct seat_map *map, const char *room, struct error *error);

// Changes the player's own file for a room. `centres` are by place, or NULL to forget them.
bool seat_map_place(const char *room, int seats, const struct map_point *centres,
                    struct error *error);

// For a table said to have `seats`, or 0, on which the seat numbers in the bits of `taken` have
// been used.
struct table_shape seat_map_shape(const struct seat_map *map, int seats, unsigned taken);

// `bottom_seat` is the one turned to the bottom, or 0 for the table as the room draws it unturned.
int shape_place_of(const struct table_shape *shape, int bottom_seat, int seat);

struct scene shape_scene(const struct table_shape *shape, struct rect window);
struct map_point scene_point_at(struct scene scene, int x, int y);
struct rect shape_plate(const struct table_shape *shape, struct scene scene, int place);
struct rect shape_cards(const struct table_shape *shape, struct scene scene, int place);
struct rect shape_panel(const struct table_shape *shape, struct scene scene, int place,
                        struct size size);
struct rect shape_tag(const struct table_shape *shape, struct scene scene, struct rect window,
                      struct size size);
struct rect shape_zone(const struct table_shape *shape, struct scene scene, int zone);
