#include "hud/config/layout.h"

#include <stdlib.h>

#include "core/base/spelling.h"
#include "core/query/figures.h"
#include "hud/config/ini.h"

const struct plain_cell plain_cells[CELL_STAT] = {
    {"name", "", "Name", ""},
    {"hands", "", "Hands", ""},
    {"big_blinds", "BB", "Big blinds", "The stack after the last hand, in big blinds."},
    {"m", "M", "M", "The stack after the last hand, in rounds of blinds and antes."},
    {"bounty", "KO", "Bounty",
     "As the last hand began. A + follows it if they may have added to it in that hand."},
    {"covers", "Cov", "Who covers whom",
     "Their stack less yours, in big blinds: with a + they cover you. Your own panel has the rank "
     "of your stack."},
    {"net", "Net", "Your net",
     "This sitting, at all this room's tables of this format and money. Tournament chips are in "
     "big blinds."},
    {"bb_per_100", "/100", "Your BB/100", "Big blinds won in each 100 hands of this sitting."},
    {"ev", "EV", "Your all-in EV", "This sitting's net, with each two-way all-in at its average."},
};

static const struct layout defaults = {
    .labels = true,
    .notes = true,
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
                [COLOUR_WARNING] = 0x7A8391,
                [COLOUR_HIGH] = 0xFF9A3D,
                [COLOUR_LOW] = 0x56B4F5},
};

struct span take_row_label(struct span *words) {
    size_t colon = span_find_last(*words, ":");
    struct span label = span_first(*words, colon == SPAN_NONE ? 0 : colon + 1);
    *words = span_trim(span_from(*words, label.size));
    return label;
}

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
    for (enum cell_kind kind = 0; kind < CELL_STAT; kind++)
        spelling_offer(&spelling, plain_cells[kind].word);
    spelling_offer_all(&spelling, others);
    return fail_with(error, "\"%.*s\" is not known; the nearest is \"%s\"", SPAN_ARGS(word),
                     spelling.nearest);
}

