// The panels over one table's window, on one sheet. Only what changed is painted again.
#pragma once

#include "hud/config/seat_map.h"
#include "hud/desktop/desktop.h"
#include "hud/overlay/panel.h"

// What all overlays are drawn with.
struct overlay_look {
    const struct layout *layout;
    struct fonts *fonts;
    struct seat_map *seat_maps; // by room
    bool hero_at_bottom;
    struct rect usable;
    bool translucent;
};

struct table_overlay;

// Some of the window must be in the usable area.
struct table_overlay *table_overlay_open(const struct overlay_look *look,
                                         const struct desktop_window *window, struct error *error);
void table_overlay_close(struct table_overlay *overlay);

void table_overlay_show(struct table_overlay *overlay, struct rect window,
                        const struct snapshot *table);

// Where the panel of the table's player at `index` is on the screen; empty if it is not.
struct rect table_overlay_panel(const struct table_overlay *overlay, int index);

// Takes an SDL window event, and ignores another window's.
void table_overlay_handle(struct table_overlay *overlay, uint32_t window_id, int event);

// False from its opening or resizing until the window system has let it paint.
bool table_overlay_is_painted(const struct table_overlay *overlay);
