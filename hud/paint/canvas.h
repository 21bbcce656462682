// Pixels to paint on, in premultiplied ARGB. Drawing is clipped, and knows no window system.
#pragma once

#include <stdint.h>

#include "hud/base/rect.h"

// 0xAARRGGBB, not premultiplied.
typedef uint32_t colour;

static inline colour with_opacity(uint32_t rgb, int percent) {
    return (uint32_t)(percent * 255 / 100) << 24 | (rgb & 0xFFFFFF);
}

static inline colour opaque(uint32_t rgb) {
    return with_opacity(rgb, 100);
}

struct canvas {
    uint32_t *pixels;
    int width, height;
    int stride; // in pixels
};

// How much of each pixel is to be painted, from 0 to 255.
struct stencil {
    uint8_t *coverage;
    int width, height;
};

// Of a canvas's alpha. The caller frees the coverage.
struct stencil stencil_of(const struct canvas *canvas);

// Transparent to begin with.
struct canvas canvas_new(int width, int height);
void canvas_destroy(struct canvas *canvas);

// Paints over what is there. Corners of `radius` above 0 are rounded and smooth.
void canvas_fill(struct canvas *canvas, struct rect area, int radius, colour paint);

// Paints through `stencil`, placed with its corner at x, y.
void canvas_stamp(struct canvas *canvas, const struct stencil *stencil, int x, int y, colour paint);

// Paints `source` over what is there.
void canvas_lay(struct canvas *canvas, const struct canvas *source, int x, int y);

// Replaces pixels with those of `source`, and returns the area that was on the canvas.
struct rect canvas_copy(struct canvas *canvas, const struct canvas *source, int x, int y);

// How far a rounded corner cuts into a row, counted from the top or bottom edge.
int corner_inset(int radius, int row);
