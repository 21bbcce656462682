#include "hud/overlay/canvas.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

struct canvas canvas_new(int width, int height) {
    return (struct canvas){allocate((size_t)width * (size_t)height, sizeof(uint32_t)), width,
                           height, width};
}

void canvas_destroy(struct canvas *canvas) {
    free(canvas->pixels);
    *canvas = (struct canvas){0};
}

static uint32_t *pixel_at(const struct canvas *canvas, int x, int y) {
    return canvas->pixels + (ptrdiff_t)y * canvas->stride + x;
}

static struct rect clip(const struct canvas *canvas, struct rect area) {
    return rect_overlap(area, (struct rect){0, 0, canvas->width, canvas->height});
}

static void blend(uint32_t *pixel, colour paint, uint32_t coverage) {
    uint32_t alpha = (paint >> 24) * coverage / 255;
    if (alpha == 0)
        return;
    uint32_t over = opaque(paint), result = 0;
    for (int shift = 0; shift < 32 && alpha < 255; shift += 8) {
        uint32_t mixed = (over >> shift & 255) * alpha + (*pixel >> shift & 255) * (255 - alpha);
        result |= (mixed + 127) / 255 << shift;
    }
    *pixel = alpha < 255 ? result : over;
}

// Of a pixel `column` and `row` in from a corner, from 0 to 255.
static uint32_t corner_coverage(int radius, int column, int row) {
    if (column >= radius || row >= radius)
        return 255;
    double across = radius - column - 0.5, down = radius - row - 0.5;
    double inside = radius - sqrt(across * across + down * down) + 0.5;
    return (uint32_t)(255 * MIN(MAX(inside, 0), 1));
}

int corner_inset(int radius, int row) {
    int column = 0;
    while (corner_coverage(radius, column, row) < 128)
        column++;
    return column;
}

void canvas_fill(struct canvas *canvas, struct rect area, int radius, colour paint) {
    struct rect visible = clip(canvas, area);
    radius = MIN(radius, MIN(area.width, area.height) / 2);
    for (int y = visible.y; y < visible.y + visible.height; y++) {
        int row = MIN(y - area.y, area.y + area.height - 1 - y);
        for (int x = visible.x; x < visible.x + visible.width; x++) {
            int column = MIN(x - area.x, area.x + area.width - 1 - x);
            blend(pixel_at(canvas, x, y), paint, corner_coverage(radius, column, row));
        }
    }
}

void canvas_stamp(struct canvas *canvas, const struct canvas *stencil, int x, int y, colour paint) {
    struct rect visible = clip(canvas, (struct rect){x, y, stencil->width, stencil->height});
    for (int row = visible.y; row < visible.y + visible.height; row++)
        for (int column = visible.x; column < visible.x + visible.width; column++)
            blend(pixel_at(canvas, column, row), paint,
                  *pixel_at(stencil, column - x, row - y) >> 24);
}

struct rect canvas_copy(struct canvas *canvas, const struct canvas *source, int x, int y) {
    struct rect visible = clip(canvas, (struct rect){x, y, source->width, source->height});
    for (int row = visible.y; row < visible.y + visible.height; row++)
        memcpy(pixel_at(canvas, visible.x, row), pixel_at(source, visible.x - x, row - y),
               (size_t)visible.width * sizeof(uint32_t));
    return visible;
}