static bool read_cell(struct span word, const char *const *others, struct layout_cell *cell,
                      struct error *error) {
    *cell = (struct layout_cell){0};
    while (cell->kind < CELL_STAT && !span_is(word, plain_cells[cell->kind].word))
        cell->kind++;
    if (cell->kind < CELL_STAT) {
        label_cell(cell, plain_cells[cell->kind].label);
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
    struct layout *layout = value;
    if (layout->row_count == MAX_ROWS)
        return fail_with(error, "a panel has at most %d rows", MAX_ROWS);
    struct layout_row *row = &layout->rows[layout->row_count++];
    struct span words = span_of(text), label = take_row_label(&words);
    row->for_hero = strcmp(field->key, "hero_row") == 0;
    row->compact = label.size > 0;
    span_copy(span_trim(span_first(label, label.size - row->compact)), row->label,
              sizeof row->label);
    while (words.size) {
        if (row->count == MAX_COLUMNS)
            return fail_with(error, "a row has at most %d cells", MAX_COLUMNS);
        if (!read_cell(take_cell_word(&words), WORDS(NULL), &row->cells[row->count++], error))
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

static bool parse_threshold(const char *text, struct threshold *threshold, struct error *error) {
    char *end;
    threshold->at = strtof(text, &end);
    if (end == text || *end != ' ')
        return fail_with(error, "expected a number and a colour, such as 40 #7ee0a1");
    return ini_colour(NULL, end + strspn(end, " "), &threshold->rgb, error);
}

// The threshold itself goes in the layout's list, once its cell is known.
static bool check_threshold(const struct ini_field *field, const char *text, void *value,
                            struct error *error) {
    (void)field;
    return *(bool *)value = parse_threshold(text, &(struct threshold){0}, error);
}

static bool is_like(const struct threshold *a, const struct threshold *b) {
    return a->cell == b->cell && a->side == b->side;
}

static bool add_threshold(struct layout *layout, struct threshold added, bool replace,
                          struct error *error) {
    for (int i = layout->threshold_count; i-- > 0;) {
        struct threshold *old = &layout->thresholds[i];
        if (is_like(old, &added) && replace)
            *old = layout->thresholds[--layout->threshold_count];
        else if (is_like(old, &added) && old->at == added.at)
            return old->rgb == added.rgb ||
                   fail_with(error, "%g is given twice, with two colours; keep one",
                             (double)added.at);
    }
    if (layout->threshold_count == MAX_THRESHOLDS)
        return fail_with(error, "a layout's cells have at most %d thresholds in all",
                         MAX_THRESHOLDS);
    layout->thresholds[layout->threshold_count++] = added;
    return true;
}

static bool read_own_colour(const struct ini_field *field, const char *text, void *value,
                            struct error *error) {
    struct own_colour *colour = value;
    colour->given = true;
    return ini_colour(field, text, &colour->rgb, error);
}

static const char *const value_words[] = {"raw", "estimate", NULL};

#define AT(member) .offset = offsetof(struct layout, member)

static const struct ini_field layout_fields[] = {
    {"panel", "row", read_row, .offset = 0, .adds_up = true},
    {"panel", "hero_row", read_row, .offset = 0, .adds_up = true},
    {"panel", "notes", ini_yes_no, AT(notes)},
    {"panel", "colour_unusual", ini_yes_no, AT(colour_unusual)},
    {"panel", "popup", ini_text, AT(popup), .highest = LABEL_SIZE},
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
    {"colours", "high", ini_colour, AT(colours[COLOUR_HIGH])},
    {"colours", "low", ini_colour, AT(colours[COLOUR_LOW])},
    {0},
};

#define IN_STYLE(member) .offset = offsetof(struct cell_style, member)

static const struct ini_field style_fields[] = {
    {NULL, "label", ini_text, IN_STYLE(label), .highest = LABEL_SIZE},
    {NULL, "decimals", ini_number, IN_STYLE(decimals), 0, 2},
    {NULL, "value", ini_choice, IN_STYLE(value), .words = value_words},
    {NULL, "sample", ini_yes_no, IN_STYLE(sample)},
    {NULL, "colour", read_own_colour, IN_STYLE(colour)},
    {NULL, "below", check_threshold, IN_STYLE(has_thresholds), .adds_up = true},
    {NULL, "above", check_threshold, IN_STYLE(has_thresholds), .adds_up = true},
    {NULL, "popup", ini_text, IN_STYLE(popup), .highest = LABEL_SIZE},
    {NULL, "tab", ini_text, IN_STYLE(tab), .highest = LABEL_SIZE},
    {0},
};

// The file is read three times, so that the more particular section wins wherever it stands.
enum pass { PASS_PANEL, PASS_WHOLE_STATISTICS, PASS_SPLITS, PASSES };

struct parsing {
    struct layout *layout;
    enum pass pass;
};

static bool restyle(const struct parsing *parsing, int index, const struct layout_cell *named,
                    const struct ini_entry *entry, struct error *error) {
    struct layout_cell *cell =
        &parsing->layout->rows[index / MAX_COLUMNS].cells[index % MAX_COLUMNS];
    enum pass pass = parsing->pass;
    static const struct split whole;
    bool names_whole = memcmp(&named->split, &whole, sizeof whole) == 0;
    bool names_this = memcmp(&named->split, &cell->split, sizeof whole) == 0;
    if (cell->kind != named->kind || cell->stat != named->stat ||
        !(pass == PASS_SPLITS ? names_this && !names_whole : names_whole))
        return true;
    if (!ini_read_field(style_fields, &cell->style, entry, error))
        return false;
    if (!names_this && strcmp(entry->key, "label") == 0)
        label_cell(cell, entry->value);
    bool above = strcmp(entry->key, "above") == 0;
    if (!above && strcmp(entry->key, "below") != 0)
        return true;
    // A split's own thresholds replace those of its whole statistic.
    struct threshold threshold = {index, .side = above ? STANDING_HIGH : STANDING_LOW};
    return parse_threshold(entry->value, &threshold, error) &&
           add_threshold(parsing->layout, threshold, pass == PASS_SPLITS && !entry->earlier_line,
                         error);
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
            if (!restyle(parsing, row * MAX_COLUMNS + column, &named, entry, error))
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
    for (int row = 0; row < layout->row_count; row++)
        if (!layout->rows[row].for_hero)
            return true;
    return fail_with(error, "%s: [panel] has no row", path);
}

bool layout_has(const struct layout *layout, enum cell_kind kind) {
    for (int row = 0; row < layout->row_count; row++)
        for (int column = 0; column < layout->rows[row].count; column++)
            if (layout->rows[row].cells[column].kind == kind)
                return true;
    return false;
}
