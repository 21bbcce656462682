#include "hud/overlay/panel.h"

#include <math.h>
#include <stdio.h>

#include "hud/config/label_colours.h"
#include "hud/live/wording.h"
#include "hud/paint/theme.h"
#include "hud/paint/widgets.h"

enum { LARGEST_FONT = 96 };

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

// Type grows with the evidence, and what passes a threshold is always at its heaviest.
static struct pen value_pen(const struct drawing *drawing, enum cell_kind kind,
                            const struct cell_text *text) {
    static const double shares[] = {0.8, 0.92, 1, 1};
    enum evidence evidence = text->passes_threshold ? EVIDENCE_SETTLED : text->evidence;
    double share = kind == CELL_NAME ? 0.85 : kind == CELL_HANDS ? 0.72 : shares[evidence];
    return pen_of(drawing, share, evidence >= EVIDENCE_SOME ? WEIGHT_BOLD : WEIGHT_REGULAR,
                  text->rgb);
}

// Wide enough for the third digit of a 100, which is rare and has no room of its own.
static int cell_gap(const struct drawing *drawing, const struct layout_row *row) {
    return em(drawing, row->compact ? 0.75 : 0.65);
}

static int label_gap(const struct drawing *drawing) {
    return em(drawing, 0.25);
}

static int margin(const struct drawing *drawing) {
    return em(drawing, 0.5);
}

static int value_width(const struct drawing *drawing, const struct layout *layout,
                       const struct layout_cell *cell) {
    static const char *const widest[CELL_STAT] = {[CELL_BIG_BLINDS] = "000" LAST_LEVEL_MARK,
                                                  [CELL_M] = "00" LAST_LEVEL_MARK,
                                                  [CELL_BOUNTY] = "0.00",
                                                  [CELL_COVERS] = "+00",
                                                  [CELL_NET] = "+00.00",
                                                  [CELL_WIN_RATE] = "+000",
                                                  [CELL_EV] = "+00.00"};
    const struct cell_style *style = &cell->style;
    struct cell_text text = {.evidence = cell->kind == CELL_STAT ? EVIDENCE_SETTLED : EVIDENCE_FEW};
    if (cell->kind == CELL_NAME)
        return em(drawing, 3.5); // at least; it gets all that its row has to spare
    if (cell->kind == CELL_HANDS)
        snprintf(text.value, sizeof text.value, "00/%d", MAX(layout->warn_below, 100));
    else if (cell->kind == CELL_STAT)
        snprintf(text.value, sizeof text.value, "%s%.*f", shows_estimate(cell) ? ESTIMATE_MARK : "",
                 style->decimals, cell->stat->ratio && style->decimals ? 0.0 : 80.0);
    else
        snprintf(text.value, sizeof text.value, "%s", widest[cell->kind]);
    bool sample = cell->kind == CELL_STAT && style->sample;
    return drawing_measure(drawing, value_pen(drawing, cell->kind, &text), text.value) +
           (sample ? drawing_measure(drawing, label_pen(drawing, layout), " (000)") : 0);
}

static bool is_heading(const struct layout_row *row) {
    for (int i = 0; i < row->count; i++)
        if (row->cells[i].kind == CELL_NAME || row->cells[i].kind == CELL_HANDS)
            return true;
    return false;
}

// Compact rows of statistics share their columns, and so do other rows that have as many cells.
static bool share_columns(const struct layout_row *a, const struct layout_row *b) {
    return a == b || (a->compact == b->compact && a->for_hero == b->for_hero &&
                      (a->compact ? !a->cells->stat == !b->cells->stat : a->count == b->count) &&
                      !is_heading(a) && !is_heading(b));
}

// A compact row's one label stands before its first cell.
static const char *label_at(const struct layout_row *row, int column) {
    return !row->compact ? row->cells[column].style.label : column == 0 ? row->label : "";
}

static int measure_row(const struct drawing *drawing, const struct snapshot *table, int row,
                       struct grid_cell *cells) {
    const struct layout *layout = &table->setup.layout;
    const struct layout_row *own = &layout->rows[row];
    int width = -cell_gap(drawing, own);
    for (int column = 0; column < own->count; column++) {
        int label = 0, value = 0;
        for (const struct layout_row *other = layout->rows;
             other < layout->rows + layout->row_count; other++) {
            if (!share_columns(own, other) || column >= other->count ||
                !cell_is_used(table, &other->cells[column]))
                continue;
            if (layout->labels && label_at(other, column)[0])
                label = MAX(label, drawing_measure(drawing, label_pen(drawing, layout),
                                                   label_at(other, column)) +
                                       (own->compact ? 2 : 1) * label_gap(drawing));
            value = MAX(value, value_width(drawing, layout, &other->cells[column]));
        }
        cells[column] = (struct grid_cell){.width = label + value, label};
        width += value ? label + value + cell_gap(drawing, own) : 0;
    }
    return width;
}

