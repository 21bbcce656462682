// A row of headings, under any title, and then a note on each row. A spreadsheet separates fields
// with commas, semicolons or tabs, as its locale has it.
#include "core/base/text.h"
#include "tail/notes_file.h"

enum column { NAME, NOTE, ROOM, COLUMNS, OTHER = COLUMNS };
enum { MOST_COLUMNS = 256, MOST_TITLE_ROWS = 10 };

struct table {
    struct span rest;
    char separator;
    int line;
    int column_count;
    enum column columns[MOST_COLUMNS];
};

enum field_end { MORE_FIELDS, ROW_ENDS, QUOTE_UNCLOSED };

static bool take_quoted(struct table *table, struct buffer *field) {
    for (;;) {
        size_t quote = span_find(table->rest, "\"");
        struct span part = span_first(table->rest, quote);
        table->rest = span_from(table->rest, part.size);
        table->line += (int)span_count_lines(part);
        for (size_t i = 0; i < part.size; i++)
            if (!span_starts(span_from(part, i), "\r\n"))
                buffer_add_byte(field, (unsigned char)part.data[i]);
        if (!span_take(&table->rest, "\""))
            return false;
        if (!span_take(&table->rest, "\""))
            return true;
        buffer_add_byte(field, '"');
    }
}

static enum field_end take_field(struct table *table, struct buffer *field) {
    struct span *rest = &table->rest;
    field->size = 0;
    while (span_take(rest, " "))
        continue;
    if (span_take(rest, "\"") && !take_quoted(table, field))
        return QUOTE_UNCLOSED;
    for (; rest->size && rest->data[0] != '\r' && rest->data[0] != '\n';
         *rest = span_from(*rest, 1)) {
        if (rest->data[0] == table->separator) {
            *rest = span_from(*rest, 1);
            return MORE_FIELDS;
        }
        buffer_add_byte(field, (unsigned char)rest->data[0]);
    }
    span_take_line(rest);
    table->line++;
    return ROW_ENDS;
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

static bool read_headings(struct table *table) {
    struct buffer field = {0};
    bool seen[COLUMNS + 1] = {0};
    for (enum field_end end = MORE_FIELDS;
         end == MORE_FIELDS && table->column_count < MOST_COLUMNS;) {
        end = take_field(table, &field);
        enum column column = column_named(span_trim(buffer_span(&field)));
        table->columns[table->column_count++] = seen[column] ? OTHER : column;
        seen[column] = true;
    }
    buffer_destroy(&field);
    return seen[NAME] && seen[NOTE];
}

static bool find_headings(struct span text, struct table *table) {
    span_take(&text, UTF8_BOM);
    for (int line = 1; line <= MOST_TITLE_ROWS; line++, span_take_line(&text))
        for (const char *separator = ",;\t"; *separator; separator++) {
            *table = (struct table){.rest = text, .separator = *separator, .line = line};
            if (read_headings(table))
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

void notes_read_csv(struct span text, int room, struct note_list *notes) {
    struct table table;
    struct buffer fields[COLUMNS + 1] = {0};
    for (bool found = find_headings(text, &table); found && table.rest.size;) {
        int line = table.line;
        bool spills = false;
        enum field_end end = MORE_FIELDS;
        fields[NAME].size = fields[NOTE].size = fields[ROOM].size = 0;
        for (int i = 0; end == MORE_FIELDS; i++) {
            end = take_field(&table, &fields[i < table.column_count ? table.columns[i] : OTHER]);
            spills |= i >= table.column_count && span_trim(buffer_span(&fields[OTHER])).size;
        }
        if (end == QUOTE_UNCLOSED)
            note_list_refuse(notes, line, "a quote is never closed");
        else if (spills)
            note_list_refuse(
                notes, line,
                "the row has more fields than there are headings; put its note in quotes");
        else
            add_row(fields, room, line, notes);
    }
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        buffer_destroy(&fields[i]);
}
