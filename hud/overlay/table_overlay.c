#include "hud/overlay/table_overlay.h"

#include <stdlib.h>

#include "hud/overlay/shaping.h"
#include "hud/paint/surface.h"
#include "hud/paint/window.h"

struct table_overlay *table_overlay_open(const struct overlay_look *look,
                                         const struct desktop_window *window, struct error *error) {
    struct rect area = coverable_part(look, window->area);
    struct layer *layer = layer_open(window->id, OVERLAY_TITLE, area, error);
    if (!layer)
        return NULL;
    struct table_overlay *overlay = allocate(1, sizeof *overlay);
    overlay->window = window->id;
    overlay->hud.fonts = look->fonts;
    overlay->layer = layer;
    overlay->area = area;
    return overlay;
}

void table_overlay_close(struct table_overlay *overlay) {
    table_hud_destroy(&overlay->hud);
    layer_close(overlay->layer);
    free(overlay);
}

static struct rect within_layer(const struct table_overlay *overlay, struct rect area) {
    return rect_is_empty(area) ? area : rect_moved(area, -overlay->area.x, -overlay->area.y);
}

static void reshape(struct table_overlay *overlay, bool always) {
    const struct drawing *tag = &overlay->hud.pieces[TAG_PLACE].drawing;
    int radius = tag->smooth ? 0 : drawing_corner_radius(tag);
    bool changed = always || radius != overlay->radius;
    overlay->radius = radius;
    for (int i = 0; i < PIECES; i++) {
        struct rect plate = within_layer(overlay, overlay->hud.pieces[i].area);
        changed |= !rect_equals(plate, overlay->plates[i]);
        overlay->plates[i] = plate;
    }
    if (changed)
        shape_to_plates(overlay->layer, overlay->plates, PIECES, radius);
}

// Only the plates' pixels are touched, so the rest of the surface costs no memory.
static void paint(struct table_overlay *overlay) {
    SDL_Window *window = layer_window(overlay->layer);
    const struct table_hud *hud = &overlay->hud;
    struct canvas target;
    if (!overlay->exposed || !canvas_of_surface(SDL_GetWindowSurface(window), &target))
        return;
    struct rect changed[PIECES];
    size_t count = 0;
    for (int i = 0; i < PIECES; i++) {
        struct rect at = canvas_copy(&target, &hud->pieces[i].canvas, overlay->plates[i].x,
                                     overlay->plates[i].y);
        if (!rect_is_empty(at))
            changed[count++] = at;
    }
    canvas_highlight(&target, within_layer(overlay, hud->lit), hud->font_size / 4);
    layer_present(overlay->layer, changed, count);
}

void table_overlay_present(struct table_overlay *overlay) {
    if (!overlay->hud.changed)
        return;
    overlay->hud.changed = false;
    reshape(overlay, false);
    paint(overlay);
}

void table_overlay_show(struct table_overlay *overlay, const struct overlay_look *look,
                        const struct desktop_window *window, const struct snapshot *table) {
    struct rect area = coverable_part(look, window->area);
    if (!rect_equals(area, overlay->area)) {
        layer_place(overlay->layer, area);
        overlay->hud.changed = true;
    }
    overlay->area = area;
    table_hud_update(&overlay->hud, table,
                     &(struct backdrop){window->area, window->title, look->translucent, 1});
    table_overlay_present(overlay);
}

void table_overlay_handle(struct table_overlay *overlay, const SDL_Event *event) {
    if (is_window_event(event, SDL_WINDOWEVENT_SIZE_CHANGED))
        reshape(overlay, true); // Mutter drops the shape
    overlay->exposed |= is_window_event(event, SDL_WINDOWEVENT_EXPOSED);
    if (needs_repaint(event))
        paint(overlay);
}

bool table_overlay_is_painted(const struct table_overlay *overlay) {
    int width, height;
    SDL_GetWindowSize(layer_window(overlay->layer), &width, &height);
    return overlay->exposed && width == overlay->area.width && height == overlay->area.height;
}
