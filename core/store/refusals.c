#include "core/store/refusals.h"

#include "core/store/store_internal.h"

#define REFUSED " WHERE kind IN ('refused', 'conflict')"

bool store_visit_refusals(struct store *store, int limit, refusal_visitor *visit, void *context,
                          int64_t *total, struct error *error) {
    struct sql *sql = &store->sql;
    sql_begin(sql, SQL_READ);
    *total = sql_first_int(sql, sql_bind(sql, "SELECT count(*) FROM set_aside" REFUSED, NULL));
    sqlite3_stmt *row = sql_query(sql,
                                  "SELECT room, path, line, reason, text FROM set_aside"
                                  " LEFT JOIN files ON files.id = file" REFUSED
                                  " ORDER BY set_aside.rowid DESC LIMIT ?",
                                  INT(limit));
    while (sql_row(sql, row)) {
        struct refusal refusal = {reader_of(sql_bytes(row, 4), sql_int(row, 0)), sql_bytes(row, 1),
                                  sql_int(row, 2), sql_bytes(row, 3), sql_bytes(row, 4)};
        if (refusal.reader)
            visit(context, &refusal);
        else
            sql_damaged(sql, "rooms");
    }
    return sql_end(sql, error);
}
