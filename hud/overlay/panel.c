#include "hud/overlay/panel.h"

#include <math.h>
#include <stdio.h>

enum { SMALLEST_USUAL_FONT = 10, LARGEST_FONT = 96 };

int panel_font_size(const struct layout *layout, double scale) {
    long size = lround(layout->font_size * (scale < 1 ? pow(scale, 0.4) : scale));
    return (int)MIN(MAX(size, MIN(SMALLEST_USUAL_FONT, layout->font_size)), LARGEST_FONT);
}

struct drawing plate_drawing(const struct panel_style *style, const struct layout *layout) {
    return (struct drawing){.fonts = style->fonts,
                            .font_size = style->font_size,
                            .plate = with_opacity(layout->colours[COLOUR_BACKGROUND],
                                                  style->translucent ? layout->opacity : 100),
                            .smooth = style->translucent};
}

static struct pen label_pen(const struct drawing *drawing, const struct layout *layout) {
    return pen_of(drawing, 0.76, WEIGHT_REGULAR, layout->colours[COLOUR_LABEL]);
}

static struct pen value_pen(const struct drawing *drawing, enum cell_kind kind, bool bold,
                            uint32_t rgb) {
    double share = kind == CELL_NAME ? 0.92 : kind == CELL_HANDS ? 0.85 : 1;
    return pen_of(drawing, share, bold ? WEIGHT_BOLD : WEIGHT_REGULAR, rgb);
}

// Wide enough for the third digit of a 100, which is rare and has no room of its own.
static int cell_gap(const struct drawing *drawing) {
    return em(drawing, 0.8);
}

static int label_gap(const struct drawing *drawing) {
    return em(drawing, 0.25);
}

static int margin(const struct drawing *drawing) {
    return em(drawing, 0.6);
}

static int value_width(const struct drawing *drawing, const struct layout *layout,
                       const struct layout_cell *cell) {
    const struct cell_style *style = &cell->style;
    struct pen pen = value_pen(drawing, cell->kind, cell->kind != CELL_HANDS, 0);
    char widest[32];
    if (cell->kind == CELL_NAME)
        return em(drawing, 4.5); // at least; it gets all that its row has to spare
    if (cell->kind == CELL_HANDS)
        snprintf(widest, sizeof widest, "%d/%d", MAX(layout->warn_below, 100),
                 MAX(layout->warn_below, 100));
    else if (cell->kind != CELL_STAT)
        snprintf(widest, sizeof widest, "00" LAST_LEVEL_MARK);
    else
        snprintf(widest, sizeof widest, "%s%.*f", shows_estimate(cell) ? ESTIMATE_MARK : "",
                 style->decimals, cell->stat->ratio && style->decimals ? 0.0 : 80.0);
    bool sample = cell->kind == CELL_STAT && style->sample;
    return drawing_measure(drawing, pen, widest) +
           (sample ? drawing_measure(drawing, label_pen(drawing, layout), " (000)") : 0);
}

static bool is_heading(const struct layout_row *row) {
    for (int i = 0; i < row->count; i++)
        if (row->cells[i].kind == CELL_NAME || row->cells[i].kind == CELL_HANDS)
            return true;
    return false;
}

// Rows of numbers that have as many cells share their columns.
static bool share_columns(const struct layout_row *a, const struct layout_row *b) {
    return a == b || (a->count == b->count && !is_heading(a) && !is_heading(b));
}

static int measure_row(const struct drawing *drawing, const struct layout *layout, int row,
                       struct grid_cell *cells) {
    const struct layout_row *own = &layout->rows[row];
    int width = cell_gap(drawing) * (own->count - 1);
    for (int column = 0; column < own->count; column++) {
        int label = 0, value = 0;
        for (const struct layout_row *other = layout->rows;
             other < layout->rows + layout->row_count; other++) {
            if (!share_columns(own, other))
                continue;
            const struct layout_cell *cell = &other->cells[column];
            if (layout->labels && cell->style.label[0])
                label = MAX(
                    label, drawing_measure(drawing, label_pen(drawing, layout), cell->style.label) +
                               label_gap(drawing));
            value = MAX(value, value_width(drawing, layout, cell));
        }
        cells[column] = (struct grid_cell){.area.width = label + value, .label_width = label};
        width += label + value;
    }
    return width;
}

