#include "hud/overlay/detached.h"

#include <stdlib.h>

#include "hud/base/say.h"
#include "hud/paint/theme.h"
#include "hud/paint/window.h"

enum { WIDTH = 1200, HEIGHT = 680, GAP = 12, SCROLL_STEP = 60 };

// As the size that the usual font would have.
enum { SMALLEST_ZOOM = 10, LARGEST_ZOOM = 20 };

static void drop_cards(struct detached *detached, struct card_of_table *cards) {
    for (struct card_of_table *next; cards; cards = next) {
        next = cards->next;
        mouse_forget(detached->mouse, &cards->hud);
        table_hud_destroy(&cards->hud);
        free(cards);
        detached->changed = true;
    }
}

void detached_close(struct detached *detached) {
    drop_cards(detached, detached->cards);
    detached->cards = NULL;
    if (detached->window)
        SDL_DestroyWindow(detached->window);
    detached->window = NULL;
    detached->fitted_to = (struct rect){0};
}

static bool open_window(struct detached *detached) {
    struct error error;
    detached->window = window_new(OWN_TITLE " tables", (int)(WIDTH * detached->scale),
                                  (int)(HEIGHT * detached->scale), &error);
    if (detached->window)
        SDL_ShowWindow(detached->window);
    else
        say("%s", error.message);
    return detached->window != NULL;
}

static struct card_of_table *take_card(struct detached *detached, const struct table_key *key) {
    struct card_of_table **link = &detached->cards;
    while (*link && !table_keys_equal(&(*link)->hud.table.key, key))
        link = &(*link)->next;
    struct card_of_table *found = *link;
    if (found)
        *link = found->next;
    else
        found = allocate(1, sizeof *found);
    found->next = NULL;
    found->hud.fonts = detached->fonts;
    return found;
}

static double pixel_scale(const struct detached *detached) {
    return detached->scale * window_density(detached->window);
}

// Cards go left to right, and then down. Returns how tall they all are.
static int flow(const struct detached *detached, const struct snapshot *const *tables, size_t count,
                struct rect *areas) {
    int gap = (int)(GAP * detached->zoom), width = window_bounds(detached->window).width;
    int x = gap, y = gap, bottom = gap;
    for (size_t i = 0; i < count; i++) {
        struct size size = table_hud_size_in_rows(detached->fonts, tables[i], detached->zoom);
        if (x > gap && x + size.width + gap > width) {
            x = gap;
            y = bottom;
        }
        areas[i] = (struct rect){x, y, size.width, size.height};
        x += size.width + gap;
        bottom = MAX(bottom, y + size.height + gap);
    }
    return bottom;
}

// The largest zoom at which all are in sight. Past the smallest, they scroll.
static void fit(struct detached *detached, const struct snapshot *const *tables, size_t count,
                struct rect *areas) {
    struct rect bounds = window_bounds(detached->window);
    for (int step = LARGEST_ZOOM; step >= SMALLEST_ZOOM; step--) {
        detached->zoom = pixel_scale(detached) * step / USUAL_FONT;
        detached->height = flow(detached, tables, count, areas);
        bool fits = detached->height <= bounds.height;
        for (size_t i = 0; i < count; i++)
            fits &= areas[i].x + areas[i].width < bounds.width;
        if (fits)
            return;
    }
}

void detached_show(struct detached *detached, const struct snapshot *const *tables, size_t count) {
    if (!detached->window && !open_window(detached))
        return;
    struct rect bounds = window_bounds(detached->window), areas[MAX_OPEN_TABLES];
    int height = flow(detached, tables, count, areas);
    if (height != detached->height || count != detached->count ||
        !rect_equals(bounds, detached->fitted_to))
        fit(detached, tables, count, areas);
    detached->count = count;
    detached->fitted_to = bounds;
    detached->scroll = MAX(MIN(detached->scroll, detached->height - bounds.height), 0);

    struct card_of_table *placed = NULL, **end = &placed;
    for (size_t i = 0; i < count; i++, end = &(*end)->next) {
        *end = take_card(detached, &tables[i]->key);
        table_hud_update(&(*end)->hud, tables[i],
                         &(struct backdrop){rect_moved(areas[i], 0, -detached->scroll), NULL, true,
                                            detached->zoom});
    }
    drop_cards(detached, detached->cards);
    detached->cards = placed;
}

static void draw_card(const struct table_hud *hud, struct canvas *canvas) {
    struct drawing drawing = {.fonts = hud->fonts, .font_size = hud->font_size};
    struct pen pen = pen_of(&drawing, 1.05, WEIGHT_BOLD, THEME_TEXT);
    struct rect tag = hud->pieces[TAG_PLACE].area;
    int x = hud->area.x + em(&drawing, 0.9);
    drawing_box(&drawing, hud->area, em(&drawing, 0.7), opaque(THEME_RAISED));
    drawing_text_within(&drawing, pen, x, baseline_in(tag, pen), tag.x - x - em(&drawing, 0.5),
                        hud->table.table);
    drawing_draw(&drawing, canvas, 0, 0);
    drawing_destroy(&drawing);
    table_hud_draw(hud, canvas);
}

static void draw_waiting(const struct detached *detached, struct canvas *canvas) {
    static const char text[] = "Each table's panels appear here when its first hand ends.";
    struct type type = {(int)(15 * pixel_scale(detached)), WEIGHT_REGULAR};
    text_draw(detached->fonts, type, text, canvas,
              (canvas->width - text_width(detached->fonts, type, text)) / 2, canvas->height / 2,
              opaque(THEME_FAINT));
}

void detached_present(struct detached *detached) {
    struct floating_window *floating = &detached->mouse->floating;
    bool changed = detached->changed || floating->changed;
    for (struct card_of_table *each = detached->cards; each; each = each->next) {
        changed |= each->hud.changed;
        each->hud.changed = false;
    }
    detached->changed = floating->changed = false;
    struct canvas canvas;
    if (!changed || !detached->window || !window_canvas(detached->window, &canvas))
        return;
    for (const struct card_of_table *each = detached->cards; each; each = each->next)
        draw_card(&each->hud, &canvas);
    if (!detached->cards)
        draw_waiting(detached, &canvas);
    window_scroll_bar(&canvas, detached->scroll, detached->height);
    floating_window_draw(floating, &canvas);
    SDL_UpdateWindowSurface(detached->window);
}

const struct table_hud *detached_hud(const struct detached *detached, const struct table_key *key) {
    for (const struct card_of_table *each = detached->cards; each; each = each->next)
        if (table_keys_equal(&each->hud.table.key, key))
            return &each->hud;
    return NULL;
}

struct pointing detached_handle(struct detached *detached, const SDL_Event *event) {
    struct pointing at = {.bounds = window_bounds(detached->window),
                          .scale = pixel_scale(detached)};
    detached->changed |= needs_repaint(event);
    if (event->type == SDL_MOUSEWHEEL)
        detached->scroll -= (int)(event->wheel.y * SCROLL_STEP * at.scale);
    if (!event_point(event, &at.x, &at.y))
        return at;
    const struct mouse *mouse = detached->mouse;
    at.on_floating = mouse->floating_kind > FLOATING_HINT && !mouse->floating.layer &&
                     rect_holds(mouse->floating.area, at.x, at.y);
    for (struct card_of_table *each = detached->cards; each; each = each->next)
        if (rect_holds(each->hud.area, at.x, at.y))
            at.hud = &each->hud;
    return at;
}
