#include "hud/cli/output.h"

#include <stdlib.h>

#include "core/base/text.h"
#include "hud/base/dates.h"
#include "hud/base/say.h"

const struct option csv_option = {"csv", NULL, "Write CSV"};

bool output_from_options(const struct invocation *call, enum output *output) {
    bool json = option_value(call, &json_option), csv = option_value(call, &csv_option);
    *output = json ? OUTPUT_JSON : csv ? OUTPUT_CSV : OUTPUT_TEXT;
    if (json && csv)
        say("choose one of --json and --csv");
    return !json || !csv;
}

void add_padded(struct buffer *out, struct span text, int width) {
    int spaces = MAX(abs(width) - utf8_columns(text), 0);
    buffer_printf(out, "%*s", width < 0 ? spaces : 0, "");
    utf8_add_printable(out, text);
    buffer_printf(out, "%*s", width < 0 ? 0 : spaces, "");
}

void print_text(struct span text) {
    struct buffer printable = {0};
    utf8_add_printable(&printable, text);
    fputs(buffer_string(&printable), stdout);
    buffer_destroy(&printable);
}

// Good until `cell` is next used.
static struct span cell_of(const struct column *column, const json_t *row, const char *if_null,
                           struct buffer *cell) {
    const json_t *value = json_object_get(row, column->key);
    cell->size = 0;
    if (json_is_string(value))
        utf8_add_printable(cell,
                           (struct span){json_string_value(value), json_string_length(value)});
    else if (json_is_integer(value) && column->kind == COLUMN_DATE)
        buffer_add(cell, span_of(date_format(json_integer_value(value)).text));
    else if (json_is_integer(value))
        buffer_printf(cell, "%lld", json_integer_value(value));
    else if (json_is_real(value))
        buffer_printf(cell, "%.*f", column->decimals, json_real_value(value));
    else if (json_is_boolean(value))
        buffer_add(cell, span_of(json_is_true(value) ? "yes" : "no"));
    else
        buffer_add(cell, span_of(if_null));
    return buffer_span(cell);
}

// Spreadsheets take a cell that begins with one of these for a formula, even inside quotes.
static bool looks_like_formula(struct span text) {
    text = span_trim(text);
    return text.size && strchr("=+-@", text.data[0]);
}

static void add_csv_cell(struct buffer *line, const struct column *column, struct span cell) {
    if (column->kind != COLUMN_TEXT || cell.size == 0) {
        buffer_add(line, cell);
        return;
    }
    buffer_add(line, span_of(looks_like_formula(cell) ? "\"'" : "\""));
    for (size_t i = 0; i < cell.size; i++) {
        if (cell.data[i] == '"')
            buffer_add_byte(line, '"');
        buffer_add_byte(line, (uint8_t)cell.data[i]);
    }
    buffer_add_byte(line, '"');
}

static void print_csv(const struct column *columns, const json_t *rows, bool headed) {
    struct buffer line = {0}, cell = {0};
    for (const struct column *column = columns; headed && column->key; column++)
        printf("%s%s", column->key, column[1].key ? "," : "\n");
    for (size_t i = 0; i < json_array_size(rows); i++) {
        line.size = 0;
        for (const struct column *column = columns; column->key; column++) {
            add_csv_cell(&line, column, cell_of(column, json_array_get(rows, i), "", &cell));
            buffer_add_byte(&line, column[1].key ? ',' : '\n');
        }
        fputs(buffer_string(&line), stdout);
    }
    buffer_destroy(&line);
    buffer_destroy(&cell);
}

static bool is_numeric(const struct column *column) {
    return column->kind == COLUMN_NUMBER || column->kind == COLUMN_RARE_COUNT;
}

bool column_is_shown(const struct column *column, const json_t *rows) {
    bool shown = column->kind != COLUMN_RARE_COUNT;
    for (size_t i = 0; !shown && i < json_array_size(rows); i++)
        shown = json_integer_value(json_object_get(json_array_get(rows, i), column->key)) != 0;
    return shown && column->heading;
}

// With no row, the headings. A column that is not shown has no width.
static void print_line(const struct column *columns, const int *widths, const json_t *row) {
    struct buffer line = {0}, cell = {0};
    for (size_t i = 0; columns[i].key; i++) {
        if (widths[i] == 0)
            continue;
        add_padded(&line, row ? cell_of(&columns[i], row, "–", &cell) : span_of(columns[i].heading),
                   is_numeric(&columns[i]) ? -widths[i] : widths[i]);
        buffer_add(&line, span_of("  "));
    }
    while (line.size && line.data[line.size - 1] == ' ')
        line.size--;
    puts(buffer_string(&line));
    buffer_destroy(&line);
    buffer_destroy(&cell);
}

static void print_aligned(const struct column *columns, const json_t *rows) {
    size_t count = 0;
    while (columns[count].key)
        count++;
    int *widths = allocate(count + 1, sizeof *widths);
    struct buffer cell = {0};
    for (size_t i = 0; i < count; i++) {
        if (!column_is_shown(&columns[i], rows))
            continue;
        widths[i] = MAX(utf8_columns(span_of(columns[i].heading)), 1);
        for (size_t row = 0; row < json_array_size(rows); row++) {
            int width = utf8_columns(cell_of(&columns[i], json_array_get(rows, row), "–", &cell));
            widths[i] = MAX(widths[i], width);
        }
    }
    print_line(columns, widths, NULL);
    for (size_t row = 0; row < json_array_size(rows); row++)
        print_line(columns, widths, json_array_get(rows, row));
    buffer_destroy(&cell);
    free(widths);
}

void print_table(const struct column *columns, const json_t *rows, enum output output) {
    if (output == OUTPUT_CSV)
        print_csv(columns, rows, true);
    else
        print_aligned(columns, rows);
}

struct list_printer list_start(const struct column *columns, enum output output, const char *key,
                               size_t matched) {
    if (output == OUTPUT_JSON)
        printf("{\"matched\":%zu,\"%s\":[", matched, key);
    else if (output == OUTPUT_CSV)
        print_csv(columns, NULL, true);
    return (struct list_printer){columns, output, .page = json_array()};
}

static void print_page(struct list_printer *list) {
    if (list->output == OUTPUT_CSV)
        print_csv(list->columns, list->page, false);
    else if (json_array_size(list->page))
        print_aligned(list->columns, list->page);
    json_array_clear(list->page);
}

void list_add(struct list_printer *list, json_t *row) {
    enum { ROWS_PER_PAGE = 500 };
    if (list->output == OUTPUT_JSON) {
        char *text = json_dumps(row, JSON_LINE_FLAGS);
        if (!text)
            out_of_memory();
        printf("%s%s", list->count++ ? "," : "", text);
        free(text);
        json_decref(row);
        return;
    }
    json_array_append_new(list->page, row);
    if (++list->count % ROWS_PER_PAGE == 0)
        print_page(list);
}

void list_finish(struct list_printer *list, bool whole) {
    if (list->output != OUTPUT_JSON)
        print_page(list);
    else
        puts(whole ? "]}" : "");
    json_decref(list->page);
}

void print_paragraph(struct span text, int indent) {
    enum { WIDTH = 100 };
    size_t column = 0;
    while (text.size) {
        struct span word = span_take_until(&text, ' ');
        if (column && column + 1 + word.size > WIDTH) {
            putchar('\n');
            column = 0;
        }
        column += (size_t)printf("%*s", column ? 1 : indent, "") + word.size;
        print_text(word);
    }
    putchar('\n');
}
