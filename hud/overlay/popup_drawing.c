// A popup's heading, its tabs and its grids.
#include <inttypes.h>

#include "hud/live/panel_text.h"
#include "hud/live/wording.h"
#include "hud/overlay/popup_internal.h"
#include "hud/paint/theme.h"
#include "hud/paint/widgets.h"

static const double row_height = 1.45, footer_height = 3.1, margin = 0.6;

struct rect page_take_line(const struct page *page, double height) {
    struct rect line = {page->left, page->drawing->height, page->width, em(page->drawing, height)};
    page->drawing->height += line.height;
    return line;
}

void page_add_words(const struct page *page, uint32_t rgb, int most_lines, const char *text) {
    struct drawing *drawing = page->drawing;
    drawing->height = drawing_paragraph(drawing, pen_of(drawing, 0.92, WEIGHT_REGULAR, rgb),
                                        (struct rect){page->left, drawing->height, page->width, 0},
                                        most_lines, text);
}

static void add_header(const struct page *page) {
    struct drawing *drawing = page->drawing;
    const struct popup *popup = page->popup;
    const struct player_data *data = popup->data;
    struct rect line = page_take_line(page, 2.1);
    int right = drawing_button(drawing, (struct button){"Close", .what = POPUP_CLOSE},
                               line.x + line.width, line.y);
    if (data)
        right = drawing_button(
            drawing,
            (struct button){data->player.note[0] ? "Edit note" : "Add note", .what = POPUP_NOTE},
            right, line.y);
    if (popup_chosen_hand(popup) || (popup->hands && popup->listing.hands.cell.stat))
        right = drawing_button(drawing, (struct button){"Back", POPUP_BACK, .primary = true}, right,
                               line.y);
    struct pen name = pen_of(drawing, 1.3, WEIGHT_BOLD, THEME_BRIGHT),
               soft = pen_of(drawing, 0.92, WEIGHT_REGULAR, THEME_SOFT);
    int baseline = baseline_in(line, name);
    int x = drawing_text_within(drawing, name, line.x, baseline, line.width / 3,
                                data ? data->player.name : page->table->table) +
            em(drawing, 0.8);
    if (!data) {
        drawing_text(drawing, soft, x, baseline, "The last hands");
        return;
    }
    uint32_t hands = data->counters.hands;
    drawing_text_within(
        drawing, soft, x, baseline, right - x,
        phrase_of("%s  ·  %" PRIu32 " hand%s, %" PRIu32 " this sitting",
                  scope_phrase(page->table, data->player.size, (struct period){0}).text, hands,
                  plural(hands), data->sitting.hands)
            .text);
    page_add_words(page, THEME_ACCENT, 2, data->player.note);
    page_add_words(page, THEME_BAD, 2, data->fault.message);
}

static void add_tabs(const struct page *page) {
    const struct popup_layout *layout = &page->popup->data->popup;
    struct drawing *drawing = page->drawing;
    struct rect tab = page_take_line(page, 2);
    int padding = em(drawing, 0.55), bar = em(drawing, 0.15);
    for (int i = 0; i < (int)layout->tab_count; i++, tab.x += tab.width) {
        bool open = i == popup_open_tab(page->popup);
        struct pen pen = pen_of(drawing, 0.92, WEIGHT_REGULAR, open ? THEME_BRIGHT : THEME_FAINT);
        int width = drawing_measure(drawing, pen, layout->tabs[i].name) + 2 * padding;
        if (i && tab.x + width > page->left + page->width)
            tab = page_take_line(page, 2);
        tab.width = width;
        drawing_text(drawing, pen, tab.x + padding, baseline_in(tab, pen), layout->tabs[i].name);
        if (open)
            drawing_box(drawing, (struct rect){tab.x, tab.y + tab.height - bar, tab.width, bar}, 0,
                        opaque(THEME_ACCENT));
        drawing_hotspot(drawing, tab, POPUP_TAB, i);
    }
    drawing_rule(drawing, page->left, page_take_line(page, 0.25).y, page->width);
}

static struct rect column_area(const struct page *page, struct rect line, int column, int count) {
    int names = em(page->drawing, 11.5), width = (line.width - names) / MAX(count, 7);
    return (struct rect){line.x + names + column * width, line.y, width, line.height};
}

static struct pair pair_of(const struct player_data *data, const struct popup_column *column) {
    return counters_pair(column->sitting ? &data->sitting : &data->counters, column->cell);
}

// The opportunities are small and in brackets, so that they are not read as more of the value.
static void add_figure(const struct page *page, struct rect area, const struct statistic *stat,
                       struct pair pair) {
    static const uint32_t colours[] = {THEME_FAINT, THEME_SOFT, THEME_TEXT, THEME_BRIGHT};
    struct drawing *drawing = page->drawing;
    uint32_t sample = stat_sample(stat, pair);
    enum evidence evidence = evidence_of(stat, pair, &page->table->setup.layout);
    struct pen pen = pen_of(drawing, evidence == EVIDENCE_COUNTS ? 0.85 : 1,
                            evidence >= EVIDENCE_SOME ? WEIGHT_BOLD : WEIGHT_REGULAR,
                            sample ? colours[evidence] : THEME_HAIRLINE);
    int baseline = baseline_in(area, pen), spine = area.x + area.width * 9 / 20;
    drawing_text_before(drawing, pen, spine, baseline,
                        stat_format_or_counts(stat, pair, MIN(stat->decimals - 1, 1)).text);
    if (evidence != EVIDENCE_COUNTS)
        drawing_text(drawing, pen_of(drawing, 0.7, WEIGHT_REGULAR, THEME_FAINT),
                     spine + em(drawing, 0.2), baseline,
                     phrase_of("(%" PRIu32 "%s)", sample < 1000 ? sample : sample / 1000,
                               sample < 1000 ? "" : "k")
                         .text);
}

