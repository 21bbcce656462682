#include "hud/config/layout.h"

#include <stdlib.h>

#include "core/base/text.h"
#include "core/stats/figures.h"
#include "hud/config/ini.h"
#include "hud/config/places.h"
#include "tail/files.h"

static const struct {
    const char *key;
    uint32_t usual;
} colours[COLOUR_ROLES] = {
    [COLOUR_BACKGROUND] = {"background", 0x14171C}, [COLOUR_NAME] = {"name", 0xE8EAED},
    [COLOUR_LABEL] = {"label", 0x8F98A5},           [COLOUR_VALUE] = {"value", 0xFFFFFF},
    [COLOUR_DIMMED] = {"dimmed", 0xAAB2BD},         [COLOUR_WARNING] = {"warning", 0xF5B342},
};

static void set_defaults(struct layout *layout) {
    *layout = (struct layout){.font_size = 13,
                              .opacity = 90,
                              .warn_below = CONVERGED_HANDS,
                              .dim_below = SETTLED_OPPORTUNITIES};
    for (size_t role = 0; role < COLOUR_ROLES; role++)
        layout->colours[role] = colours[role].usual;
    for (const struct statistic *stat = stat_next(NULL); stat; stat = stat_next(stat)) {
        struct stat_style *style = &layout->styles[stat->code];
        span_copy(span_of(stat->label), style->label, sizeof style->label);
        style->decimals = stat_decimals(stat) - 1;
    }
}

static bool read_cell(struct span word, struct layout_cell *cell, struct error *error) {
    cell->kind = span_is(word, "name")    ? CELL_NAME
                 : span_is(word, "hands") ? CELL_HANDS
                                          : CELL_STAT;
    cell->stat = stat_find(word);
    return cell->kind != CELL_STAT || cell->stat ||
           fail_with(error,
                     "\"%.*s\" is not name, hands or a statistic; `pokerhud explain` lists them",
                     SPAN_ARGS(word));
}

static bool read_row(struct layout *layout, struct span words, struct error *error) {
    if (layout->row_count == MAX_ROWS)
        return fail_with(error, "a panel has at most %d rows", MAX_ROWS);
    struct layout_row *row = &layout->rows[layout->row_count++];
    while (words.size) {
        if (row->count == MAX_COLUMNS)
            return fail_with(error, "a row has at most %d cells", MAX_COLUMNS);
        if (!read_cell(span_take_until(&words, ' '), &row->cells[row->count++], error))
            return false;
        words = span_trim(words);
    }
    return row->count > 0 || fail_with(error, "the row has no cells");
}

static bool read_colour(const char *text, uint32_t *colour, struct error *error) {
    if (text[0] != '#' || strlen(text) != 7 || strspn(text + 1, "0123456789abcdefABCDEF") != 6)
        return fail_with(error, "\"%s\" is not a colour such as #f5b342", text);
    *colour = (uint32_t)strtoul(text + 1, NULL, 16);
    return true;
}

static bool read_style(struct stat_style *style, const struct ini_entry *entry,
                       struct error *error) {
    if (strcmp(entry->key, "decimals") == 0)
        return ini_int(entry, 0, 2, &style->decimals, error);
    if (strcmp(entry->key, "label") != 0)
        return fail_with(error, "no such setting; a statistic has label and decimals");
    if (strlen(entry->value) >= sizeof style->label || !utf8_is_valid(span_of(entry->value)))
        return fail_with(error, "a label is UTF-8 of at most %zu bytes", sizeof style->label - 1);
    span_copy(span_of(entry->value), style->label, sizeof style->label);
    return true;
}

static bool read_entry(void *context, const struct ini_entry *entry, struct error *error) {
    struct layout *layout = context;
    if (ini_is(entry, "panel", "row"))
        return read_row(layout, span_of(entry->value), error);
    if (ini_is(entry, "panel", "font_size"))
        return ini_int(entry, 6, 48, &layout->font_size, error);
    if (ini_is(entry, "panel", "opacity"))
        return ini_int(entry, 0, 100, &layout->opacity, error);
    if (ini_is(entry, "panel", "warn_below"))
        return ini_int(entry, 0, 1000000, &layout->warn_below, error);
    if (ini_is(entry, "panel", "dim_below"))
        return ini_int(entry, 0, 1000000, &layout->dim_below, error);
    for (size_t role = 0; role < COLOUR_ROLES; role++)
        if (ini_is(entry, "colours", colours[role].key))
            return read_colour(entry->value, &layout->colours[role], error);

    const struct statistic *stat = stat_find(span_of(entry->section));
    return stat ? read_style(&layout->styles[stat->code], entry, error)
                : fail_with(error, "no such setting; layouts/default.ini shows them all");
}

static char *locate(const char *name_or_path) {
    if (strpbrk(name_or_path, "/."))
        return string_copy(name_or_path);
    char *file_name = string_format("%s.ini", name_or_path);
    char *path = find_layout_file(file_name);
    free(file_name);
    return path || !file_exists(name_or_path, FILE_REGULAR) ? path : string_copy(name_or_path);
}

bool layout_load(struct layout *layout, const char *name_or_path, struct error *error) {
    char *path = locate(name_or_path);
    if (!path)
        return fail_with(
            error,
            "there is no layout \"%s\": no %s.ini in ~/.config/pokerhud/layouts, or in "
            "layouts beside the program",
            name_or_path, name_or_path);
    set_defaults(layout);
    bool loaded = ini_read(path, read_entry, layout, error) &&
                  (layout->row_count > 0 || fail_with(error, "%s: [panel] has no row", path));
    free(path);
    return loaded;
}
