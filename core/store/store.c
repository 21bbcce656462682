// Opening the database, and its small look-ups.
#include <stdlib.h>

#include "core/base/text.h"
#include "core/store/internal.h"
#include "core/store/schema.h"

enum { DEFAULT_PATIENCE_MS = 30000, PAGES_PER_CHECKPOINT = 1500 };

static bool attach_file(struct store *store, const char *path, struct error *error) {
    map_clear(&store->player_ids);
    if (!sql_open(&store->sql, path, error))
        return false;
    store_set_patience(store, store->patience_ms);
    if (store->delegates_checkpoints)
        store_delegate_checkpoints(store);
    return schema_apply(&store->sql, &current_schema, error);
}

struct store *store_open(const char *path, struct error *error) {
    struct store *store = allocate(1, sizeof *store);
    store->player_ids = MAP_OF(int64_t);
    store->patience_ms = DEFAULT_PATIENCE_MS;
    if (!attach_file(store, path, error)) {
        store_close(store);
        return NULL;
    }
    store->real_path = path_with_slashes(string_copy(sqlite3_db_filename(store->sql.db, "main")));
    store_changed_elsewhere(store);
    return store;
}

void store_close(struct store *store) {
    if (!store)
        return;
    sql_close(&store->sql);
    map_clear(&store->player_ids);
    free(store->real_path);
    free(store->tally);
    compression_destroy(&store->compression);
    buffer_destroy(&store->block_text);
    free(store);
}

// Retries each millisecond. SQLite's own handler backs off to 100 ms, and so keeps missing the gaps
// between another writer's transactions.
static int wait_for_lock(void *patience, int tries) {
    if (tries >= *(const int *)patience)
        return 0;
    sqlite3_sleep(1);
    return 1;
}

void store_set_patience(struct store *store, int milliseconds) {
    store->patience_ms = milliseconds;
    sqlite3_busy_handler(store->sql.db, wait_for_lock, &store->patience_ms);
}

void store_reconnect_if_read_only(struct store *store) {
    struct sql *sql = &store->sql;
    if (!sql->read_only || sql->held)
        return;
    char *path = string_copy(sql->path);
    struct error error;
    sql_close(sql);
    if (!attach_file(store, path, &error)) {
        sql_fail(sql, &error);
        sql->read_only = true;
    }
    free(path);
}

void store_expect_bulk(struct store *store) {
    store->in_bulk = true;
    sql_script(&store->sql, "PRAGMA cache_size = -96000; PRAGMA wal_autocheckpoint = 15000");
}

static int note_journal_size(void *context, sqlite3 *db, const char *name, int pages) {
    (void)db;
    (void)name;
    struct store *store = context;
    store->checkpoint_due = pages >= PAGES_PER_CHECKPOINT;
    return SQLITE_OK;
}

void store_delegate_checkpoints(struct store *store) {
    store->delegates_checkpoints = true;
    sqlite3_wal_hook(store->sql.db, note_journal_size, store);
}

bool store_take_due_checkpoint(struct store *store) {
    bool due = store->checkpoint_due;
    store->checkpoint_due = false;
    return due;
}

// A failure loses nothing: the pages stay in the journal, and the next commit asks again.
void store_checkpoint(struct store *store) {
    sqlite3_wal_checkpoint(store->sql.db, NULL);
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
