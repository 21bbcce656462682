#include "hud/overlay/panel.h"

#include <math.h>

enum { SMALLEST_FONT = 9, LARGEST_FONT = 96 };

struct measured_cell {
    enum cell_kind kind;
    struct cell_text text;
    struct type type; // of the value
    int label_width;  // with the space after it
    int width;
};

struct measured_row {
    int count;
    struct measured_cell cells[MAX_COLUMNS];
    int width;
};

int panel_font_size(const struct layout *layout, double scale) {
    long size = lround(layout->font_size * (scale < 1 ? pow(scale, 0.6) : scale));
    return (int)MIN(MAX(size, MIN(SMALLEST_FONT, layout->font_size)), LARGEST_FONT);
}

// Every length is a share of the font's size, so that a panel looks the same at any scale.
static int em(const struct panel_style *style, double share) {
    return (int)MAX(lround(style->font_size * share), 1);
}

int panel_corner_radius(const struct panel_style *style) {
    return em(style, 0.35);
}

static struct type label_type(const struct panel_style *style) {
    return (struct type){MAX(em(style, 0.76), MIN(8, style->font_size)), WEIGHT_REGULAR};
}

static colour colour_of(const struct panel_style *style, enum colour_role role) {
    return opaque(style->layout->colours[role]);
}

// A statistic keeps room for two digits, so that its neighbours stay put as it changes.
static int usual_value_width(const struct panel_style *style, const struct layout_cell *cell) {
    static const char *const widest[] = {"00", "00.0", "00.00"};
    return text_width(style->fonts, (struct type){style->font_size, WEIGHT_BOLD},
                      widest[style->layout->styles[cell->stat->code].decimals]);
}

static void measure_cell(const struct panel_style *style, const struct layout_cell *cell,
                         const struct seated_player *player, struct measured_cell *out) {
    *out = (struct measured_cell){.kind = cell->kind};
    cell_text_of(style->layout, cell, player, &out->text);
    if (cell->kind == CELL_NAME) {
        out->type = (struct type){em(style, 0.92), WEIGHT_REGULAR};
        out->width = em(style, 5); // at least; the name gets all that its row has to spare
    } else if (cell->kind == CELL_HANDS) {
        out->type = (struct type){em(style, 0.84), WEIGHT_REGULAR};
        out->width = text_width(style->fonts, out->type, out->text.value);
    } else {
        bool dimmed = out->text.colour == COLOUR_DIMMED;
        out->type = (struct type){style->font_size, dimmed ? WEIGHT_REGULAR : WEIGHT_BOLD};
        if (out->text.label[0])
            out->label_width =
                text_width(style->fonts, label_type(style), out->text.label) + em(style, 0.22);
        int value_width = text_width(style->fonts, out->type, out->text.value);
        out->width = out->label_width + MAX(value_width, usual_value_width(style, cell));
    }
}

static int cell_gap(const struct panel_style *style) {
    return em(style, 0.65);
}

static void measure_row(const struct panel_style *style, const struct layout_row *row,
                        const struct seated_player *player, struct measured_row *out) {
    out->count = row->count;
    out->width = cell_gap(style) * (row->count - 1);
    for (int i = 0; i < row->count; i++) {
        measure_cell(style, &row->cells[i], player, &out->cells[i]);
        out->width += out->cells[i].width;
    }
}

static void paint_progress(const struct panel_style *style, struct canvas *canvas, struct rect line,
                           double progress) {
    colour amber = colour_of(style, COLOUR_WARNING);
    canvas_fill(canvas, line, 0, with_opacity(amber, 25));
    line.width = (int)MAX(line.width * progress, 1);
    canvas_fill(canvas, line, 0, amber);
}

static void paint_cell(const struct panel_style *style, struct measured_cell *cell,
                       struct canvas *canvas, int x, int baseline) {
    struct cell_text *text = &cell->text;
    if (cell->kind == CELL_NAME)
        text_shorten(style->fonts, cell->type, text->value, cell->width);
    if (text->colour == COLOUR_WARNING) {
        baseline -= em(style, 0.08);
        paint_progress(style, canvas,
                       (struct rect){x, baseline + em(style, 0.2), cell->width, em(style, 0.12)},
                       text->progress);
    }
    text_draw(style->fonts, label_type(style), text->label, canvas, x, baseline,
              colour_of(style, COLOUR_LABEL));
    text_draw(style->fonts, cell->type, text->value, canvas, x + cell->label_width, baseline,
              colour_of(style, text->colour));
}

// Spare width goes to the name, or in a row without one, between the cells.
static void paint_row(const struct panel_style *style, struct measured_row *row,
                      struct canvas *canvas, int x, int baseline, int width) {
    int spare = width - row->width;
    for (int i = 0; i < row->count; i++)
        if (row->cells[i].kind == CELL_NAME) {
            row->cells[i].width += spare;
            spare = 0;
        }
    for (int i = 0; i < row->count; i++) {
        paint_cell(style, &row->cells[i], canvas, x, baseline);
        x += row->cells[i].width + cell_gap(style) + spare / MAX(row->count - 1, 1);
    }
}

// The faint rim keeps a dark panel distinct on a dark table. Without a compositor the corners are
// cut by the window's shape, and a smoothed edge would show as black.
static struct canvas paint_plate(const struct panel_style *style, int width, int height) {
    struct canvas canvas = canvas_new(width, height);
    colour background = style->layout->colours[COLOUR_BACKGROUND];
    int opacity = style->translucent ? style->layout->opacity : 100;
    int radius = panel_corner_radius(style);
    canvas_fill(&canvas, (struct rect){0, 0, width, height}, style->translucent ? radius : 0,
                with_opacity(background, opacity));
    colour rim = with_opacity(style->layout->colours[COLOUR_LABEL], opacity / 4);
    for (int y = 0; y < height; y++) {
        int row = MIN(y, height - 1 - y);
        int from = corner_inset(radius, row);
        int to = row == 0 ? (width + 1) / 2 : MAX(corner_inset(radius, row - 1), from + 1);
        canvas_fill(&canvas, (struct rect){from, y, to - from, 1}, 0, rim);
        canvas_fill(&canvas, (struct rect){MAX(width - to, to), y, MIN(to, width - to) - from, 1},
                    0, rim);
    }
    return canvas;
}

struct canvas panel_paint(const struct panel_style *style, const struct seated_player *player) {
    const struct layout *layout = style->layout;
    struct measured_row rows[MAX_ROWS];
    int width = 0;
    for (int i = 0; i < layout->row_count; i++) {
        measure_row(style, &layout->rows[i], player, &rows[i]);
        width = MAX(width, rows[i].width);
    }

    int margin = em(style, 0.5), line_height = em(style, 1.35), top = em(style, 0.2);
    struct canvas canvas =
        paint_plate(style, width + 2 * margin, layout->row_count * line_height + 2 * top);
    for (int i = 0; i < layout->row_count; i++)
        paint_row(style, &rows[i], &canvas, margin, top + i * line_height + style->font_size,
                  width);
    return canvas;
}

struct canvas note_paint(const struct panel_style *style, const char *text) {
    struct type type = {em(style, 0.88), WEIGHT_REGULAR};
    int margin = em(style, 0.6);
    struct canvas canvas =
        paint_plate(style, text_width(style->fonts, type, text) + 2 * margin, em(style, 1.6));
    text_draw(style->fonts, type, text, &canvas, margin, em(style, 1.1),
              colour_of(style, COLOUR_DIMMED));
    return canvas;
}
