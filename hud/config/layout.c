#include "hud/config/layout.h"

#include <stdlib.h>

#include "core/base/spelling.h"
#include "core/query/figures.h"
#include "hud/config/ini.h"

const char *const cell_words[] = {"name", "hands", "big_blinds", "m", NULL};

static const struct layout defaults = {
    .labels = true,
    .font_size = 13,
    .opacity = 92,
    .warn_below = CONVERGED_HANDS,
    .dim_below = SETTLED_OPPORTUNITIES,
    .cards_seconds = 6,
    .hero_period = {.sitting = true},
    .colours = {[COLOUR_BACKGROUND] = 0x14171C,
                [COLOUR_NAME] = 0xE8EAED,
                [COLOUR_LABEL] = 0x8F98A5,
                [COLOUR_VALUE] = 0xFFFFFF,
                [COLOUR_DIMMED] = 0xB4BCC7,
                [COLOUR_WARNING] = 0xF5B342},
};

struct span take_cell_word(struct span *words) {
    struct span word = span_first(*words, MIN(span_find(*words, " "), span_find(*words, "\t")));
    *words = span_trim(span_from(*words, word.size));
    return word;
}

void split_write_label(struct buffer *out, struct split split) {
    for (const struct split_word *word = NULL, *last = NULL; (word = split_next_word(&split, word));
         last = word)
        buffer_printf(out, "%c%s", last && last->part == word->part ? '+' : ' ', word->label);
}

static void label_cell(struct layout_cell *cell, const char *stem) {
    struct buffer label = {0};
    buffer_printf(&label, "%s", stem);
    split_write_label(&label, cell->split);
    span_copy(span_trim(buffer_span(&label)), cell->style.label, sizeof cell->style.label);
    buffer_destroy(&label);
}

// `others` are more words that would have been right.
static bool fail_unknown(struct span word, const char *const *others, struct error *error) {
    struct spelling spelling = {.typed = word};
    for (const struct statistic *stat = stat_next(NULL); stat; stat = stat_next(stat))
        spelling_offer(&spelling, stat->id);
    spelling_offer_all(&spelling, cell_words);
    spelling_offer_all(&spelling, others);
    return fail_with(error, "\"%.*s\" is not known; the nearest is \"%s\"", SPAN_ARGS(word),
                     spelling.nearest);
}

static bool read_cell(struct span word, const char *const *others, struct layout_cell *cell,
                      struct error *error) {
    static const char *const labels[CELL_STAT] = {"", "", "BB", "M"};
    *cell = (struct layout_cell){0};
    while (cell->kind < CELL_STAT && !span_is(word, cell_words[cell->kind]))
        cell->kind++;
    if (cell->kind < CELL_STAT) {
        label_cell(cell, labels[cell->kind]);
        return true;
    }
    struct span id = span_first(word, span_find(word, "."));
    struct stat_cell counted;
    if (!stat_find(id))
        return fail_unknown(id, others, error);
    if (!stat_cell_parse(word, &counted, error))
        return false;
    cell->stat = counted.stat;
    cell->split = counted.split;
    cell->style.decimals = cell->stat->decimals - 1;
    label_cell(cell, cell->stat->label);
    return true;
}

static bool read_row(const struct ini_field *field, const char *text, void *value,
                     struct error *error) {
    (void)field;
    struct layout *layout = value;
    if (layout->row_count == MAX_ROWS)
        return fail_with(error, "a panel has at most %d rows", MAX_ROWS);
    struct layout_row *row = &layout->rows[layout->row_count++];
    for (struct span words = span_of(text); words.size;) {
        if (row->count == MAX_COLUMNS)
            return fail_with(error, "a row has at most %d cells", MAX_COLUMNS);
        if (!read_cell(take_cell_word(&words), cell_words, &row->cells[row->count++], error))
            return false;
    }
    return row->count > 0 || fail_with(error, "the row has no cells");
}

static bool read_period(const struct ini_field *field, const char *text, void *value,
                        struct error *error) {
    enum { MOST_DAYS = 3650 };
    (void)field;
    struct period *period = value;
    struct span rest = span_of(text);
    *period = (struct period){.sitting = span_is(rest, "sitting")};
    return period->sitting || span_is(rest, "all") ||
           (span_to_int(take_cell_word(&rest), 1, MOST_DAYS, &period->days) &&
            (span_is(rest, "days") || span_is(rest, "day"))) ||
           fail_with(error, "\"%s\" is not \"all\", \"sitting\" or a time such as \"30 days\"",
                     text);
}

static bool add_threshold(struct thresholds *list, struct threshold added, struct error *error) {
    int place = 0;
    while (place < list->count && list->items[place].at < added.at)
        place++;
    if (place < list->count && list->items[place].at == added.at)
        return list->items[place].rgb == added.rgb ||
               fail_with(error, "%g is given twice, with two colours; keep one", (double)added.at);
    if (list->count == MAX_THRESHOLDS)
        return fail_with(error, "a cell has at most %d of these", MAX_THRESHOLDS);
    memmove(&list->items[place + 1], &list->items[place],
            (size_t)(list->count++ - place) * sizeof added);
    // By member, as snapshots are compared by their bytes, padding and all.
    list->items[place].given = true;
    list->items[place].at = added.at;
    list->items[place].rgb = added.rgb;
    return true;
}

static bool read_threshold(const struct ini_field *field, const char *text, void *value,
                           struct error *error) {
    char *end;
    struct threshold threshold = {.given = true, .at = strtof(text, &end)};
    if (end == text || *end != ' ' || !(threshold.at >= 0))
        return fail_with(error, "expected a number and a colour, such as 40 #7ee0a1");
    return ini_colour(field, end + strspn(end, " "), &threshold.rgb, error) &&
           add_threshold(value, threshold, error);
}

