// A picture as a list of strokes, with the places in it that answer to the mouse. It is laid out
// before its size is known, compared with the last one by a hash, and only then turned into pixels.
#pragma once

#include "core/base/buffer.h"
#include "hud/paint/fonts.h"

enum { USUAL_FONT = 13, SMALLEST_LEGIBLE = 8 }; // in pixels

struct pen {
    struct type type;
    uint32_t rgb;
};

// What `what` and `which` mean is up to whoever draws it.
struct hotspot {
    struct rect area;
    int what;
    int which;
};

// Set the first two fields, and zero the rest.
struct sketch {
    struct fonts *fonts;
    int font_size;
    int width, height; // for whoever lays it out to set

    colour plate; // behind it all
    bool smooth;  // round the plate's corners by their alpha; otherwise a window's shape does

    struct buffer strokes;
    struct hotspot *hotspots;
    size_t hotspot_count;
    size_t hotspot_capacity;
};

void sketch_destroy(struct sketch *sketch);

// Every length is a share of the font's size, so that a sketch looks the same at any scale.
int em(const struct sketch *sketch, double share);

struct pen pen_of(const struct sketch *sketch, double share, enum weight weight, uint32_t rgb);
int sketch_measure(const struct sketch *sketch, struct pen pen, const char *text);

// The baseline that centres a line of text in an area.
int baseline_in(struct rect area, struct pen pen);

// These return where the text ends.
int sketch_text(struct sketch *sketch, struct pen pen, int x, int baseline, const char *text);
int sketch_text_within(struct sketch *sketch, struct pen pen, int x, int baseline, int width,
                       const char *text);

// Returns where the text begins.
int sketch_text_before(struct sketch *sketch, struct pen pen, int right, int baseline,
                       const char *text);

// Wraps within the area's width, on at most `most_lines`, and returns the bottom of the last.
int sketch_paragraph(struct sketch *sketch, struct pen pen, struct rect area, int most_lines,
                     const char *text);
int line_height(struct pen pen);

void sketch_box(struct sketch *sketch, struct rect area, int radius, colour paint);
void sketch_hotspot(struct sketch *sketch, struct rect area, int what, int which);

// The last added of those at a point, or NULL.
const struct hotspot *sketch_hotspot_at(const struct sketch *sketch, int x, int y);

uint64_t sketch_hash(const struct sketch *sketch);
int sketch_corner_radius(const struct sketch *sketch);

// Paints the strokes alone, with the sketch's corner at x, y.
void sketch_draw(const struct sketch *sketch, struct canvas *canvas, int x, int y);

// The plate and the strokes, on a new canvas.
struct canvas sketch_render(const struct sketch *sketch);

// Lights an area up, as under the mouse.
void canvas_highlight(struct canvas *canvas, struct rect area, int radius);
