// The menu of a panel or a tag. Choosing an item either asks the tracker for something, or turns to
// another page in the same place.
#pragma once

#include "hud/live/request.h"
#include "hud/live/snapshot.h"
#include "hud/live/status.h"
#include "hud/paint/drawing.h"

enum menu_page {
    PAGE_MAIN,
    PAGE_SET_CELL,
    PAGE_ADD_CELL,
    PAGE_ADD_ROW,
    PAGE_SPLIT,
    PAGE_LAYOUTS,
    PAGE_LABELS,
    PAGE_MORE =
        8, // added to a page of statistics, for the finer ones, which would not fit beside it
};

struct menu_subject {
    const struct snapshot *table;
    const struct seated_player *player; // or NULL
    int cell;                           // as in its hotspot, or NOBODY
    bool has_seats;                     // false in our own window, where panels go in rows
    const struct status *status;
};

struct menu_item {
    char text[64];
    const char *detail; // or NULL
    uint32_t swatch;    // a colour to show beside it, or 0
    bool heading;
    bool chosen;
    struct request request;
    enum menu_page page; // where there is no request
};

// A zeroed one is empty.
struct menu {
    struct menu_item *items;
    size_t count;
    size_t capacity;
};

void menu_destroy(struct menu *menu);
void menu_build(struct menu *menu, const struct menu_subject *subject, enum menu_page page);

// Each item has a hotspot, whose `which` is its index.
void menu_drawing(const struct menu *menu, struct drawing *drawing);
