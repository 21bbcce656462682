// What is chosen for each kind of table: its layout, its scope, and where its panels are. The
// shipped layouts/rooms/tables.ini is overruled by config.ini, and both by the user's tables.ini.
#pragma once

#include "hud/config/seat_map.h"
#include "hud/config/settings.h"

enum { TAG_PLACE = MAX_SEATS, PLACES, MAX_LAYOUT_NAME = 1024 };

struct table_kind {
    struct scope scope; // of which the room, the format and the game count
    int seats;
};

enum table_sizes { SIZES_AS_LAYOUT, SIZES_OWN, SIZES_ALL };

struct arrangement {
    char layout[MAX_LAYOUT_NAME];
    enum table_sizes sizes;
    bool hero_at_bottom;
    int rotate; // places, clockwise
    struct dragged {
        bool moved;
        struct fraction centre; // of the window
    } places[PLACES];
};

struct choices {
    struct choice *items;
    size_t count;
    size_t capacity;
};

struct kind_name {
    char text[64];
};

// Destroy them even on failure.
bool choices_load(struct choices *choices, const struct settings *settings, struct error *error);
void choices_destroy(struct choices *choices);

void choices_apply(const struct choices *choices, struct table_kind kind,
                   struct arrangement *arrangement);

// Its section: "pokerstars cash holdem 6".
struct kind_name kind_name(struct table_kind kind);

// These change the user's file.
bool choices_set(struct table_kind kind, const char *key, const char *value, struct error *error);
bool choices_move(struct table_kind kind, int place, struct fraction centre, struct error *error);

// Where panels were dragged to; and with `everything`, the tag and the turn of the table too.
bool choices_reset_places(struct table_kind kind, bool everything, struct error *error);
