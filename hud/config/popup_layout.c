#include "hud/config/popup_layout.h"

#include <stdlib.h>

#include "core/base/spelling.h"
#include "core/query/tables.h"
#include "hud/base/paths.h"
#include "hud/config/ini.h"

struct parsing {
    struct popup_layout *popup;
    unsigned formats;
    const char *section;
    struct popup_line grid; // the last headings. Their cells have splits, but no statistic
    bool has_splits;        // otherwise each row names all its cells
};

void popup_layout_destroy(struct popup_layout *popup) {
    free(popup->tabs);
    free(popup->lines);
    *popup = (struct popup_layout){0};
}

// A tab comes with its first content, so that one with nothing to show is left out.
static int present_tab(const struct parsing *parsing) {
    struct popup_layout *popup = parsing->popup;
    struct popup_tab wanted = {0};
    span_copy(span_of(parsing->section), wanted.name, sizeof wanted.name);
    if (!popup->tab_count || strcmp(popup->tabs[popup->tab_count - 1].name, wanted.name) != 0) {
        popup->tabs =
            array_grow(popup->tabs, &popup->tab_capacity, popup->tab_count + 1, sizeof wanted);
        popup->tabs[popup->tab_count++] = wanted;
    }
    return (int)popup->tab_count - 1;
}

static void add_line(const struct parsing *parsing, struct popup_line line) {
    struct popup_layout *popup = parsing->popup;
    line.tab = present_tab(parsing);
    popup->lines =
        array_grow(popup->lines, &popup->line_capacity, popup->line_count + 1, sizeof line);
    popup->lines[popup->line_count++] = line;
}

static struct span take_name(struct span text, struct popup_line *line) {
    struct span label = take_row_label(&text);
    span_copy(span_trim(span_first(label, MAX(label.size, 1) - 1)), line->name, sizeof line->name);
    return text;
}

static bool read_split_word(struct span word, struct popup_column *column, struct error *error) {
    struct spelling spelling = {.typed = word};
    spelling_offer_all(&spelling, WORDS("all", "sitting"));
    column->sitting |= span_is(word, "sitting");
    for (const struct split_word *split = split_words; split->word; split++) {
        if (span_is(word, split->word))
            column->cell.split.part[split->part] |= split->values;
        spelling_offer(&spelling, split->word);
    }
    return span_is(word, spelling.nearest) ||
           fail_with(error, "\"%.*s\" is not a split; the nearest is \"%s\"", SPAN_ARGS(word),
                     spelling.nearest);
}

static bool read_split_column(struct span words, struct popup_column *column, struct error *error) {
    while (words.size)
        if (!read_split_word(span_take_until(&words, '.'), column, error))
            return false;
    struct buffer heading = {0};
    buffer_add(&heading, span_of(column->sitting                       ? "SITTING"
                                 : split_is_total(&column->cell.split) ? "ALL"
                                                                       : ""));
    split_write_label(&heading, column->cell.split);
    span_copy(span_trim(buffer_span(&heading)), column->heading, sizeof column->heading);
    buffer_destroy(&heading);
    return true;
}

static bool read_grid(struct parsing *parsing, const char *text, bool has_splits,
                      struct error *error) {
    struct popup_line *grid = &parsing->grid;
    *grid = (struct popup_line){.is_heading = true};
    parsing->has_splits = has_splits;
    for (struct span words = take_name(span_of(text), grid); words.size;) {
        if (grid->count == MAX_POPUP_COLUMNS)
            return fail_with(error, "a grid has at most %d columns", MAX_POPUP_COLUMNS);
        struct popup_column *column = &grid->columns[grid->count++];
        struct span word = take_cell_word(&words);
        span_copy(word, column->heading, sizeof column->heading);
        if (has_splits && !read_split_column(word, column, error))
            return false;
    }
    add_line(parsing, *grid);
    grid->tab = present_tab(parsing);
    return true;
}

// A gap, where the statistic has no such split.
static struct stat_cell narrowed(struct stat_cell cell, struct split by) {
    for (enum split_part part = 0; part < SPLIT_PARTS; part++) {
        uint8_t *values = &cell.split.part[part];
        if (!by.part[part])
            continue;
        *values = *values ? *values & by.part[part] : by.part[part];
        if (!*values || !stat_splits_by(cell.stat, part))
            return (struct stat_cell){0};
    }
    return cell;
}

static bool read_row(struct parsing *parsing, const char *text, struct error *error) {
    const struct popup_line *grid = &parsing->grid;
    if (!grid->count || grid->tab != present_tab(parsing))
        return fail_with(error, "a row needs \"columns\" or \"headings\" above it");
    struct popup_line line = {.count = grid->count};
    struct span words = take_name(span_of(text), &line);
    int count = 0, most = parsing->has_splits ? 1 : grid->count;
    for (; words.size && count < most; count++) {
        struct span word = take_cell_word(&words);
        if (!span_is(word, "-") && !stat_cell_parse(word, &line.columns[count].cell, error))
            return false;
    }
    struct stat_cell first = line.columns[0].cell;
    if (words.size || !count || (parsing->has_splits && !first.stat))
        return fail_with(error, parsing->has_splits
                                    ? "under \"columns\", a row has one cell"
                                    : "a row has a cell or a \"-\" for each heading");
    for (int i = 0; parsing->has_splits && i < grid->count; i++)
        line.columns[i] = (struct popup_column){
            .cell = narrowed(first, grid->columns[i].cell.split), grid->columns[i].sitting};
    if (!line.name[0] && first.stat)
        span_copy(span_of(first.stat->name), line.name, sizeof line.name);
    add_line(parsing, line);
    return true;
}

