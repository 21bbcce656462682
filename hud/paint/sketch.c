#include "hud/paint/sketch.h"

#include <math.h>
#include <stdlib.h>
#include <xxhash.h>

#include "core/base/text.h"

// Followed in the list by its text and a NUL. A box has no text.
struct stroke {
    struct rect area; // of text, only the start of the baseline
    int radius;
    struct type type;
    colour paint;
};

void sketch_destroy(struct sketch *sketch) {
    buffer_destroy(&sketch->strokes);
    free(sketch->hotspots);
    *sketch = (struct sketch){0};
}

int em(const struct sketch *sketch, double share) {
    return (int)MAX(lround(sketch->font_size * share), 1);
}

struct pen pen_of(const struct sketch *sketch, double share, enum weight weight, uint32_t rgb) {
    int size = MAX(em(sketch, share), MIN(SMALLEST_LEGIBLE, sketch->font_size));
    return (struct pen){{size, weight}, rgb};
}

int sketch_measure(const struct sketch *sketch, struct pen pen, const char *text) {
    return text_width(sketch->fonts, pen.type, text);
}

int baseline_in(struct rect area, struct pen pen) {
    return area.y + (int)lround((area.height + pen.type.size * 0.73) / 2);
}

int line_height(struct pen pen) {
    return (int)lround(pen.type.size * 1.42);
}

static void add_stroke(struct sketch *sketch, struct stroke stroke, const char *text) {
    buffer_add(&sketch->strokes, (struct span){(const char *)&stroke, sizeof stroke});
    buffer_add(&sketch->strokes, (struct span){text, strlen(text) + 1});
}

int sketch_text(struct sketch *sketch, struct pen pen, int x, int baseline, const char *text) {
    add_stroke(sketch, (struct stroke){{x, baseline, 0, 0}, 0, pen.type, opaque(pen.rgb)}, text);
    return x + sketch_measure(sketch, pen, text);
}

static int add_shortened(struct sketch *sketch, struct pen pen, int x, int baseline, int width,
                         struct span text) {
    struct buffer printable = {0};
    utf8_add_printable(&printable, text);
    buffer_string(&printable);
    text_shorten(sketch->fonts, pen.type, printable.data, width);
    int end = sketch_text(sketch, pen, x, baseline, printable.data);
    buffer_destroy(&printable);
    return end;
}

int sketch_text_within(struct sketch *sketch, struct pen pen, int x, int baseline, int width,
                       const char *text) {
    return add_shortened(sketch, pen, x, baseline, width, span_of(text));
}

int sketch_text_before(struct sketch *sketch, struct pen pen, int right, int baseline,
                       const char *text) {
    int x = right - sketch_measure(sketch, pen, text);
    sketch_text(sketch, pen, x, baseline, text);
    return x;
}

int sketch_paragraph(struct sketch *sketch, struct pen pen, struct rect area, int most_lines,
                     const char *text) {
    area.height = line_height(pen);
    for (struct span rest = span_of(text); rest.size && most_lines-- > 0; area.y += area.height) {
        struct span line = text_take_line(sketch->fonts, pen.type, &rest, area.width);
        bool cut = most_lines == 0 && rest.size;
        char *shown = string_format("%.*s%s", SPAN_ARGS(span_trim(line)), cut ? " …" : "");
        add_shortened(sketch, pen, area.x, baseline_in(area, pen), area.width, span_of(shown));
        free(shown);
    }
    return area.y;
}

void sketch_box(struct sketch *sketch, struct rect area, int radius, colour paint) {
    add_stroke(sketch, (struct stroke){.area = area, .radius = radius, .paint = paint}, "");
}

void sketch_hotspot(struct sketch *sketch, struct rect area, int what, int which) {
    sketch->hotspots = grow(sketch->hotspots, &sketch->hotspot_capacity, sketch->hotspot_count + 1,
                            sizeof *sketch->hotspots);
    sketch->hotspots[sketch->hotspot_count++] = (struct hotspot){area, what, which};
}

const struct hotspot *sketch_hotspot_at(const struct sketch *sketch, int x, int y) {
    for (size_t i = sketch->hotspot_count; i-- > 0;)
        if (rect_holds(sketch->hotspots[i].area, x, y))
            return &sketch->hotspots[i];
    return NULL;
}

uint64_t sketch_hash(const struct sketch *sketch) {
    uint32_t plate[] = {(uint32_t)sketch->width, (uint32_t)sketch->height, sketch->plate,
                        sketch->smooth};
    struct span strokes = buffer_span(&sketch->strokes);
    return XXH3_64bits_withSeed(strokes.data, strokes.size, XXH3_64bits(plate, sizeof plate));
}

int sketch_corner_radius(const struct sketch *sketch) {
    return em(sketch, 0.4);
}

void sketch_draw(const struct sketch *sketch, struct canvas *canvas, int x, int y) {
    for (struct span rest = {sketch->strokes.data, sketch->strokes.size}; rest.size;) {
        struct stroke stroke;
        memcpy(&stroke, rest.data, sizeof stroke);
        const char *text = rest.data + sizeof stroke;
        rest = span_from(rest, sizeof stroke + strlen(text) + 1);
        struct rect at = rect_moved(stroke.area, x, y);
        if (text[0])
            text_draw(sketch->fonts, stroke.type, text, canvas, at.x, at.y, stroke.paint);
        else
            canvas_fill(canvas, at, stroke.radius, stroke.paint);
    }
}

// A faint rim keeps a dark plate distinct on a dark table.
static void draw_rim(struct canvas *canvas, int radius, colour rim) {
    int width = canvas->width;
    for (int y = 0; y < canvas->height; y++) {
        int row = MIN(y, canvas->height - 1 - y);
        int from = corner_inset(radius, row);
        int to = row == 0 ? (width + 1) / 2 : MAX(corner_inset(radius, row - 1), from + 1);
        canvas_fill(canvas, (struct rect){from, y, to - from, 1}, 0, rim);
        canvas_fill(canvas, (struct rect){MAX(width - to, to), y, MIN(to, width - to) - from, 1}, 0,
                    rim);
    }
}

struct canvas sketch_render(const struct sketch *sketch) {
    struct canvas canvas = canvas_new(sketch->width, sketch->height);
    int radius = sketch_corner_radius(sketch);
    canvas_fill(&canvas, (struct rect){0, 0, canvas.width, canvas.height},
                sketch->smooth ? radius : 0, sketch->plate);
    draw_rim(&canvas, radius, with_opacity(0xFFFFFF, (int)(sketch->plate >> 24) / 18));
    sketch_draw(sketch, &canvas, 0, 0);
    return canvas;
}

void canvas_highlight(struct canvas *canvas, struct rect area, int radius) {
    canvas_fill(canvas, area, radius, with_opacity(0xFFFFFF, 11));
}
