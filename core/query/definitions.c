#include "core/query/definitions.h"

#include <ctype.h>
#include <stdlib.h>

#include "core/base/ini_line.h"
#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/query/token.h"

enum { MOST_DEFINITIONS = 1000, LONGEST_LABEL = 31, LONGEST_TEXT = 400 };

struct reader {
    struct definitions *definitions;
    const char *path;
    bool own;
    struct error *error;
    int line;
    struct span raw_line;

    enum { IN_NOTHING, IN_STATISTIC, IN_WORDS, IN_TABLE } section;
    int section_line;
    unsigned keys_seen;
    struct expression *continued; // by a line that begins with "and" or "or"
};

// Leaves a zeroed item after the new one.
#define ADD_TO(list, count, capacity)                                                              \
    ((list) = array_grow(list, &(capacity), (count) + 2, sizeof *(list)),                          \
     memset(&(list)[count], 0, 2 * sizeof *(list)), &(list)[(count)++])

static char *copy_of(struct span text) {
    return string_format("%.*s", SPAN_ARGS(text));
}

void definitions_destroy(struct definitions *definitions) {
    for (struct statistic *stat = definitions->stats; stat && stat->id; stat++) {
        char *texts[] = {stat->id,        stat->name,       stat->label,
                         stat->about,     stat->did.text,   stat->opportunity_text,
                         stat->when.text, stat->action_text};
        for (size_t i = 0; i < COUNT_OF(texts); i++)
            free(texts[i]);
        free(stat->needs);
    }
    for (struct defined_word *word = definitions->words; word && word->word; word++) {
        free(word->word);
        free(word->means.text);
    }
    for (struct stat_table *table = definitions->tables; table && table->name; table++) {
        for (size_t i = 0; i < table->row_count; i++) {
            free(table->rows[i].name);
            free(table->rows[i].written);
        }
        free(table->rows);
        free(table->name);
        free(table->tab);
    }
    free(definitions->stats);
    free(definitions->words);
    free(definitions->tables);
}

struct statistic *definitions_find_stat(const struct definitions *definitions, struct span id) {
    for (struct statistic *stat = definitions->stats; stat && stat->id; stat++)
        if (span_is_any_case(id, stat->id))
            return stat;
    return NULL;
}

const struct defined_word *definitions_find_word(const struct definitions *definitions,
                                                 struct span word) {
    for (const struct defined_word *known = definitions->words; known && known->word; known++)
        if (span_is_any_case(word, known->word))
            return known;
    return NULL;
}

static int distance_to(const struct statistic *stat, struct span word) {
    int to_id = edit_distance(word, span_of(stat->id));
    int to_label = 2 * edit_distance(word, span_of(stat->label));
    return MIN(to_id, to_label);
}

const struct statistic *definitions_nearest_stat(const struct definitions *definitions,
                                                 struct span id) {
    const struct statistic *nearest = definitions->stats;
    for (const struct statistic *stat = nearest; stat->id; stat++)
        if (distance_to(stat, id) < distance_to(nearest, id))
            nearest = stat;
    return nearest;
}

struct stat_table *definitions_add_table(struct definitions *definitions, struct span name) {
    struct stat_table *table =
        ADD_TO(definitions->tables, definitions->table_count, definitions->table_capacity);
    table->name = copy_of(name);
    return table;
}

void stat_table_add_row(struct stat_table *table, struct span written) {
    ADD_TO(table->rows, table->row_count, table->row_capacity)->written = copy_of(written);
}