// Spare width goes to the name, or in a row without one, between the cells.
static void spread_row(const struct drawing *drawing, const struct layout_row *row, int spare,
                       int gaps, struct grid_cell *cells) {
    for (int i = 0; i < row->count; i++)
        if (row->cells[i].kind == CELL_NAME) {
            cells[i].width += spare;
            spare = 0;
        }
    for (int i = 0, x = margin(drawing); i < row->count; i++) {
        cells[i].x = x;
        x += cells[i].width ? cells[i].width + cell_gap(drawing, row) + spare / MAX(gaps, 1) : 0;
    }
}

// The hero's rows are left out of the width, which they would set for every panel.
void panel_measure(const struct panel_style *style, const struct snapshot *table,
                   struct panel_grid *grid) {
    const struct layout *layout = &table->setup.layout;
    struct drawing drawing = plate_drawing(style, layout);
    int widths[MAX_ROWS], width = 0, rows = 0;
    for (int row = 0; row < layout->row_count; row++) {
        widths[row] = measure_row(&drawing, table, row, grid->cells[row]);
        if (layout->rows[row].for_hero)
            continue;
        width = MAX(width, widths[row]);
        rows++;
    }
    grid->hero_width = width;
    for (int row = 0; row < layout->row_count; row++) {
        const struct layout_row *own = &layout->rows[row];
        int like = row; // the longest of those that it shares columns with
        for (int other = 0; other < layout->row_count; other++)
            if (share_columns(own, &layout->rows[other]) &&
                layout->rows[other].count > layout->rows[like].count)
                like = other;
        spread_row(&drawing, own, MAX(width - widths[like], 0), layout->rows[like].count - 1,
                   grid->cells[row]);
        grid->hero_width = MAX(grid->hero_width, widths[row]);
    }
    grid->row_height = em(&drawing, 1.22);
    grid->size = (struct size){width + 2 * margin(&drawing),
                               rows * grid->row_height + 2 * em(&drawing, 0.2)};
    grid->hero_width += 2 * margin(&drawing);
}

static bool shows_note(const struct snapshot *table, const struct seated_player *player) {
    return player->note[0] && table->setup.layout.notes;
}

struct size panel_size(const struct panel_grid *grid, const struct snapshot *table,
                       const struct seated_player *player) {
    const struct layout *layout = &table->setup.layout;
    struct size size = grid->size;
    if (player && shows_note(table, player))
        size.height += grid->row_height;
    for (int row = 0; player && is_hero(table, player) && row < layout->row_count; row++)
        if (layout->rows[row].for_hero)
            size = (struct size){grid->hero_width, size.height + grid->row_height};
    return size;
}

// One row, as it is being drawn.
struct line {
    struct drawing *drawing;
    const struct snapshot *table;
    bool of_hero;
    const struct layout_row *row;
    const struct grid_cell *cells;
    struct cell_text texts[MAX_COLUMNS];
    const char *position; // to go before the name, on a panel that is at no seat; or NULL
    struct rect area;
    int baseline;
};

static void add_value(const struct line *line, int column, int x) {
    struct drawing *drawing = line->drawing;
    const struct cell_text *text = &line->texts[column];
    struct pen pen = value_pen(drawing, line->row->cells[column].kind, text);
    int width = drawing_measure(drawing, pen, text->value), padding = em(drawing, 0.2);
    if (line->row->compact)
        x += (line->cells[column].width - line->cells[column].label_width - width) / 2;
    if (text->passes_threshold && !line->of_hero) // it is the opponents who must catch the eye
        drawing_box(
            drawing,
            (struct rect){x - padding, line->area.y, width + 2 * padding, line->area.height},
            padding, with_opacity(text->rgb, 24));
    x = drawing_text(drawing, pen, x, line->baseline, text->value);
    drawing_text(drawing, label_pen(drawing, &line->table->setup.layout), x, line->baseline,
                 text->sample);
}

// A slash beside counts such as 2/3 would be read as part of them, so such a row has bars.
static void add_separators(const struct line *line) {
    struct drawing *drawing = line->drawing;
    struct pen pen = pen_of(drawing, 0.85, WEIGHT_REGULAR, THEME_HAIRLINE);
    bool has_counts = false;
    for (int i = 0; i < line->row->count; i++)
        has_counts |= strchr(line->texts[i].value, '/') != NULL;
    for (int i = 1; i < line->row->count; i++) {
        int x = (line->cells[i - 1].x + line->cells[i - 1].width + line->cells[i].x) / 2,
            inset = em(drawing, 0.2);
        if (has_counts)
            drawing_box(drawing,
                        (struct rect){x, line->area.y + inset, 1, line->area.height - 2 * inset}, 0,
                        with_opacity(THEME_HAIRLINE, 70));
        else if (line->cells[i].width)
            drawing_text(drawing, pen, x - drawing_measure(drawing, pen, "/") / 2, line->baseline,
                         "/");
    }
}

