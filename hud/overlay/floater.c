#include "hud/overlay/floater.h"

#include "hud/overlay/shaping.h"
#include "hud/paint/surface.h"
#include "hud/say.h"

void floater_close(struct floater *floater) {
    bool in_our_window = floater->canvas.pixels && !floater->sheet;
    sketch_destroy(&floater->sketch);
    canvas_destroy(&floater->canvas);
    if (floater->sheet)
        sheet_close(floater->sheet);
    *floater = (struct floater){.changed = floater->changed || in_our_window};
}

static void open_sheet(struct floater *floater, const char *title) {
    struct error error;
    struct rect whole = {0, 0, floater->area.width, floater->area.height};
    floater->sheet = sheet_open(0, title, floater->area, &error);
    if (floater->sheet)
        shape_to_plates(floater->sheet, &whole, 1, sketch_corner_radius(&floater->sketch));
    else
        say("%s", error.message);
}

void floater_show(struct floater *floater, const char *title, struct sketch sketch, int x, int y) {
    struct rect area = {x, y, sketch.width, sketch.height};
    if (!rect_equals(area, floater->area))
        floater_close(floater);
    sketch_destroy(&floater->sketch);
    canvas_destroy(&floater->canvas);
    sketch.smooth = !title;
    floater->sketch = sketch;
    floater->canvas = sketch_render(&sketch);
    floater->area = area;
    floater->changed |= !title;
    if (title && !floater->sheet)
        open_sheet(floater, title);
    floater_present(floater);
}

void floater_light(struct floater *floater, struct rect area) {
    if (rect_equals(area, floater->lit))
        return;
    floater->lit = area;
    floater->changed |= !floater->sheet;
    floater_present(floater);
}

static void draw_at(const struct floater *floater, struct canvas *canvas, int x, int y) {
    canvas_lay(canvas, &floater->canvas, x, y);
    canvas_highlight(canvas, rect_moved(floater->lit, x, y), floater->sketch.font_size / 4);
}

void floater_present(const struct floater *floater) {
    SDL_Window *window = floater->sheet ? sheet_window(floater->sheet) : NULL;
    struct canvas target;
    if (!window || !canvas_of_surface(SDL_GetWindowSurface(window), &target))
        return;
    draw_at(floater, &target, 0, 0);
    sheet_present(floater->sheet, &(struct rect){0, 0, target.width, target.height}, 1);
}

void floater_draw(const struct floater *floater, struct canvas *canvas) {
    if (!floater->sheet)
        draw_at(floater, canvas, floater->area.x, floater->area.y);
}

struct rect floater_beside(struct rect anchor, int width, int height, struct rect bounds) {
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
