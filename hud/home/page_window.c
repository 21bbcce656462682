#include "hud/home/page_window.h"

#include <math.h>

enum { SCROLL_LINES = 4 };

bool page_open(struct page_window *page, const char *title, int width, int height,
               struct error *error) {
    double font_size = USUAL_FONT * page->scale;
    page->window = window_new(title, (int)(width * font_size), (int)(height * font_size), error);
    return page->window != NULL;
}

void page_close(struct page_window *page) {
    if (page->window)
        SDL_DestroyWindow(page->window);
    drawing_destroy(&page->drawing);
    *page = (struct page_window){.fonts = page->fonts, .scale = page->scale};
}

struct drawing page_blank(const struct page_window *page) {
    struct drawing drawing = {
        .fonts = page->fonts,
        .font_size = (int)lround(USUAL_FONT * page->scale * window_density(page->window))};
    SDL_GL_GetDrawableSize(page->window, &drawing.width, &drawing.height);
    return drawing;
}

static void paint(struct page_window *page) {
    struct canvas canvas;
    if (!window_canvas(page->window, &canvas))
        return;
    page->scroll = MAX(MIN(page->scroll, page->drawing.height - canvas.height), 0);
    drawing_draw(&page->drawing, &canvas, 0, -page->scroll);
    canvas_highlight(&canvas, rect_moved(page->hovered.area, 0, -page->scroll),
                     drawing_corner_radius(&page->drawing));
    window_scroll_bar(&canvas, page->scroll, page->drawing.height);
    SDL_UpdateWindowSurface(page->window);
}

void page_show(struct page_window *page, struct drawing drawing) {
    bool changed = drawing_hash(&drawing) != drawing_hash(&page->drawing);
    drawing_destroy(&page->drawing);
    page->drawing = drawing;
    const struct rect *lit = &page->hovered.area;
    const struct hotspot *still = drawing_hotspot_at(&drawing, lit->x, lit->y);
    if (!still || !rect_equals(still->area, *lit))
        page->hovered = (struct hotspot){0};
    if (changed)
        paint(page);
}

struct hotspot page_handle(struct page_window *page, const SDL_Event *event) {
    struct hotspot before = page->hovered;
    bool scrolled = event->type == SDL_MOUSEWHEEL;
    int x, y;
    if (scrolled)
        page->scroll -= event->wheel.y * SCROLL_LINES * page->drawing.font_size;
    if (scrolled || is_window_event(event, SDL_WINDOWEVENT_LEAVE))
        page->hovered = (struct hotspot){0};
    if (event_point(event, &x, &y)) {
        const struct hotspot *under = drawing_hotspot_at(&page->drawing, x, y + page->scroll);
        page->hovered = under ? *under : (struct hotspot){0};
    }
    if (scrolled || needs_repaint(event) || !rect_equals(before.area, page->hovered.area))
        paint(page);
    return is_click(event) ? page->hovered : (struct hotspot){0};
}
