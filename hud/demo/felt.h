// Draws the demo's table, with its seats where the room's seat map has them.
#pragma once

#include "hud/config/seat_map.h"
#include "hud/paint/fonts.h"

struct felt {
    struct fonts *fonts;
    struct table_shape shape;
    bool light;
    const char *caption; // where the buttons would be; NULL to draw them
};

bool felt_init(struct felt *felt, enum room_id room, int seats, struct error *error);
void felt_destroy(struct felt *felt); // a zeroed one too

// The hand after its first `shown` actions. One more than it has shows the result.
void felt_draw(const struct felt *felt, struct canvas *canvas, const struct hand *hand, int shown);
