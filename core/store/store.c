// The store's settings, and its small look-ups.
#include "core/store/kept_rows.h"
#include "core/store/store_internal.h"

enum { PAGES_PER_DELEGATED_CHECKPOINT = 1500, PAGES_PER_BULK_CHECKPOINT = 15000 };

void store_set_busy_timeout(struct store *store, int milliseconds) {
    store->busy_timeout_ms = store->sql.file.busy_timeout_ms = milliseconds;
}

void store_expect_bulk(struct store *store) {
    store->in_bulk = true;
    store->sql.file.pages_per_checkpoint = PAGES_PER_BULK_CHECKPOINT;
    sql_script(&store->sql, "PRAGMA cache_size = -96000");
}

void store_keep_rows(struct store *store, parallel_runner *run_together) {
    store->run_together = run_together;
    drop_kept_rows(store);
    store->kept_rows = MAP_OF(struct kept_rows);
}

void drop_kept_rows(struct store *store) {
    for (struct kept_rows *kept = NULL; (kept = map_next(&store->kept_rows, kept));)
        kept_rows_clear(kept);
    map_clear(&store->kept_rows);
}

void store_set_stop(struct store *store, const atomic_bool *stop) {
    store->sql.stop = stop;
}

bool store_hands_version(struct store *store, struct hands_version *version, struct error *error) {
    sql_begin(&store->sql, SQL_READ);
    *version = hands_version_of(&store->sql);
    return sql_end(&store->sql, error);
}

// A first commit ties the journal to this file, for as long as the store stays open.
void store_delegate_checkpoints(struct store *store) {
    store->delegates_checkpoints = true;
    store->sql.file.pages_per_checkpoint = 0;
    database_file_stamp(&store->sql.file);
}

bool store_take_due_checkpoint(struct store *store) {
    struct database_file *file = &store->sql.file;
    bool due = file->journal_pages >= PAGES_PER_DELEGATED_CHECKPOINT;
    file->journal_pages = 0;
    return due;
}

// A failure loses nothing: the pages stay in the journal, and the next commit asks again.
bool store_checkpoint(struct store *store) {
    return database_file_checkpoint(&store->sql.file);
}

bool store_owns_file(const struct store *store, const char *real_path) {
    struct span suffix = span_of(real_path);
    return span_take(&suffix, store->real_path) &&
           (suffix.size == 0 || span_is(suffix, "-wal") || span_is(suffix, "-shm") ||
            span_is(suffix, "-journal"));
}

bool store_changed_elsewhere(struct store *store) {
    struct sql *sql = &store->sql;
    int64_t before = store->data_version;
    int64_t now = sql_first_int(sql, sql_bind(sql, "PRAGMA data_version", NULL));
    struct error ignored; // whatever reads next meets the same failure, and reports it
    if (sql_end(sql, &ignored))
        store->data_version = now;
    return store->data_version != before;
}

struct hands_version hands_version_of(struct sql *sql) {
    return (struct hands_version){
        sql_first_int(sql, sql_bind(sql, "SELECT rewrites FROM derivation", NULL)),
        sql_first_int(sql, sql_bind(sql, "SELECT max(number) FROM hands", NULL))};
}

void note_rewrite(struct sql *sql) {
    sql_row(sql, sql_bind(sql, "UPDATE derivation SET rewrites = rewrites + 1", NULL));
}

void store_fail_for_records(struct store *store) {
    struct error reason;
    error_set(&reason, 0, "%s: the database has damaged records; run `pokerhud rebuild`",
              store->sql.path);
    sql_fail(&store->sql, &reason);
}

bool store_hands_changed_elsewhere(struct store *store) {
    sql_begin(&store->sql, SQL_READ);
    struct hands_version now = hands_version_of(&store->sql);
    bool changed = !sql_end(&store->sql, &(struct error){0}) || store->overtaken ||
                   memcmp(&now, &store->version, sizeof now) != 0;
    store->version = now;
    store->overtaken = false;
    return changed;
}

bool store_hold(struct store *store) {
    bool was_held = store->sql.held;
    sql_hold(&store->sql, SQL_READ);
    return was_held;
}

bool store_cursor(struct store *store, const char *path, struct cursor *cursor,
                  struct error *error) {
    struct sql *sql = &store->sql;
    sqlite3_stmt *row =
        sql_query(sql, "SELECT offset, lines, hash, size, modified_ns FROM files WHERE path = ?",
                  TEXT(span_of(path)));
    *cursor = (struct cursor){0};
    if (sql_row(sql, row))
        *cursor = (struct cursor){sql_int(row, 0), sql_int(row, 1), (uint64_t)sql_int(row, 2),
                                  sql_int(row, 3), sql_int(row, 4)};
    return sql_end(sql, error);
}

bool store_has_hand(struct store *store, const struct hand_header *header, bool *found,
                    struct error *error) {
    struct sql *sql = &store->sql;
    *found = sql_row(sql, sql_query(sql, "SELECT 1 FROM hands WHERE room = ? AND id = ?",
                                    INT(header->scope.part[SCOPE_ROOM]), TEXT(header->id)));
    return sql_end(sql, error);
}