static void add_line(const struct page *page, const struct popup_line *line) {
    struct drawing *drawing = page->drawing;
    const struct player_data *data = page->popup->data;
    struct rect area = page_take_line(page, row_height);
    struct pen pen = line->is_heading ? pen_of(drawing, 0.77, WEIGHT_BOLD, THEME_ACCENT)
                                      : pen_of(drawing, 0.92, WEIGHT_REGULAR, THEME_TEXT);
    int index = (int)(line - data->popup.lines);
    if (!line->is_heading && index % 2)
        drawing_box(drawing, area, 0, with_opacity(THEME_BRIGHT, 3));
    drawing_text_within(drawing, pen, area.x, baseline_in(area, pen), em(drawing, 11.5),
                        line->name);
    for (int i = 0; i < line->count; i++) {
        const struct popup_column *column = &line->columns[i];
        struct rect cell = column_area(page, area, i, line->count);
        if (line->is_heading) {
            drawing_text(
                drawing, pen,
                cell.x + (cell.width * 9 / 10 - drawing_measure(drawing, pen, column->heading)) / 2,
                baseline_in(area, pen), column->heading);
        } else if (column->cell.stat) {
            add_figure(page, cell, column->cell.stat, pair_of(data, column));
            drawing_hotspot(drawing, cell, POPUP_CELL, index * MAX_POPUP_COLUMNS + i);
        }
    }
}

static void tell_pointed(const struct page *page, const struct popup_column *column) {
    const struct player_data *data = page->popup->data;
    const struct statistic *stat = column->cell.stat;
    struct figure figure = {pair_of(data, column), .estimate = -1};
    double estimate;
    if (stat_estimate(&data->priors, column->cell, figure.pair, &estimate))
        figure.estimate = (float)estimate;
    page_add_words(page, THEME_BRIGHT, 1,
                   phrase_of("%s%s:  %s  ·  %s", cell_title(column->cell).text,
                             column->sitting ? ", this sitting" : "",
                             counts_phrase(stat, figure.pair).text,
                             certainty_phrase(stat, figure).text)
                       .text);
    page_add_words(page, THEME_SOFT, 1,
                   stat->opportunity_text[0]
                       ? phrase_of("%s: %s.", stat->opportunity_text, stat->action_text).text
                       : stat->about);
}

// Always two lines tall, so that the popup keeps its size under the mouse.
static void add_footer(struct page page, int number, int pages) {
    struct drawing *drawing = page.drawing;
    const struct player_data *data = page.popup->data;
    int pointed = page.popup->pointed, bottom = drawing->height + em(drawing, footer_height);
    drawing_rule(drawing, page.left, page_take_line(&page, 0.4).y + em(drawing, 0.15), page.width);
    if (pages > 1)
        page.width =
            drawing_button(drawing,
                           (struct button){phrase_of("%d of %d  ›", number + 1, pages).text,
                                           POPUP_PAGE, .which = (number + 1) % pages},
                           page.left + page.width, drawing->height + em(drawing, 0.3)) -
            page.left;
    const struct popup_line *line =
        pointed != NOBODY && (size_t)pointed / MAX_POPUP_COLUMNS < data->popup.line_count
            ? &data->popup.lines[pointed / MAX_POPUP_COLUMNS]
            : NULL;
    if (line && !line->is_heading && line->columns[pointed % MAX_POPUP_COLUMNS].cell.stat) {
        tell_pointed(&page, &line->columns[pointed % MAX_POPUP_COLUMNS]);
    } else {
        page_add_words(&page, THEME_SOFT, 1,
                       warning_phrase(&page.table->setup.layout, data->counters.hands).text);
        page_add_words(&page, THEME_FAINT, 1,
                       "Percentages, with opportunities in brackets. Point at one for its "
                       "interval; click for its hands.");
    }
    drawing->height = bottom;
}

// A page after the first begins with the headings that are in force.
static void add_grids(const struct page *page, int most_height) {
    const struct popup_layout *layout = &page->popup->data->popup;
    const struct popup_line *first = layout->lines, *end = first + layout->line_count,
                            *heading = NULL;
    int tab = popup_open_tab(page->popup);
    while (first < end && first->tab < tab)
        first++;
    while (end > first && end[-1].tab > tab)
        end--;
    int room = (most_height - page->drawing->height - em(page->drawing, footer_height + margin)) /
               em(page->drawing, row_height);
    int count = (int)(end - first), each = count <= room ? MAX(count, 1) : MAX(room - 1, 2);
    int pages = MAX((count + each - 1) / each, 1), number = MIN(page->popup->page, pages - 1);
    int top = page->drawing->height;
    for (int i = 0; i < MIN((number + 1) * each, count); i++) {
        if (i == number * each && heading && !first[i].is_heading)
            add_line(page, heading);
        heading = first[i].is_heading ? &first[i] : heading;
        if (i >= number * each)
            add_line(page, &first[i]);
    }
    if (pages > 1) // so that the button stays under the mouse
        page->drawing->height = top + (each + 1) * em(page->drawing, row_height);
    add_footer(*page, number, pages);
}

void popup_drawing(const struct popup *popup, const struct snapshot *table, int most_height,
                   struct drawing *drawing) {
    if (!popup->data && !popup->hands)
        return;
    struct page page = {popup, table, drawing, em(drawing, 1), em(drawing, popup->hands ? 66 : 56)};
    drawing->width = page.width + 2 * page.left;
    page_take_line(&page, margin);
    add_header(&page);
    if (popup->data)
        add_tabs(&page);
    if (popup->hands)
        page_add_hands(&page);
    else
        add_grids(&page, most_height);
    page_take_line(&page, margin);
}
