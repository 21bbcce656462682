#include "core/store/reread.h"

#include "core/store/store_internal.h"

bool store_visit_files_to_reread(struct store *store, path_visitor *visit, void *context,
                                 struct error *error) {
    struct sql *sql = &store->sql;
    sqlite3_stmt *row = sql_bind(sql, "SELECT path FROM files_to_reread ORDER BY rowid", NULL);
    while (sql_row(sql, row))
        visit(context, sql_bytes(row, 0));
    return sql_end(sql, error);
}

bool store_clear_files_to_reread(struct store *store, struct error *error) {
    sql_script(&store->sql, "DELETE FROM files_to_reread");
    return sql_end(&store->sql, error);
}
