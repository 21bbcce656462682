#include "core/store/moved_sites.h"

#include "core/rooms/room.h"

struct typed_table {
    const char *select, *update;
    bool of_players; // whose key is "Ada@Riverside"; otherwise it is "Riverside:7001"
};

#define STATEMENTS(table, key)                                                                     \
    "SELECT rowid, " key " FROM " table " NOT INDEXED WHERE room = ?",                             \
        "UPDATE OR IGNORE " table " SET room = ?, " key " = ? WHERE rowid = ?"

static const struct typed_table tables[] = {
    {STATEMENTS("notes", "name"), true},
    {STATEMENTS("labels", "name"), true},
    {STATEMENTS("marks", "id"), false},
    {STATEMENTS("tags", "id"), false},
    {STATEMENTS("typed_results", "tournament"), false},
};

static void move_rows(struct sql *sql, const struct typed_table *table) {
    sqlite3_stmt *row = sql_query(sql, table->select, INT(ROOM_OTHER));
    while (sql_row(sql, row)) {
        struct span key = sql_bytes(row, 1);
        size_t at = table->of_players ? span_find_last(key, "@") : span_find(key, ":");
        if (at == SPAN_NONE)
            continue;
        struct span before = span_first(key, at), after = span_from(key, at + 1);
        enum room_id room = room_of_site(table->of_players ? after : before);
        if (room != ROOM_OTHER)
            sql_run(sql, table->update, INT(room), TEXT(table->of_players ? before : after),
                    INT(sql_int(row, 0)));
    }
}

void move_typed_to_own_rooms(struct sql *sql) {
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        move_rows(sql, &tables[i]);
}
