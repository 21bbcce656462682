#include "hud/paint/canvas.h"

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

// All four channels times `share` / 255, two at a time.
static uint32_t scale_pixel(uint32_t pixel, uint32_t share) {
    uint32_t even = (pixel & 0xFF00FF) * share + 0x800080;
    uint32_t odd = (pixel >> 8 & 0xFF00FF) * share + 0x800080;
    return ((even + (even >> 8 & 0xFF00FF)) >> 8 & 0xFF00FF) |
           ((odd + (odd >> 8 & 0xFF00FF)) & 0xFF00FF00);
}

static void lay_over(uint32_t *pixel, uint32_t premultiplied) {
    *pixel = premultiplied + scale_pixel(*pixel, 255 - (premultiplied >> 24));
}

static uint32_t premultiply(colour paint) {
    return scale_pixel(paint | 0xFF000000, paint >> 24);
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
    uint32_t ink = premultiply(paint);
    radius = MIN(radius, MIN(area.width, area.height) / 2);
    for (int y = visible.y; y < visible.y + visible.height; y++) {
        int row = MIN(y - area.y, area.y + area.height - 1 - y);
        uint32_t *pixel = pixel_at(canvas, visible.x, y);
        for (int x = visible.x; x < visible.x + visible.width; x++, pixel++) {
            int column = MIN(x - area.x, area.x + area.width - 1 - x);
            if (row < radius && column < radius)
                lay_over(pixel, scale_pixel(ink, corner_coverage(radius, column, row)));
            else if (*pixel == 0 || ink >> 24 == 255)
                *pixel = ink;
            else
                lay_over(pixel, ink);
        }
    }
}

struct stencil stencil_of(const struct canvas *canvas) {
    struct stencil stencil = {allocate((size_t)canvas->width, (size_t)canvas->height),
                              canvas->width, canvas->height};
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            stencil.coverage[y * stencil.width + x] = (uint8_t)(*pixel_at(canvas, x, y) >> 24);
    return stencil;
}

void canvas_stamp(struct canvas *canvas, const struct stencil *stencil, int x, int y,
                  colour paint) {
    struct rect visible = clip(canvas, (struct rect){x, y, stencil->width, stencil->height});
    uint32_t ink = premultiply(paint);
    for (int row = visible.y; row < visible.y + visible.height; row++)
        for (int column = visible.x; column < visible.x + visible.width; column++) {
            uint32_t coverage = stencil->coverage[(row - y) * stencil->width + column - x];
            if (coverage)
                lay_over(pixel_at(canvas, column, row), scale_pixel(ink, coverage));
        }
}

void canvas_lay(struct canvas *canvas, const struct canvas *source, int x, int y) {
    struct rect visible = clip(canvas, (struct rect){x, y, source->width, source->height});
    for (int row = visible.y; row < visible.y + visible.height; row++)
        for (int column = visible.x; column < visible.x + visible.width; column++)
            lay_over(pixel_at(canvas, column, row), *pixel_at(source, column - x, row - y));
}

struct rect canvas_copy(struct canvas *canvas, const struct canvas *source, int x, int y) {
    struct rect visible = clip(canvas, (struct rect){x, y, source->width, source->height});
    for (int row = visible.y; row < visible.y + visible.height; row++)
        memcpy(pixel_at(canvas, visible.x, row), pixel_at(source, visible.x - x, row - y),
               (size_t)visible.width * sizeof(uint32_t));
    return visible;
}
