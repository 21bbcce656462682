#include "hud/paint/drawing.h"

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

static_assert(sizeof(struct stroke) == 8 * sizeof(int), "strokes are hashed, so have no padding");

void drawing_destroy(struct drawing *drawing) {
    buffer_destroy(&drawing->strokes);
    free(drawing->hotspots);
    *drawing = (struct drawing){0};
}

int em(const struct drawing *drawing, double share) {
    return (int)MAX(lround(drawing->font_size * share), 1);
}

struct pen pen_of(const struct drawing *drawing, double share, enum weight weight, uint32_t rgb) {
    int size = MAX(em(drawing, share), MIN(SMALLEST_LEGIBLE, drawing->font_size));
    return (struct pen){{size, weight}, rgb};
}

int drawing_measure(const struct drawing *drawing, struct pen pen, const char *text) {
    return text_width(drawing->fonts, pen.type, text);
}

int baseline_in(struct rect area, struct pen pen) {
    return area.y + (int)lround((area.height + pen.type.size * 0.73) / 2);
}

int line_height(struct pen pen) {
    return (int)lround(pen.type.size * 1.42);
}

static void add_stroke(struct drawing *drawing, struct stroke stroke, const char *text) {
    buffer_add(&drawing->strokes, (struct span){(const char *)&stroke, sizeof stroke});
    buffer_add(&drawing->strokes, (struct span){text, strlen(text) + 1});
}

int drawing_text(struct drawing *drawing, struct pen pen, int x, int baseline, const char *text) {
    add_stroke(drawing, (struct stroke){{x, baseline, 0, 0}, 0, pen.type, opaque(pen.rgb)}, text);
    return x + drawing_measure(drawing, pen, text);
}

static int add_shortened(struct drawing *drawing, struct pen pen, int x, int baseline, int width,
                         struct span text) {
    struct buffer printable = {0};
    utf8_add_printable(&printable, text);
    buffer_string(&printable);
    text_shorten(drawing->fonts, pen.type, printable.data, width);
    int end = drawing_text(drawing, pen, x, baseline, printable.data);
    buffer_destroy(&printable);
    return end;
}

int drawing_text_within(struct drawing *drawing, struct pen pen, int x, int baseline, int width,
                        const char *text) {
    return add_shortened(drawing, pen, x, baseline, width, span_of(text));
}

int drawing_text_before(struct drawing *drawing, struct pen pen, int right, int baseline,
                        const char *text) {
    int x = right - drawing_measure(drawing, pen, text);
    drawing_text(drawing, pen, x, baseline, text);
    return x;
}

int drawing_paragraph(struct drawing *drawing, struct pen pen, struct rect area, int most_lines,
                      const char *text) {
    area.height = line_height(pen);
    for (struct span rest = span_of(text); rest.size && most_lines-- > 0; area.y += area.height) {
        struct span line = text_take_line(drawing->fonts, pen.type, &rest, area.width);
        bool cut = most_lines == 0 && rest.size;
        char *shown = string_format("%.*s%s", SPAN_ARGS(span_trim(line)), cut ? " …" : "");
        add_shortened(drawing, pen, area.x, baseline_in(area, pen), area.width, span_of(shown));
        free(shown);
    }
    return area.y;
}

void drawing_box(struct drawing *drawing, struct rect area, int radius, colour paint) {
    add_stroke(drawing, (struct stroke){.area = area, .radius = radius, .paint = paint}, "");
}

void drawing_hotspot(struct drawing *drawing, struct rect area, int what, int which) {
    drawing->hotspots = array_grow(drawing->hotspots, &drawing->hotspot_capacity,
                                   drawing->hotspot_count + 1, sizeof *drawing->hotspots);
    drawing->hotspots[drawing->hotspot_count++] = (struct hotspot){area, what, which};
}

const struct hotspot *drawing_hotspot_at(const struct drawing *drawing, int x, int y) {
    for (size_t i = drawing->hotspot_count; i-- > 0;)
        if (rect_holds(drawing->hotspots[i].area, x, y))
            return &drawing->hotspots[i];
    return NULL;
}

uint64_t drawing_hash(const struct drawing *drawing) {
    uint32_t plate[] = {(uint32_t)drawing->width, (uint32_t)drawing->height, drawing->plate,
                        drawing->smooth};
    struct span strokes = buffer_span(&drawing->strokes);
    return XXH3_64bits_withSeed(strokes.data, strokes.size, XXH3_64bits(plate, sizeof plate));
}

int drawing_corner_radius(const struct drawing *drawing) {
    return em(drawing, 0.4);
}

void drawing_draw(const struct drawing *drawing, struct canvas *canvas, int x, int y) {
    for (struct span rest = {drawing->strokes.data, drawing->strokes.size}; rest.size;) {
        struct stroke stroke;
        memcpy(&stroke, rest.data, sizeof stroke);
        const char *text = rest.data + sizeof stroke;
        rest = span_from(rest, sizeof stroke + strlen(text) + 1);
        struct rect at = rect_moved(stroke.area, x, y);
        if (text[0])
            text_draw(drawing->fonts, stroke.type, text, canvas, at.x, at.y, stroke.paint);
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

struct canvas drawing_render(const struct drawing *drawing) {
    assert(drawing->width > 0 && drawing->height > 0);
    struct canvas canvas = canvas_new(drawing->width, drawing->height);
    int radius = drawing_corner_radius(drawing);
    canvas_fill(&canvas, (struct rect){0, 0, canvas.width, canvas.height},
                drawing->smooth ? radius : 0, drawing->plate);
    draw_rim(&canvas, radius, with_opacity(0xFFFFFF, (int)(drawing->plate >> 24) / 18));
    drawing_draw(drawing, &canvas, 0, 0);
    return canvas;
}

void canvas_highlight(struct canvas *canvas, struct rect area, int radius) {
    canvas_fill(canvas, area, radius, with_opacity(0xFFFFFF, 11));
}
