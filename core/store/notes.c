#include "core/store/notes.h"

#include "core/store/store_internal.h"

// Returns whether there is a row. That of a cleared note is kept, with no text.
static bool read_note(struct sql *sql, enum room_id room, struct span name, struct buffer *text) {
    sqlite3_stmt *row =
        sql_query(sql, "SELECT text FROM notes WHERE room = ? AND name = ?", INT(room), TEXT(name));
    bool found = sql_row(sql, row);
    if (found)
        buffer_add(text, sql_bytes(row, 0));
    return found;
}

static void write_note(struct sql *sql, const struct note *note) {
    if (note->text.size)
        sql_run(sql, "REPLACE INTO notes VALUES (?, ?, ?)", INT(note->room), TEXT(note->name),
                TEXT(note->text));
    else
        sql_run(sql, "UPDATE notes SET text = '' WHERE room = ? AND name = ?", INT(note->room),
                TEXT(note->name));
}

bool store_note(struct store *store, enum room_id room, struct span name, struct buffer *text,
                struct error *error) {
    read_note(&store->sql, room, name, text);
    return sql_end(&store->sql, error);
}

bool store_set_note(struct store *store, const struct note *note, struct error *error) {
    write_note(&store->sql, note);
    return sql_end(&store->sql, error);
}

static bool has_line(struct span text, struct span line) {
    while (text.size)
        if (span_equals(span_trim(span_take_line(&text)), span_trim(line)))
            return true;
    return false;
}

// Line by line, so that two computers can merge back and forth without their notes growing.
static bool merge_note(struct sql *sql, const struct note *note) {
    struct buffer merged = {0};
    read_note(sql, note->room, note->name, &merged);
    size_t own = merged.size;
    if (own == 0)
        buffer_add(&merged, note->text);
    for (struct span rest = note->text; own && rest.size;) {
        struct span line = span_take_line(&rest);
        if (span_trim(line).size && !has_line(span_first(buffer_span(&merged), own), line)) {
            buffer_add_byte(&merged, '\n');
            buffer_add(&merged, line);
        }
    }
    bool changed = merged.size > own;
    if (changed)
        write_note(sql, &(struct note){note->room, note->name, buffer_span(&merged)});
    buffer_destroy(&merged);
    return changed;
}

bool store_merge_notes(struct store *store, const struct note *notes, size_t count, size_t *changed,
                       struct error *error) {
    *changed = 0;
    sql_begin(&store->sql, SQL_WRITE);
    for (size_t i = 0; i < count; i++)
        *changed += merge_note(&store->sql, &notes[i]);
    return sql_end(&store->sql, error);
}

bool store_note_was_cleared(struct store *store, enum room_id room, struct span name, bool *cleared,
                            struct error *error) {
    struct buffer text = {0};
    *cleared = read_note(&store->sql, room, name, &text) && text.size == 0;
    buffer_destroy(&text);
    return sql_end(&store->sql, error);
}

bool store_visit_notes(struct store *store, note_visitor *visitor, void *context,
                       struct error *error) {
    struct sql *sql = &store->sql;
    sqlite3_stmt *row =
        sql_bind(sql, "SELECT room, name, text FROM notes WHERE text != '' ORDER BY 1, 2", NULL);
    while (sql_row(sql, row))
        visitor(context, &(struct note){(enum room_id)sql_int(row, 0), sql_bytes(row, 1),
                                        sql_bytes(row, 2)});
    return sql_end(sql, error);
}

bool store_set_label(struct store *store, enum room_id room, struct span name, struct span colour,
                     struct error *error) {
    sql_run(&store->sql, "REPLACE INTO labels VALUES (?, ?, ?)", INT(room), TEXT(name),
            TEXT(colour));
    return sql_end(&store->sql, error);
}

bool store_label(struct store *store, enum room_id room, struct span name, struct buffer *colour,
                 struct error *error) {
    struct sql *sql = &store->sql;
    sqlite3_stmt *row = sql_query(sql, "SELECT colour FROM labels WHERE room = ? AND name = ?",
                                  INT(room), TEXT(name));
    if (sql_row(sql, row))
        buffer_add(colour, sql_bytes(row, 0));
    return sql_end(sql, error);
}
