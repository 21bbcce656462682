#include "hud/overlay/overlays.h"

#include "hud/base/say.h"

// A new layer that is wholly covered is never asked to paint, so it cannot be waited for for ever.
enum { LONGEST_PAINT_WAIT_MS = 250 };

static struct table_overlay *cover(struct overlays *overlays, const struct desktop_window *window) {
    for (struct table_overlay *overlay = overlays->first; overlay; overlay = overlay->next)
        if (overlay->window == window->id)
            return overlay;

    struct error error;
    struct table_overlay *overlay = table_overlay_open(&overlays->look, window, &error);
    if (!overlay && !overlays->said_failure)
        say("%s", error.message);
    overlays->said_failure = !overlay;
    if (!overlay)
        return NULL;
    overlays->waiting_since_ns = uv_hrtime();
    overlay->next = overlays->first;
    return overlays->first = overlay;
}

static void close_unwanted(struct overlays *overlays) {
    for (struct table_overlay **link = &overlays->first, *overlay; (overlay = *link);) {
        if (overlay->wanted) {
            overlay->wanted = false;
            link = &overlay->next;
            continue;
        }
        *link = overlay->next;
        mouse_forget(overlays->mouse, &overlay->hud);
        table_overlay_close(overlay);
    }
}

// A table with no panels yet is taken to have its buttons where the others do.
static void note_buttons(struct overlays *overlays, const struct pairing *pairing) {
    struct free_space *buttons = &overlays->mouse->buttons;
    buttons->count = 0;
    for (size_t i = 0; pairing && overlays->first && i < pairing->window_count; i++) {
        const struct paired_window *paired = &pairing->windows[i];
        const struct table_overlay *own = overlays->first;
        while (own && own->window != paired->window.id)
            own = own->next;
        const struct table_shape *shape = &(own ? own : overlays->first)->hud.table.setup.shape;
        struct scene scene = shape_scene(shape, paired->window.area);
        for (int zone = ZONE_BUTTONS;
             zone < MAX_ZONES && paired->window.visible && looks_like_table(paired); zone++)
            free_space_block(buttons, shape_zone(shape, scene, zone), FORBIDDEN);
    }
}

void overlays_arrange(struct overlays *overlays, const struct pairing *pairing) {
    for (size_t i = 0; pairing && i < pairing->window_count; i++) {
        const struct desktop_window *window = &pairing->windows[i].window;
        const struct snapshot *table = pairing_table_for(pairing, &pairing->windows[i]);
        bool in_sight = window->visible && window->id != overlays->left_bare &&
                        !rect_is_empty(coverable_part(&overlays->look, window->area));
        struct table_overlay *overlay = table && in_sight ? cover(overlays, window) : NULL;
        if (overlay) {
            overlay->wanted = true;
            table_overlay_show(overlay, &overlays->look, window, table);
        }
    }
    close_unwanted(overlays);
    if (overlays->mouse)
        note_buttons(overlays, pairing);
}

void overlays_present(struct overlays *overlays) {
    for (struct table_overlay *overlay = overlays->first; overlay; overlay = overlay->next)
        table_overlay_present(overlay);
}

bool overlays_are_painting(const struct overlays *overlays) {
    if (uv_hrtime() - overlays->waiting_since_ns < LONGEST_PAINT_WAIT_MS * UINT64_C(1000000))
        for (const struct table_overlay *each = overlays->first; each; each = each->next)
            if (!table_overlay_is_painted(each))
                return true;
    return false;
}

struct table_overlay *overlay_of_window(const struct overlays *overlays, const SDL_Window *window) {
    struct table_overlay *overlay = overlays->first;
    while (overlay && layer_window(overlay->layer) != window)
        overlay = overlay->next;
    return overlay;
}

const struct table_hud *overlays_hud(const struct overlays *overlays, const struct table_key *key) {
    for (const struct table_overlay *overlay = overlays->first; overlay; overlay = overlay->next)
        if (table_keys_equal(&overlay->hud.table.key, key))
            return &overlay->hud;
    return NULL;
}
