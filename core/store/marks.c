#include "core/store/marks.h"

#include "core/store/store_internal.h"

static void mark(struct sql *sql, enum room_id room, struct span hand_id) {
    sql_run(sql, "INSERT OR IGNORE INTO marks VALUES (?, ?)", INT(room), TEXT(hand_id));
}

bool store_set_mark(struct store *store, enum room_id room, struct span hand_id, bool marked,
                    struct error *error) {
    struct sql *sql = &store->sql;
    if (marked) {
        mark(sql, room, hand_id);
    } else {
        sql_run(sql, "DELETE FROM marks WHERE room = ? AND id = ?", INT(room), TEXT(hand_id));
        sql_run(sql, "DELETE FROM tags WHERE room = ? AND id = ?", INT(room), TEXT(hand_id));
    }
    return sql_end(sql, error);
}

bool store_set_tag(struct store *store, enum room_id room, struct span hand_id, struct span tag,
                   bool tagged, struct error *error) {
    struct sql *sql = &store->sql;
    const struct sql_value values[] = {INT(room), TEXT(hand_id), TEXT(tag)};
    if (tagged) {
        mark(sql, room, hand_id);
        sql_row(sql, sql_bind(sql, "INSERT OR IGNORE INTO tags VALUES (?, ?, ?)", values));
    } else {
        sql_row(sql,
                sql_bind(sql, "DELETE FROM tags WHERE room = ? AND id = ? AND tag = ?", values));
    }
    return sql_end(sql, error);
}

bool store_hand_note(struct store *store, enum room_id room, struct span hand_id,
                     struct buffer *text, struct error *error) {
    struct sql *sql = &store->sql;
    sqlite3_stmt *row = sql_query(sql, "SELECT text FROM hand_notes WHERE room = ? AND id = ?",
                                  INT(room), TEXT(hand_id));
    if (sql_row(sql, row))
        buffer_add(text, sql_bytes(row, 0));
    return sql_end(sql, error);
}

bool store_set_hand_note(struct store *store, enum room_id room, struct span hand_id,
                         struct span text, struct error *error) {
    sql_run(&store->sql, "REPLACE INTO hand_notes VALUES (?, ?, ?)", INT(room), TEXT(hand_id),
            TEXT(text));
    return sql_end(&store->sql, error);
}