static char *lowercase_copy(struct span name) {
    char *copy = copy_of(name);
    for (char *letter = copy; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return copy;
}

static bool check_name(const struct reader *reader, struct span name, bool taken) {
    struct span rest = name;
    const struct definitions *definitions = reader->definitions;
    if (token_take(&rest).kind != TOKEN_WORD || rest.size || span_has(name, ".") ||
        name.size > MAX_STAT_ID_SIZE)
        return fail_with(
            reader->error, "\"%.*s\" cannot be an id, which is up to %d letters, digits and _",
            SPAN_ARGS(span_first(name, 2 * (size_t)MAX_STAT_ID_SIZE)), MAX_STAT_ID_SIZE);
    if (definitions->stat_count + definitions->word_count >= MOST_DEFINITIONS)
        return fail_with(reader->error, "there may be at most %d statistics and words",
                         MOST_DEFINITIONS);
    return !taken || fail_with(reader->error, "\"%.*s\" has a meaning already; choose another id",
                               SPAN_ARGS(name));
}

// Layouts and the list of players have these beside statistics' ids.
static bool is_reserved(struct span id) {
    static const char *const words[] = {"name",    "hands", "big_blinds", "m",      "panel",
                                        "colours", "room",  "format",     "table",  "game",
                                        "money",   "hero",  "label",      "warning"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (span_is_any_case(id, words[i]))
            return true;
    return false;
}

static struct statistic *last_statistic(const struct reader *reader) {
    return &reader->definitions->stats[reader->definitions->stat_count - 1];
}

static void default_to(char **text, const char *usual) {
    if (!*text)
        *text = string_copy(usual);
}

static bool end_section(struct reader *reader) {
    if (reader->section != IN_STATISTIC)
        return true;
    struct statistic *stat = last_statistic(reader);
    if (!stat->when.text || !stat->did.text) {
        reader->line = reader->section_line;
        return fail_with(reader->error, "[%s] needs a line \"%s = ...\"", stat->id,
                         stat->when.text ? "did" : "when");
    }
    default_to(&stat->label, stat->id);
    default_to(&stat->name, stat->label);
    default_to(&stat->about, "");
    if (!stat->opportunity_text)
        stat->opportunity_text = expression_on_one_line(&stat->when);
    if (!stat->action_text)
        stat->action_text = expression_on_one_line(&stat->did);
    if (!stat->decimals)
        stat->decimals = stat->ratio ? 2 : 1;
    return true;
}

static bool start_section(struct reader *reader, struct span name) {
    struct definitions *definitions = reader->definitions;
    reader->section_line = reader->line;
    reader->keys_seen = 0;
    if (span_is_any_case(name, "words")) {
        reader->section = IN_WORDS;
    } else if (!reader->own && span_take(&name, "table ")) {
        reader->section = IN_TABLE;
        definitions_add_table(definitions, name);
    } else {
        if (!check_name(reader, name,
                        definitions_find_stat(definitions, name) || is_reserved(name)))
            return false;
        reader->section = IN_STATISTIC;
        *ADD_TO(definitions->stats, definitions->stat_count, definitions->stat_capacity) =
            (struct statistic){.id = lowercase_copy(name), .own = reader->own};
    }
    return true;
}

static bool read_expression(struct reader *reader, struct span value, struct expression *into) {
    *into = (struct expression){copy_of(value), reader->path, reader->line,
                                (int)(value.data - reader->raw_line.data) + 1};
    reader->continued = into;
    return true;
}

static bool read_text(const struct reader *reader, struct span value, size_t longest, char **into) {
    if (value.size > longest || !utf8_is_valid(value))
        return fail_with(reader->error, "expected UTF-8 of at most %zu bytes", longest);
    struct buffer printable = {0};
    utf8_add_printable(&printable, value);
    buffer_string(&printable);
    *into = printable.data;
    return true;
}

// Gives the place of a word in a list that ends in NULL.
static bool read_choice(const struct reader *reader, struct span value, const char *const *words,
                        const char *what, int *choice) {
    for (*choice = 0; words[*choice]; ++*choice)
        if (span_is_any_case(value, words[*choice]))
            return true;
    struct spelling spelling = {.typed = value};
    spelling_offer_all(&spelling, words);
    return fail_with(reader->error, "\"%.*s\" is not %s; the nearest is \"%s\"",
                     SPAN_ARGS(span_first(value, LONGEST_LABEL)), what, spelling.nearest);
}

static bool read_statistic_setting(struct reader *reader, struct span key, struct span value) {
    enum { WHEN, DID, EACH, LABEL, NAME, ABOUT, OPPORTUNITY, ACTION, RATIO, DECIMALS };
    static const char *const keys[] = {"when",  "did",      "each",        "label",
                                       "name",  "about",    "opportunity", "action",
                                       "ratio", "decimals", NULL};
    static const char *const eaches[] = {"first", "street", "decision", "hand", NULL};
    static const char *const answers[] = {"no", "yes", NULL}, *const places[] = {"1", "2", NULL};
    struct statistic *stat = last_statistic(reader);
    int which, choice;
    if (!read_choice(reader, key, keys, "a setting of a statistic", &which))
        return false;
    if (reader->keys_seen & BIT(which))
        return fail_with(reader->error, "[%s] has \"%s\" twice", stat->id, keys[which]);
    reader->keys_seen |= BIT(which);
    if (which == WHEN || which == DID)
        return read_expression(reader, value, which == WHEN ? &stat->when : &stat->did);
    if (which == LABEL || which == NAME)
        return read_text(reader, value, LONGEST_LABEL, which == LABEL ? &stat->label : &stat->name);
    if (which == ABOUT || which == OPPORTUNITY || which == ACTION)
        return read_text(reader, value, LONGEST_TEXT,
                         which == ABOUT    ? &stat->about
                         : which == ACTION ? &stat->action_text
                                           : &stat->opportunity_text);
    if (!read_choice(reader, value,
                     which == EACH    ? eaches
                     : which == RATIO ? answers
                                      : places,
                     "one of its values", &choice))
        return false;
    stat->each = which == EACH ? (enum each)choice : stat->each;
    stat->ratio = which == RATIO ? choice : stat->ratio;
    stat->decimals = which == DECIMALS ? choice + 1 : stat->decimals;
    return true;
}

static bool read_table_setting(const struct reader *reader, struct span key, struct span value) {
    struct stat_table *table = &reader->definitions->tables[reader->definitions->table_count - 1];
    if (span_is(key, "row"))
        stat_table_add_row(table, value);
    else if (span_is(key, "tab") && !table->tab)
        table->tab = copy_of(value);
    else if (span_is(key, "formats"))
        for (int format = 0; scope_value_name(SCOPE_FORMAT, format); format++)
            table->formats |= span_has(value, scope_value_name(SCOPE_FORMAT, format)) * BIT(format);
    else
        return fail_with(reader->error, "a table has a tab, formats and rows");
    return true;
}

static bool read_word(struct reader *reader, struct span name, struct span value) {
    struct definitions *definitions = reader->definitions;
    if (!check_name(reader, name, definitions_find_word(definitions, name) || field_find(name)))
        return false;
    struct defined_word *word =
        ADD_TO(definitions->words, definitions->word_count, definitions->word_capacity);
    word->word = lowercase_copy(name);
    return read_expression(reader, value, &word->means);
}

// Its line ends are kept, so that a mistake is found on its own line.
static bool continue_expression(const struct reader *reader) {
    struct expression *expression = reader->continued;
    struct span rest = reader->raw_line;
    struct token first = token_take(&rest);
    if (!expression || !(token_is(&first, "and") || token_is(&first, "or")))
        return false;
    struct buffer text = {0};
    buffer_add(&text, span_of(expression->text));
    if (text.size <= LONGEST_EXPRESSION) { // which is enough for the parser to refuse it
        for (int line = expression->line + (int)span_count(buffer_span(&text), '\n');
             line < reader->line; line++)
            buffer_add_byte(&text, '\n');
        buffer_add(&text, ini_without_comment(reader->raw_line));
    }
    free(expression->text);
    buffer_string(&text);
    expression->text = text.data;
    return true;
}

static bool read_line(struct reader *reader) {
    struct span rest = reader->raw_line;
    struct ini_line line = ini_take_line(&rest);
    if (line.kind == INI_BLANK || continue_expression(reader))
        return true;
    reader->continued = NULL;
    if (line.kind == INI_SECTION)
        return end_section(reader) && start_section(reader, line.name);
    if (line.kind == INI_MISTAKE || reader->section == IN_NOTHING)
        return fail_with(reader->error, "expected \"[id]\"%s",
                         reader->section == IN_NOTHING ? "" : " or \"setting = value\"");
    if (reader->section == IN_STATISTIC)
        return read_statistic_setting(reader, line.name, line.value);
    return reader->section == IN_WORDS ? read_word(reader, line.name, line.value)
                                       : read_table_setting(reader, line.name, line.value);
}

bool definitions_read(struct definitions *definitions, struct span text, const char *path, bool own,
                      struct error *error) {
    struct reader reader = {definitions, path, own, .error = error};
    bool read = true;
    span_take(&text, UTF8_BOM);
    while (read && text.size) {
        reader.line++;
        reader.raw_line = span_take_line(&text);
        read = read_line(&reader);
    }
    return (read && end_section(&reader)) ||
           fail_at(error, reader.line, "%s:%d: %s", path, reader.line, error->message);
}
