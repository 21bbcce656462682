#include "hud/overlay/popup.h"

#include <inttypes.h>

#include "core/query/figures.h"
#include "hud/live/wording.h"
#include "hud/paint/theme.h"
#include "hud/paint/widgets.h"

// This sitting's total is drawn as one more column.
enum { SITTING = MOST_TABLE_COLUMNS, CELLS_PER_ROW };

// A popup is written from the top down, and its height so far is the drawing's.
struct page {
    const struct popup *popup;
    const struct popup_data *popup_data;
    const struct snapshot *table;
    struct drawing *drawing;
    int left, width;
    int tab;
};

static struct rect take_line(const struct page *page, double height) {
    struct rect line = {page->left, page->drawing->height, page->width, em(page->drawing, height)};
    page->drawing->height += line.height;
    return line;
}

static void add_words(const struct page *page, uint32_t rgb, int most_lines, const char *text) {
    struct drawing *drawing = page->drawing;
    drawing->height = drawing_paragraph(drawing, pen_of(drawing, 0.92, WEIGHT_REGULAR, rgb),
                                        (struct rect){page->left, drawing->height, page->width, 0},
                                        most_lines, text);
}

static void add_header(const struct page *page) {
    struct drawing *drawing = page->drawing;
    const struct popup_data *popup_data = page->popup_data;
    struct rect line = take_line(page, 2.1);
    int right = drawing_button(drawing, (struct button){"Close", .what = POPUP_CLOSE},
                               line.x + line.width, line.y);
    right = drawing_button(
        drawing,
        (struct button){popup_data->note[0] ? "Edit note" : "Add note", .what = POPUP_NOTE}, right,
        line.y);
    struct pen name = pen_of(drawing, 1.4, WEIGHT_BOLD, THEME_BRIGHT);
    drawing_text_within(drawing, name, line.x, baseline_in(line, name), right - line.x,
                        popup_data->name);
    add_words(page, THEME_SOFT, 1,
              phrase_of("%s  ·  %" PRIu32 " hand%s in all, %" PRIu32 " this sitting",
                        scope_phrase(page->table, (struct period){0}).text, popup_data->hands,
                        plural(popup_data->hands), popup_data->sitting_hands)
                  .text);
    add_words(page, THEME_WARNING, 1,
              warning_phrase(&page->table->setup.layout, popup_data->hands).text);
    add_words(page, THEME_ACCENT, 3, popup_data->note);
    take_line(page, 0.3);
}

static void add_tabs(const struct page *page) {
    const char *const *names = page->popup_data->tabs;
    struct drawing *drawing = page->drawing;
    struct rect tab = take_line(page, 2.1);
    int padding = em(drawing, 0.8), bottom = tab.y + tab.height, bar = em(drawing, 0.15);
    drawing_rule(drawing, tab.x, bottom - 1, tab.width);
    for (int i = 0; i < page->popup_data->tab_count; i++, tab.x += tab.width) {
        bool open = i == page->tab;
        struct pen pen = pen_of(drawing, 1, WEIGHT_REGULAR, open ? THEME_BRIGHT : THEME_FAINT);
        tab.width = drawing_measure(drawing, pen, names[i]) + 2 * padding;
        drawing_text(drawing, pen, tab.x + padding, baseline_in(tab, pen), names[i]);
        if (open)
            drawing_box(drawing, (struct rect){tab.x, bottom - bar, tab.width, bar}, 0,
                        opaque(THEME_ACCENT));
        drawing_hotspot(drawing, tab, POPUP_TAB, i);
    }
    take_line(page, 0.3);
}

static int column_count(const struct stat_table *table) {
    int count = 0;
    while (stat_table_columns(table)[count].heading)
        count++;
    return count;
}

// The sitting stands next to the total.
static struct rect cell_area(const struct page *page, const struct stat_table *table,
                             struct rect line, int column) {
    int names = em(page->drawing, 12), width = (line.width - names) / (column_count(table) + 1);
    int place = column == SITTING ? 1 : column ? column + 1 : 0;
    return (struct rect){line.x + names + place * width, line.y, width, line.height};
}

