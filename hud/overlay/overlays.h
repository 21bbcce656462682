// An overlay for each window that is in sight and has a table.
#pragma once

#include "hud/live/pairing.h"
#include "hud/overlay/mouse.h"
#include "hud/overlay/table_overlay.h"

// Set `look.fonts` and `mouse`, and zero the rest.
struct overlays {
    struct overlay_look look;
    struct mouse *mouse;
    struct table_overlay *first;
    uint64_t left_bare;        // a window that is to have none for now; or 0
    uint64_t waiting_since_ns; // for layers to paint
    bool said_failure;
};

// With no pairing, all are closed.
void overlays_arrange(struct overlays *overlays, const struct pairing *pairing);

void overlays_present(struct overlays *overlays);

// Whether a layer is new or resized, and the window system has yet to let it paint.
bool overlays_are_painting(const struct overlays *overlays);

// These give NULL where there is none.
struct table_overlay *overlay_of_window(const struct overlays *overlays, const SDL_Window *window);
const struct table_hud *overlays_hud(const struct overlays *overlays, const struct table_key *key);
