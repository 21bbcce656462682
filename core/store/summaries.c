// Keeping tournament summaries' text, and acting on those that say that a tournament was no spin.
#include <xxhash.h>

#include "core/store/accounts_internal.h"
#include "core/store/store_internal.h"

static int64_t deny_spin(struct store *store, enum room_id room, struct span id) {
    struct tournament tournament = tournament_ensure(store, room, id, false);
    if (tournament.not_spin)
        return 0;
    sql_run(&store->sql, "UPDATE tournaments SET not_spin = 1 WHERE number = ?",
            INT(tournament.number));
    return tournament.began_as_spin ? tournament.number : 0;
}

// A file's last summary may have been read while it was being written. Its last line, if that has
// no end, may even be the start of what came after it.
static void drop_earlier_state(struct sql *sql, int64_t file, struct span text) {
    sqlite3_stmt *row = sql_query(
        sql, "SELECT rowid, text FROM summaries WHERE file = ? ORDER BY rowid DESC LIMIT 1",
        INT(file));
    if (!sql_row(sql, row))
        return;
    struct span earlier = sql_bytes(row, 1);
    struct span whole_lines = span_first(earlier, span_find_last(earlier, "\n") + 1);
    if (!span_equals(earlier, text) && span_take_span(&text, whole_lines))
        sql_run(sql, "DELETE FROM summaries WHERE rowid = ?", INT(sql_int(row, 0)));
}

int64_t summary_add(struct store *store, int64_t file, const struct summary_record *summary) {
    struct sql *sql = &store->sql;
    struct span text = buffer_span(&summary->text);
    drop_earlier_state(sql, file, text);
    sql_run(sql, "INSERT OR IGNORE INTO summaries VALUES (?, ?, ?, ?, ?)", INT(summary->room),
            INT(XXH3_64bits(text.data, text.size)), INT(file), BLOB(text),
            zone_value(summary->zone));
    return summary->denies_spin ? deny_spin(store, summary->room, span_of(summary->tournament)) : 0;
}
