#include "hud/overlay/floating_window.h"

#include "hud/base/say.h"
#include "hud/overlay/shaping.h"
#include "hud/paint/surface.h"

void floating_window_close(struct floating_window *floating) {
    bool in_our_window = floating->canvas.pixels && !floating->layer;
    drawing_destroy(&floating->drawing);
    canvas_destroy(&floating->canvas);
    if (floating->layer)
        layer_close(floating->layer);
    *floating = (struct floating_window){.changed = floating->changed || in_our_window};
}

static void open_layer(struct floating_window *floating, const char *title) {
    struct error error;
    struct rect whole = {0, 0, floating->area.width, floating->area.height};
    floating->layer = layer_open(0, title, floating->area, &error);
    if (floating->layer)
        shape_to_plates(floating->layer, &whole, 1, drawing_corner_radius(&floating->drawing));
    else
        say("%s", error.message);
}

void floating_window_show(struct floating_window *floating, const char *title,
                          struct drawing drawing, int x, int y) {
    struct rect area = {x, y, drawing.width, drawing.height};
    if (!rect_equals(area, floating->area))
        floating_window_close(floating);
    drawing_destroy(&floating->drawing);
    canvas_destroy(&floating->canvas);
    drawing.smooth = !title;
    floating->drawing = drawing;
    floating->canvas = drawing_render(&drawing);
    floating->area = area;
    floating->changed |= !title;
    if (title && !floating->layer)
        open_layer(floating, title);
    floating_window_present(floating);
}

void floating_window_light(struct floating_window *floating, struct rect area) {
    if (rect_equals(area, floating->lit))
        return;
    floating->lit = area;
    floating->changed |= !floating->layer;
    floating_window_present(floating);
}

static void draw_at(const struct floating_window *floating, struct canvas *canvas, int x, int y) {
    canvas_lay(canvas, &floating->canvas, x, y);
    canvas_highlight(canvas, rect_moved(floating->lit, x, y), floating->drawing.font_size / 4);
}

void floating_window_present(const struct floating_window *floating) {
    SDL_Window *window = floating->layer ? layer_window(floating->layer) : NULL;
    struct canvas target;
    if (!window || !canvas_of_surface(SDL_GetWindowSurface(window), &target))
        return;
    draw_at(floating, &target, 0, 0);
    layer_present(floating->layer, &(struct rect){0, 0, target.width, target.height}, 1);
}

void floating_window_draw(const struct floating_window *floating, struct canvas *canvas) {
    if (!floating->layer)
        draw_at(floating, canvas, floating->area.x, floating->area.y);
}

struct rect floating_window_beside(struct rect anchor, int width, int height, struct rect bounds) {
    enum { GAP = 4 };
    const struct rect sides[] = {
        {anchor.x, anchor.y + anchor.height + GAP, width, height},
        {anchor.x, anchor.y - height - GAP, width, height},
        {anchor.x + anchor.width + GAP, anchor.y - height / 3, width, height},
        {anchor.x - width - GAP, anchor.y - height / 3, width, height},
    };
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        struct rect at = rect_kept_inside(sides[i], bounds);
        if (rect_is_empty(rect_overlap(at, anchor)))
            return at;
    }
    return rect_kept_inside(sides[0], bounds);
}
