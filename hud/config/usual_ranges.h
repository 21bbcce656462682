// The range of each statistic that is usual in a kind of game: layouts/rooms/usual.ini.
#pragma once

#include "hud/config/layout.h"

#define USUAL_RANGES_FILE "layouts/rooms/usual.ini"

struct usual_ranges {
    struct usual_entry {
        unsigned scope[SCOPE_PARTS]; // as in a filter
        char cell[MAX_CELL_WORD];
        struct usual_range range;
    } * items; // the caller frees these, even on failure
    size_t count;
    size_t capacity;
};

bool usual_ranges_load(struct usual_ranges *ranges, struct error *error);

// Gives each of the layout's cells its ranges, at each size of table.
void usual_ranges_apply(const struct usual_ranges *ranges, struct scope scope,
                        struct layout *layout);