// Values end, and their samples begin, on this line through the cell.
static int spine_of(struct rect cell) {
    return cell.x + cell.width / 2;
}

static void add_headings(const struct page *page, const struct stat_table *table) {
    struct drawing *drawing = page->drawing;
    struct rect line = take_line(page, 1.6);
    for (int column = 0; column < CELLS_PER_ROW; column++) {
        if (column != SITTING && column >= column_count(table))
            continue;
        const char *text = column == SITTING ? "SITTING"
                           : column          ? stat_table_columns(table)[column].heading
                                             : "ALL TIME";
        struct pen pen = pen_of(drawing, 0.77, WEIGHT_BOLD,
                                column == 0 || column == SITTING ? THEME_ACCENT : THEME_FAINT);
        int spine = spine_of(cell_area(page, table, line, column));
        drawing_text(drawing, pen, spine - drawing_measure(drawing, pen, text) / 2,
                     baseline_in(line, pen), text);
    }
}

static bool cell_at(const struct popup_data_row *row, int column, struct stat_cell *cell,
                    struct figure *figure) {
    if (column != SITTING && column >= column_count(row->table))
        return false;
    *figure = column == SITTING ? row->sitting : row->figures[column];
    return stat_table_cell(row->row,
                           &stat_table_columns(row->table)[column == SITTING ? 0 : column], cell);
}

static void add_figure(const struct page *page, struct rect area, const struct statistic *stat,
                       struct pair pair) {
    struct drawing *drawing = page->drawing;
    uint32_t sample = stat_sample(stat, pair);
    bool settled = sample && sample >= (uint32_t)page->table->setup.layout.dim_below;
    struct pen pen = pen_of(drawing, 1, settled ? WEIGHT_BOLD : WEIGHT_REGULAR,
                            settled  ? THEME_BRIGHT
                            : sample ? THEME_SOFT
                                     : THEME_HAIRLINE);
    int baseline = baseline_in(area, pen), spine = spine_of(area);
    drawing_text_before(drawing, pen, spine, baseline,
                        stat_format(stat, pair, MIN(stat->decimals - 1, 1)).text);
    if (sample)
        drawing_text(drawing, pen_of(drawing, 0.7, WEIGHT_REGULAR, THEME_FAINT),
                     spine + em(drawing, 0.33), baseline,
                     sample < 10000 ? phrase_of("%" PRIu32, sample).text
                                    : phrase_of("%" PRIu32 "k", sample / 1000).text);
}

static void add_row(const struct page *page, int index) {
    struct drawing *drawing = page->drawing;
    const struct popup_data_row *row = &page->popup_data->rows[index];
    struct rect line = take_line(page, 1.5);
    struct rect totals = cell_area(page, row->table, line, 0);
    totals.width *= 2;
    drawing_box(drawing, totals, 0, with_opacity(THEME_BRIGHT, 4));
    if (row->row == row->table->rows)
        drawing_rule(drawing, line.x, line.y, line.width);
    struct pen pen = pen_of(drawing, 0.92, WEIGHT_REGULAR, THEME_TEXT);
    drawing_text(drawing, pen, line.x, baseline_in(line, pen), row->row->name);
    for (int column = 0; column < CELLS_PER_ROW; column++) {
        struct stat_cell cell;
        struct figure figure;
        if (!cell_at(row, column, &cell, &figure))
            continue;
        struct rect area = cell_area(page, row->table, line, column);
        add_figure(page, area, cell.stat, figure.pair);
        drawing_hotspot(drawing, area, POPUP_CELL, index * CELLS_PER_ROW + column);
    }
}