// With this sitting next to the total.
static void add_table_line(const struct parsing *parsing, const struct stat_table *table,
                           const struct stat_row *row) {
    static_assert(MOST_TABLE_COLUMNS < (int)MAX_POPUP_COLUMNS, "a table fits, with the sitting");
    const struct stat_column *columns = stat_table_columns(table);
    struct popup_line line = {.is_heading = !row};
    span_copy(span_of(row ? row->name : ""), line.name, sizeof line.name);
    for (int i = -1; columns[MAX(i, 0)].heading; i++) {
        struct popup_column *column = &line.columns[line.count++];
        column->sitting = i == 0;
        span_copy(span_of(i < 0    ? "ALL"
                          : i == 0 ? "SITTING"
                                   : columns[i].heading),
                  column->heading, sizeof column->heading);
        if (row && !stat_table_cell(row, &columns[MAX(i, 0)], &column->cell))
            column->cell.stat = NULL;
    }
    add_line(parsing, line);
}

static bool add_tables(struct parsing *parsing, const char *group, struct error *error) {
    struct spelling spelling = {.typed = span_of(group)};
    const struct stat_table *above = NULL;
    spelling_offer(&spelling, "Yours"); // which is there only if the player has some
    parsing->grid.count = 0;
    for (const struct stat_table *table = stat_tables(); table->name; table++) {
        spelling_offer(&spelling, table->tab);
        if (strcmp(table->tab, group) != 0 || !stat_table_is_shown(table, parsing->formats))
            continue;
        if (!above || above->by_street != table->by_street)
            add_table_line(parsing, table, NULL);
        for (size_t i = 0; i < table->row_count; i++)
            add_table_line(parsing, table, &table->rows[i]);
        above = table;
    }
    return strcmp(group, spelling.nearest) == 0 ||
           fail_with(error, "no tables have this name; the nearest is \"%s\"", spelling.nearest);
}

static bool read_entry(void *context, const struct ini_entry *entry, struct error *error) {
    struct parsing *parsing = context;
    struct span key = span_of(entry->key);
    parsing->section = entry->section;
    if (!entry->section[0])
        return fail_with(error, "it belongs under the name of a tab, such as [Preflop]");
    if (span_is(key, "row"))
        return read_row(parsing, entry->value, error);
    if (span_is(key, "columns") || span_is(key, "headings"))
        return read_grid(parsing, entry->value, span_is(key, "columns"), error);
    if (span_is(key, "tables"))
        return add_tables(parsing, entry->value, error);
    if (span_is(key, "list")) {
        int tab = present_tab(parsing);
        parsing->popup->tabs[tab].showdowns = true;
        return strcmp(entry->value, "showdowns") == 0 ||
               fail_with(error, "the one list is \"showdowns\"");
    }
    struct spelling spelling = {.typed = key};
    spelling_offer_all(&spelling, WORDS("row", "columns", "headings", "tables", "list"));
    return fail_with(error, "no such setting; the nearest is \"%s\"", spelling.nearest);
}

bool popup_layout_parse(struct popup_layout *popup, struct span text, const char *path,
                        unsigned formats, struct error *error) {
    *popup = (struct popup_layout){0};
    bool parsed =
        ini_scan(text, path, read_entry, &(struct parsing){popup, .formats = formats}, error) &&
        (popup->tab_count || fail_with(error, "%s has nothing to show", path));
    if (!parsed)
        popup_layout_destroy(popup);
    return parsed;
}

struct layout_files popup_files_of(const char *name) {
    if (span_ends(span_of(name), ".ini"))
        return layout_files_of(name);
    char *relative = string_format("layouts/popups/%s.ini", name);
    struct layout_files files = {user_file(relative), shipped_file(relative)};
    free(relative);
    if (!file_exists(files.shipped, FILE_REGULAR)) {
        free(files.shipped);
        files.shipped = NULL;
    }
    return files;
}

bool popup_layout_load(struct popup_layout *popup, const char *name, unsigned formats,
                       struct error *error) {
    struct layout_files files = popup_files_of(name);
    struct buffer text = {0};
    *popup = (struct popup_layout){0};
    bool loaded =
        ini_load(layout_in_use(&files), &text, error) &&
        popup_layout_parse(popup, buffer_span(&text), layout_in_use(&files), formats, error);
    buffer_destroy(&text);
    layout_files_destroy(&files);
    return loaded;
}

void popup_names(struct names *names) {
    ini_names_in("layouts/popups", names);
}
