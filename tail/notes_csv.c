// A row of headings, under any title, and then a note on each row. A spreadsheet separates fields
// with commas, semicolons or tabs, as its locale has it.
#include <csv.h>

#include "core/base/text.h"
#include "tail/notes_file.h"

enum column { NAME, NOTE, ROOM, COLUMNS, OTHER = COLUMNS };
enum { MOST_TITLE_ROWS = 10 };

struct table {
    struct span rest;
    char separator;
    int line;
    size_t column_count;
    size_t places[COLUMNS]; // each counts from 1, and is 0 without such a heading

    // Of the row last read.
    size_t field_count;
    struct buffer fields[COLUMNS];
    bool spills; // past the headings
    bool ended;
};

typedef void field_taker(void *bytes, size_t size, void *table);

static void end_row(int terminator, void *table) {
    (void)terminator;
    ((struct table *)table)->ended = true;
}

// Given to the parser a line at a time, so that lines can be counted and their ends made alike.
// Fails if a quote is never closed.
static bool read_row(struct table *table, field_taker *take) {
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)table->separator);
    table->field_count = 0;
    table->spills = table->ended = false;
    for (; table->rest.size && !table->ended; table->line++) {
        struct span line = span_take_line(&table->rest);
        csv_parse(&parser, line.data, line.size, take, end_row, table);
        csv_parse(&parser, "\n", 1, take, end_row, table);
    }
    csv_free(&parser);
    return table->ended;
}

static enum column column_named(struct span heading) {
    static const struct {
        const char *heading;
        enum column column;
    } headings[] = {
        {"player", NAME},      {"name", NAME},     {"player name", NAME}, {"player_name", NAME},
        {"screen name", NAME}, {"nickname", NAME}, {"note", NOTE},        {"notes", NOTE},
        {"text", NOTE},        {"comment", NOTE},  {"room", ROOM},        {"site", ROOM},
    };
    for (size_t i = 0; i < COUNT_OF(headings); i++)
        if (heading.size == strlen(headings[i].heading) &&
            span_starts_any_case(heading, headings[i].heading))
            return headings[i].column;
    return OTHER;
}

static void take_heading(void *bytes, size_t size, void *context) {
    struct table *table = context;
    enum column column = column_named(span_trim((struct span){bytes, size}));
    table->column_count++;
    if (column != OTHER && !table->places[column])
        table->places[column] = table->column_count;
}

static bool find_headings(struct span text, struct table *table) {
    span_take(&text, UTF8_BOM);
    for (int line = 1; line <= MOST_TITLE_ROWS; line++, span_take_line(&text))
        for (const char *separator = ",;\t"; *separator; separator++) {
            *table = (struct table){.rest = text, .separator = *separator, .line = line};
            if (read_row(table, take_heading) && table->places[NAME] && table->places[NOTE])
                return true;
        }
    return false;
}

bool is_notes_csv(struct span text) {
    struct table table;
    return find_headings(text, &table);
}

// Exports, ours too, put a quote before what a spreadsheet would take for a formula.
static struct span unguarded(const struct buffer *field) {
    struct span text = span_trim(buffer_span(field));
    bool guarded = text.size > 1 && text.data[0] == '\'' && strchr("=+-@", text.data[1]);
    return span_from(text, guarded);
}

static void add_row(const struct buffer *fields, int room, int line, struct note_list *notes) {
    struct span site = span_trim(buffer_span(&fields[ROOM]));
    struct note note = {.name = unguarded(&fields[NAME]), .text = unguarded(&fields[NOTE])};
    if (!note.text.size)
        return;
    if (site.size && room_of_site(site) == ROOM_OTHER && !span_is(site, "other")) {
        struct error why;
        error_set(&why, 0, "the room is not one that is known: \"%.*s\"", SPAN_ARGS(site));
        note_list_refuse(notes, line, why.message);
    } else if (!site.size && room == NO_ROOM) {
        note_list_refuse(notes, line,
                         "the note names no room; add a column headed \"room\", or give --room");
    } else {
        note.room = site.size ? room_of_site(site) : (enum room_id)room;
        note_list_add(notes, note, line);
    }
}

static void take_field(void *bytes, size_t size, void *context) {
    struct table *table = context;
    struct span field = {bytes, size};
    table->spills |= ++table->field_count > table->column_count && span_trim(field).size;
    for (enum column column = 0; column < COLUMNS; column++)
        if (table->places[column] == table->field_count)
            buffer_add(&table->fields[column], field);
}

void notes_read_csv(struct span text, int room, struct note_list *notes) {
    struct table table;
    for (bool found = find_headings(text, &table); found && table.rest.size;) {
        int line = table.line;
        table.fields[NAME].size = table.fields[NOTE].size = table.fields[ROOM].size = 0;
        if (!read_row(&table, take_field))
            note_list_refuse(notes, line, "a quote is never closed");
        else if (table.spills)
            note_list_refuse(
                notes, line,
                "the row has more fields than there are headings; put its note in quotes");
        else
            add_row(table.fields, room, line, notes);
    }
    for (enum column column = 0; column < COLUMNS; column++)
        buffer_destroy(&table.fields[column]);
}
