// Tables for people and for spreadsheets. A command builds its rows once, as JSON objects, so the
// three outputs cannot disagree.
#pragma once

#include "hud/base/json.h"
#include "hud/cli/command.h"

enum output { OUTPUT_TEXT, OUTPUT_CSV, OUTPUT_JSON };

extern const struct option csv_option;

// Says what is wrong itself.
bool output_from_options(const struct invocation *call, enum output *output);

enum column_kind {
    COLUMN_TEXT,       // stays text in a spreadsheet, whatever it begins with
    COLUMN_NUMBER,     // a JSON number, or a string that we made, such as money
    COLUMN_DATE,       // Unix seconds, shown in local time
    COLUMN_RARE_COUNT, // a number, which the text leaves out while it is 0 in every row
};

// A list of them ends in a zeroed one.
struct column {
    const char *key;     // in each row, and the heading in CSV
    const char *heading; // NULL leaves it out of the text
    enum column_kind kind;
    int decimals;
};

#define IN_DOUBT_COLUMN                                                                            \
    { "doubtful", "In doubt", COLUMN_RARE_COUNT, 0 }

// In the text.
bool column_is_shown(const struct column *column, const json_t *rows);

// As text or CSV. A value that is null or absent is a dash in text, and empty in CSV.
void print_table(const struct column *columns, const json_t *rows, enum output output);

// Prints a list of any length as its rows come, in flat memory. As text, each page of rows has its
// own headings and widths. As JSON it is {"matched":N,"KEY":[…]}.
struct list_printer {
    const struct column *columns;
    enum output output;
    size_t count;
    json_t *page;
};

struct list_printer list_start(const struct column *columns, enum output output, const char *key,
                               size_t matched);
void list_add(struct list_printer *list, json_t *row); // takes over the row

// A list that is not whole is left unclosed, so that no program takes it for the answer.
void list_finish(struct list_printer *list, bool whole);

// The text, with spaces after it up to `width` terminal columns, or before it if that is negative.
void add_padded(struct buffer *out, struct span text, int width);

// Writes text that may hold anything, such as a name, to standard output.
void print_text(struct span text);

// The same for sentences, which it breaks into indented lines.
void print_paragraph(struct span text, int indent);