// Always two lines tall, so that the popup keeps its size under the mouse.
static void add_footer(const struct page *page) {
    struct drawing *drawing = page->drawing;
    int pointed = page->popup->pointed, column = pointed % CELLS_PER_ROW;
    drawing_rule(drawing, page->left, take_line(page, 0.5).y, page->width);
    int bottom = drawing->height + em(drawing, 2.7);
    struct stat_cell cell;
    struct figure figure;
    if (pointed != NOBODY &&
        cell_at(&page->popup_data->rows[pointed / CELLS_PER_ROW], column, &cell, &figure)) {
        add_words(page, THEME_BRIGHT, 1,
                  phrase_of("%s%s:  %" PRIu32 " / %" PRIu32 "  ·  %s", cell_title(cell).text,
                            column == SITTING ? ", this sitting" : "", figure.pair.actions,
                            figure.pair.opportunities, certainty_phrase(cell.stat, figure).text)
                      .text);
        add_words(page, THEME_SOFT, 1,
                  phrase_of("%s: %s.", cell.stat->opportunity_text, cell.stat->action_text).text);
    } else {
        add_words(page, THEME_FAINT, 2,
                  phrase_of("Percentages, each with its opportunities; bold from %d of them.\n"
                            "Point at one for its interval, estimate and definition.",
                            page->table->setup.layout.dim_below)
                      .text);
    }
    drawing->height = bottom;
}

static void add_tables(const struct page *page) {
    const struct stat_table *above = NULL;
    for (int i = 0; i < page->popup_data->row_count; i++) {
        const struct stat_table *table = page->popup_data->rows[i].table;
        if (page->popup_data->rows[i].tab != page->tab)
            continue;
        if (!above || table->by_street != above->by_street)
            add_headings(page, table);
        above = table;
        add_row(page, i);
    }
    add_footer(page);
}

static void add_showdown(const struct page *page, const struct past_showdown *showdown) {
    struct drawing *drawing = page->drawing;
    struct rect line = take_line(page, 2.2);
    struct pen pen = pen_of(drawing, 0.92, WEIGHT_REGULAR, THEME_TEXT);
    int height = em(drawing, 1.5), top = line.y + (line.height - height) / 2;
    int baseline = baseline_in(line, pen), gap = em(drawing, 1.2);
    drawing_heading(drawing, line.x, baseline, position_name(showdown->position));
    int x = drawing_cards(drawing, &showdown->hole, line.x + em(drawing, 2.8), top, height) + gap;
    x = drawing_text(drawing, pen_of(drawing, 0.85, WEIGHT_REGULAR, THEME_FAINT), x, baseline,
                     "on");
    x = drawing_cards(drawing, &showdown->board, x + gap, top, height) + gap;
    uint32_t rgb = showdown->in_doubt ? THEME_SOFT : showdown->net < 0 ? THEME_BAD : THEME_GOOD;
    struct phrase net = phrase_of("%+.1f bb", showdown->net);
    int right =
        drawing_text_before(drawing, pen_of(drawing, 1, WEIGHT_BOLD, rgb), line.x + line.width,
                            baseline, showdown->in_doubt ? "in doubt" : net.text);
    drawing_text_within(drawing, pen, x, baseline, right - x - gap, showdown->actions);
}

static void add_showdowns(const struct page *page) {
    const struct popup_data *popup_data = page->popup_data;
    for (int i = 0; i < popup_data->showdown_count; i++)
        add_showdown(page, &popup_data->showdowns[i]);
    take_line(page, 0.4);
    add_words(page, THEME_FAINT, 1,
              !page->table->setup.rules.past_cards ? "This room's rules do not allow past cards."
              : popup_data->showdown_count
                  ? "The latest first, with the player's actions by street."
                  : "No cards have been shown down yet.");
}

void popup_drawing(const struct popup *popup, const struct snapshot *table,
                   struct drawing *drawing) {
    struct page page = {popup,
                        popup->popup_data,
                        table,
                        drawing,
                        em(drawing, 1.1),
                        em(drawing, 56),
                        popup->tab < popup->popup_data->tab_count ? popup->tab : 0};
    drawing->width = page.width + 2 * page.left;
    take_line(&page, 0.8);
    add_header(&page);
    add_tabs(&page);
    if (page.tab == SHOWDOWNS_TAB)
        add_showdowns(&page);
    else
        add_tables(&page);
    take_line(&page, 0.7);
}

bool popup_point_at(struct popup *popup, const struct hotspot *hotspot) {
    int before = popup->pointed;
    popup->pointed = hotspot->what == POPUP_CELL ? hotspot->which : NOBODY;
    return popup->pointed != before;
}
