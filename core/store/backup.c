#include "core/store/backup.h"

#include "core/store/store_internal.h"

bool store_back_up(struct store *store, const char *path, struct error *error) {
    sql_copy_to(&store->sql, path);
    if (sql_end(&store->sql, error))
        return true;
    remove(path);
    return false;
}

bool store_verify_file(struct store *store, struct error *error) {
    struct sql *sql = &store->sql;
    sqlite3_stmt *row = sql_bind(sql, "PRAGMA integrity_check(1)", NULL);
    if (sql_row(sql, row) && !span_is(sql_bytes(row, 0), "ok"))
        sql_damaged(sql, "pages");
    return sql_end(sql, error);
}