static bool read_own_colour(const struct ini_field *field, const char *text, void *value,
                            struct error *error) {
    struct threshold *between = value;
    between->given = true;
    return ini_colour(field, text, &between->rgb, error);
}

static const char *const value_words[] = {"raw", "estimate", NULL};

#define AT(member) .offset = offsetof(struct layout, member)

static const struct ini_field layout_fields[] = {
    {"panel", "row", read_row, .offset = 0, .adds_up = true},
    {"panel", "labels", ini_yes_no, AT(labels)},
    {"panel", "value", ini_choice, AT(value), .words = value_words},
    {"panel", "sample", ini_yes_no, AT(sample)},
    {"panel", "font_size", ini_number, AT(font_size), SMALLEST_TYPE, LARGEST_TYPE},
    {"panel", "opacity", ini_number, AT(opacity), 0, 100},
    {"panel", "warn_below", ini_number, AT(warn_below), 0, 1000000},
    {"panel", "dim_below", ini_number, AT(dim_below), 0, 1000000},
    {"panel", "cards_seconds", ini_number, AT(cards_seconds), 0, 60},
    {"panel", "scope", ini_choice, AT(breadth),
     .words = WORDS("table", "all_sizes", "all_formats", "room")},
    {"panel", "period", read_period, AT(period)},
    {"panel", "hero_period", read_period, AT(hero_period)},
    {"colours", "background", ini_colour, AT(colours[COLOUR_BACKGROUND])},
    {"colours", "name", ini_colour, AT(colours[COLOUR_NAME])},
    {"colours", "label", ini_colour, AT(colours[COLOUR_LABEL])},
    {"colours", "value", ini_colour, AT(colours[COLOUR_VALUE])},
    {"colours", "dimmed", ini_colour, AT(colours[COLOUR_DIMMED])},
    {"colours", "warning", ini_colour, AT(colours[COLOUR_WARNING])},
    {0},
};

#define IN_STYLE(member) .offset = offsetof(struct cell_style, member)

static const struct ini_field style_fields[] = {
    {NULL, "label", ini_text, IN_STYLE(label), .highest = LABEL_SIZE},
    {NULL, "decimals", ini_number, IN_STYLE(decimals), 0, 2},
    {NULL, "value", ini_choice, IN_STYLE(value), .words = value_words},
    {NULL, "sample", ini_yes_no, IN_STYLE(sample)},
    {NULL, "colour", read_own_colour, IN_STYLE(between)},
    {NULL, "below", read_threshold, IN_STYLE(below), .adds_up = true},
    {NULL, "above", read_threshold, IN_STYLE(above), .adds_up = true},
    {0},
};

// The file is read three times, so that the more particular section wins wherever it stands.
enum pass { PASS_PANEL, PASS_WHOLE_STATISTICS, PASS_SPLITS, PASSES };

struct parsing {
    struct layout *layout;
    enum pass pass;
};

static bool restyle(struct layout_cell *cell, const struct layout_cell *named, enum pass pass,
                    const struct ini_entry *entry, struct error *error) {
    static const struct split whole;
    bool names_whole = memcmp(&named->split, &whole, sizeof whole) == 0;
    bool names_this = memcmp(&named->split, &cell->split, sizeof whole) == 0;
    if (cell->kind != named->kind || cell->stat != named->stat ||
        !(pass == PASS_SPLITS ? names_this && !names_whole : names_whole))
        return true;
    // A split's own thresholds replace those of its whole statistic.
    if (pass == PASS_SPLITS && !entry->earlier_line && strcmp(entry->key, "below") == 0)
        cell->style.below.count = 0;
    if (pass == PASS_SPLITS && !entry->earlier_line && strcmp(entry->key, "above") == 0)
        cell->style.above.count = 0;
    if (!ini_read_field(style_fields, &cell->style, entry, error))
        return false;
    if (!names_this && strcmp(entry->key, "label") == 0)
        label_cell(cell, entry->value);
    return true;
}

static bool read_entry(void *context, const struct ini_entry *entry, struct error *error) {
    const struct parsing *parsing = context;
    const char *const *sections = WORDS("panel", "colours");
    struct layout *layout = parsing->layout;
    struct span section = span_of(entry->section);
    if (section.size == 0 || span_is(section, sections[0]) || span_is(section, sections[1]))
        return parsing->pass != PASS_PANEL || ini_read_field(layout_fields, layout, entry, error);

    struct layout_cell named;
    if (!read_cell(section, sections, &named, error) ||
        !ini_read_field(style_fields, &named.style, entry, error))
        return false;
    for (int row = 0; row < layout->row_count && parsing->pass != PASS_PANEL; row++)
        for (int column = 0; column < layout->rows[row].count; column++)
            if (!restyle(&layout->rows[row].cells[column], &named, parsing->pass, entry, error))
                return false;
    return true;
}

static void pass_styles_down(struct layout *layout) {
    for (int row = 0; row < layout->row_count; row++)
        for (int column = 0; column < layout->rows[row].count; column++) {
            layout->rows[row].cells[column].style.value = layout->value;
            layout->rows[row].cells[column].style.sample = layout->sample;
        }
}

bool layout_parse(struct layout *layout, struct span text, const char *path, struct error *error) {
    *layout = defaults;
    for (enum pass pass = 0; pass < PASSES; pass++) {
        if (!ini_scan(text, path, read_entry, &(struct parsing){layout, pass}, error))
            return false;
        if (pass == PASS_PANEL)
            pass_styles_down(layout);
    }
    return layout->row_count > 0 || fail_with(error, "%s: [panel] has no row", path);
}