// Returns where it begins. `next` is where the cell after it does.
static int add_cell(const struct line *line, int column, int next) {
    struct drawing *drawing = line->drawing;
    const struct layout *layout = &line->table->setup.layout;
    const struct cell_text *text = &line->texts[column];
    const struct grid_cell *cell = &line->cells[column];
    enum cell_kind kind = line->row->cells[column].kind;
    struct pen pen = value_pen(drawing, kind, text), label = label_pen(drawing, layout);
    if (kind == CELL_NAME) {
        struct pen accent = pen_of(drawing, 0.8, WEIGHT_BOLD, THEME_ACCENT);
        int x = line->position
                    ? drawing_text(drawing, accent, cell->x, line->baseline, line->position) +
                          label_gap(drawing)
                    : cell->x;
        drawing_text_within(drawing, pen, x, line->baseline, next - x - label_gap(drawing),
                            text->value);
    } else if (kind == CELL_HANDS) {
        int right = column + 1 < line->row->count ? cell->x + cell->width
                                                  : drawing->width - margin(drawing);
        int x = drawing_text_before(drawing, pen, right, line->baseline, text->value);
        label.rgb = layout->colours[COLOUR_NAME];
        return text->label[0] ? drawing_text_before(drawing, label, x - label_gap(drawing),
                                                    line->baseline, text->label)
                              : x;
    } else if (text->value[0]) {
        if (cell->label_width && line->row->compact)
            drawing_text(drawing, label, cell->x, line->baseline, text->label);
        else if (cell->label_width)
            drawing_text_before(drawing, label, cell->x + cell->label_width - label_gap(drawing),
                                line->baseline, text->label);
        add_value(line, column, cell->x + cell->label_width);
    }
    return text->value[0] ? cell->x : next;
}

static void word_row(struct line *line, const struct seated_player *player, int row) {
    const struct snapshot *table = line->table;
    struct seated_player unnoted = *player; // the note has a line of its own, and needs no mark
    if (shows_note(table, player))
        unnoted.note[0] = '\0';
    for (int column = 0; column < line->row->count; column++) {
        struct cell_text *text = &line->texts[column];
        cell_text_of(table, &unnoted, row, column, text);
        if (line->row->cells[column].kind == CELL_NAME && is_hero(table, player) &&
            table->setup.layout.hero_period.sitting)
            snprintf(text->value, sizeof text->value, "%s",
                     line->cells[column].width > em(line->drawing, 5) ? "This sitting" : "Sitting");
    }
    if (player->seat == UNSEATED)
        line->position = player->position[0] ? player->position : "Seat?";
    if (line->row->compact && line->row->cells[0].kind != CELL_HANDS) {
        line->texts[0].label[0] = '\0';
        write_label(&table->setup.rules, line->row->label, &line->texts[0]);
    }
}

static void add_row(struct line *line, int row) {
    struct drawing *drawing = line->drawing;
    int gap = cell_gap(drawing, line->row);
    for (int column = line->row->count, next = drawing->width; column-- > 0;) {
        const struct grid_cell *cell = &line->cells[column];
        next = add_cell(line, column, next);
        if (line->texts[column].value[0])
            drawing_hotspot(drawing,
                            (struct rect){cell->x - gap / 2, line->area.y, cell->width + gap,
                                          line->area.height},
                            TARGET_CELL, row * MAX_COLUMNS + column);
    }
    if (line->row->compact && !is_heading(line->row))
        add_separators(line);
}

struct drawing panel_drawing(const struct panel_style *style, const struct panel_grid *grid,
                             const struct snapshot *table, const struct seated_player *player) {
    const struct layout *layout = &table->setup.layout;
    struct drawing drawing = plate_drawing(style, layout);
    struct size size = panel_size(grid, table, player);
    drawing.width = size.width;
    drawing.height = size.height;
    struct line line = {&drawing, table, is_hero(table, player),
                        .area = {0, em(&drawing, 0.2), size.width, grid->row_height}};
    struct pen pen = pen_of(&drawing, 1, WEIGHT_BOLD, 0);
    uint32_t rgb;
    if (table->setup.rules.player_labels && label_rgb(player->label, &rgb)) {
        drawing_box(&drawing,
                    (struct rect){1, 1, size.width - 2, line.area.y + line.area.height - 1},
                    em(&drawing, 0.3), with_opacity(rgb, 30));
        drawing_box(
            &drawing,
            (struct rect){1, line.area.y, em(&drawing, 0.22), size.height - 2 * line.area.y}, 1,
            opaque(rgb));
    }
    for (int row = 0; row < layout->row_count; row++) {
        if (!shows_row(table, player, row))
            continue;
        line.row = &layout->rows[row];
        line.cells = grid->cells[row];
        line.baseline = baseline_in(line.area, pen);
        word_row(&line, player, row);
        add_row(&line, row);
        line.area.y += line.area.height;
    }
    if (shows_note(table, player)) {
        struct span note = span_of(player->note);
        pen = pen_of(&drawing, 0.8, WEIGHT_REGULAR, layout->colours[COLOUR_NAME]);
        drawing_rule(&drawing, margin(&drawing), line.area.y, size.width - 2 * margin(&drawing));
        note = span_take_line(&note);
        drawing_text_within(&drawing, pen, margin(&drawing), baseline_in(line.area, pen) + 1,
                            size.width - 2 * margin(&drawing),
                            phrase_of("%.*s", SPAN_ARGS(note)).text);
    }
    return drawing;
}