// Spare width goes to the name, or in a row without one, between the cells.
static void spread_row(const struct drawing *drawing, const struct layout_row *row,
                       struct rect line, int spare, struct grid_cell *cells) {
    for (int i = 0; i < row->count; i++)
        if (row->cells[i].kind == CELL_NAME) {
            cells[i].area.width += spare;
            spare = 0;
        }
    for (int i = 0; i < row->count; i++) {
        line.width = cells[i].area.width;
        cells[i].area = line;
        line.x += line.width + cell_gap(drawing) + spare / MAX(row->count - 1, 1);
    }
}

void panel_measure(const struct panel_style *style, const struct layout *layout,
                   struct panel_grid *grid) {
    struct drawing drawing = plate_drawing(style, layout);
    int widths[MAX_ROWS], width = 0, top = em(&drawing, 0.2), height = em(&drawing, 1.3);
    for (int row = 0; row < layout->row_count; row++) {
        widths[row] = measure_row(&drawing, layout, row, grid->cells[row]);
        width = MAX(width, widths[row]);
    }
    for (int row = 0; row < layout->row_count; row++)
        spread_row(&drawing, &layout->rows[row],
                   (struct rect){margin(&drawing), top + row * height, 0, height},
                   width - widths[row], grid->cells[row]);
    grid->size = (struct size){width + 2 * margin(&drawing) + em(&drawing, 0.1),
                               layout->row_count * height + 2 * top};
}

static void add_hands(struct drawing *drawing, const struct cell_text *text, struct rect area,
                      int baseline) {
    struct pen pen = value_pen(drawing, CELL_HANDS, false, text->rgb);
    int right = area.x + area.width;
    int x = drawing_text_before(drawing, pen, right, baseline, text->value);
    if (text->role != COLOUR_WARNING)
        return;
    struct rect line = {x, baseline + em(drawing, 0.15), right - x, em(drawing, 0.1)};
    drawing_box(drawing, line, 0, with_opacity(text->rgb, 25));
    line.width = (int)MAX(line.width * text->progress, 1);
    drawing_box(drawing, line, 0, opaque(text->rgb));
}

static void add_cell(struct drawing *drawing, const struct snapshot *table, enum cell_kind kind,
                     const struct cell_text *text, const struct grid_cell *cell) {
    const struct layout *layout = &table->setup.layout;
    struct pen pen = value_pen(drawing, kind, text->bold, text->rgb);
    int x = cell->area.x,
        baseline = baseline_in(cell->area, value_pen(drawing, CELL_STAT, true, 0));
    if (kind == CELL_NAME) {
        drawing_text_within(drawing, pen, x, baseline, cell->area.width + em(drawing, 0.4),
                            text->value);
    } else if (kind == CELL_HANDS) {
        add_hands(drawing, text, cell->area, baseline);
    } else {
        if (cell->label_width)
            drawing_text_before(drawing, label_pen(drawing, layout),
                                x + cell->label_width - label_gap(drawing), baseline, text->label);
        x = drawing_text(drawing, pen, x + cell->label_width, baseline, text->value);
        drawing_text(drawing, label_pen(drawing, layout), x, baseline, text->sample);
    }
}

struct drawing panel_drawing(const struct panel_style *style, const struct panel_grid *grid,
                             const struct snapshot *table, const struct seated_player *player) {
    const struct layout *layout = &table->setup.layout;
    struct drawing drawing = plate_drawing(style, layout);
    drawing.width = grid->size.width;
    drawing.height = grid->size.height;
    for (int row = 0; row < layout->row_count; row++)
        for (int column = 0; column < layout->rows[row].count; column++) {
            const struct grid_cell *cell = &grid->cells[row][column];
            enum cell_kind kind = layout->rows[row].cells[column].kind;
            struct cell_text text;
            cell_text_of(table, player, row, column, &text);
            if (kind == CELL_NAME && is_hero(table, player) && layout->hero_period.sitting)
                snprintf(text.value, sizeof text.value, "%s",
                         cell->area.width > em(&drawing, 5.2) ? "This sitting" : "Sitting");
            add_cell(&drawing, table, kind, &text, cell);

            struct rect reach = cell->area;
            reach.x -= cell_gap(&drawing) / 2;
            reach.width += cell_gap(&drawing);
            drawing_hotspot(&drawing, reach, TARGET_CELL, row * MAX_COLUMNS + column);
        }
    return drawing;
}
