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
struct drawing {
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

void drawing_destroy(struct drawing *drawing);

// Every length is a share of the font's size, so that a drawing looks the same at any scale.
int em(const struct drawing *drawing, double share);

struct pen pen_of(const struct drawing *drawing, double share, enum weight weight, uint32_t rgb);
int drawing_measure(const struct drawing *drawing, struct pen pen, const char *text);

// The baseline that centres a line of text in an area.
int baseline_in(struct rect area, struct pen pen);

// These return where the text ends.
int drawing_text(struct drawing *drawing, struct pen pen, int x, int baseline, const char *text);
int drawing_text_within(struct drawing *drawing, struct pen pen, int x, int baseline, int width,
                        const char *text);

// Returns where the text begins.
int drawing_text_before(struct drawing *drawing, struct pen pen, int right, int baseline,
                        const char *text);

// Wraps within the area's width, on at most `most_lines`, and returns the bottom of the last.
int drawing_paragraph(struct drawing *drawing, struct pen pen, struct rect area, int most_lines,
                      const char *text);
int line_height(struct pen pen);

void drawing_box(struct drawing *drawing, struct rect area, int radius, colour paint);
void drawing_hotspot(struct drawing *drawing, struct rect area, int what, int which);

// The last added of those at a point, or NULL.
const struct hotspot *drawing_hotspot_at(const struct drawing *drawing, int x, int y);

uint64_t drawing_hash(const struct drawing *drawing);
int drawing_corner_radius(const struct drawing *drawing);

// Paints the strokes alone, with the drawing's corner at x, y.
void drawing_draw(const struct drawing *drawing, struct canvas *canvas, int x, int y);

// The plate and the strokes, on a new canvas.
struct canvas drawing_render(const struct drawing *drawing);

// Lights an area up, as under the mouse.
void canvas_highlight(struct canvas *canvas, struct rect area, int radius);
