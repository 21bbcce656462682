// Opening the database, and its small look-ups.
#include <stdlib.h>

#include "core/store/connection.h"
#include "core/store/counts_cache.h"
#include "core/store/schema.h"

enum { PAGES_PER_DELEGATED_CHECKPOINT = 1500, PAGES_PER_BULK_CHECKPOINT = 15000 };

static bool attach_file(struct store *store, enum sql_access access, const char *path,
                        int busy_timeout_ms, struct error *error) {
    struct sql *sql = &store->sql;
    map_clear(&store->player_ids);
    if (!sql_open_for(sql, access, path, busy_timeout_ms, error))
        return false;
    free(store->real_path);
    store->real_path = string_copy(sql->file.paths[PART_MAIN]);
    if (!schema_apply(sql, &current_schema, error))
        return false;
    sql->check_before_writing = schema_check_not_newer;
    store_set_patience(store, store->patience_ms);
    if (store->delegates_checkpoints)
        store_delegate_checkpoints(store);
    return true;
}

static struct store *open_for(enum sql_access access, const char *path, struct error *error) {
    struct store *store = allocate(1, sizeof *store);
    store->player_ids = MAP_OF(int64_t);
    store->fresh_priors = MAP_OF(struct priors);
    store->patience_ms = USUAL_BUSY_TIMEOUT_MS;
    if (!attach_file(store, access, path, store->patience_ms, error)) {
        store_close(store);
        return NULL;
    }
    store_changed_elsewhere(store);
    store_hands_changed_elsewhere(store);
    return store;
}

struct store *store_open(const char *path, struct error *error) {
    return open_for(SQL_WRITE, path, error);
}

struct store *store_open_to_read(const char *path, struct error *error) {
    return open_for(SQL_READ, path, error);
}

const char *store_notice(const struct store *store) {
    const char *notice = store->sql.file.notice.message;
    return notice[0] ? notice : NULL;
}

void store_close(struct store *store) {
    if (!store)
        return;
    sql_close(&store->sql);
    map_clear(&store->player_ids);
    free(store->real_path);
    drop_unsaved_counts(store);
    drop_fresh_priors(store);
    compression_destroy(&store->compression);
    buffer_destroy(&store->block_text);
    free(store);
}

void store_set_patience(struct store *store, int milliseconds) {
    store->patience_ms = store->sql.file.busy_timeout_ms = milliseconds;
}

enum file_state store_file_state(struct store *store) {
    return database_file_state(&store->sql.file);
}

const char *store_real_path(const struct store *store) {
    return store->real_path;
}

bool store_is_outdated(struct store *store, struct error *why) {
    schema_check_not_newer(&store->sql);
    return !sql_end(&store->sql, why) && store->sql.newer;
}

void store_disconnect(struct store *store, const struct error *reason) {
    store->sql.file.will_reopen = true;
    sql_stop(&store->sql, reason);
}

bool store_reconnect(struct store *store, struct error *error) {
    enum { BUSY_TIMEOUT_MS = 200 }; // the caller tries again
    char *path = string_copy(store->sql.path);
    sql_close(&store->sql);
    bool attached = attach_file(store, SQL_WRITE, path, BUSY_TIMEOUT_MS, error);
    if (!attached)
        sql_stop(&store->sql, error);
    store->data_version = 0; // which no connection gives
    store->overtaken = true;
    free(path);
    return attached;
}

void store_reconnect_if_read_only(struct store *store) {
    struct sql *sql = &store->sql;
    if (sql->read_only && !sql->held && !store_reconnect(store, &(struct error){0}))
        sql->read_only = true;
}

void store_expect_bulk(struct store *store) {
    store->in_bulk = true;
    store->sql.file.pages_per_checkpoint = PAGES_PER_BULK_CHECKPOINT;
    sql_script(&store->sql, "PRAGMA cache_size = -96000");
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

struct edition edition_of(struct sql *sql) {
    return (struct edition){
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
    struct edition now = edition_of(&store->sql);
    bool changed = !sql_end(&store->sql, &(struct error){0}) || store->overtaken ||
                   memcmp(&now, &store->edition, sizeof now) != 0;
    store->edition = now;
    store->overtaken = false;
    return changed;
}

bool store_hold(struct store *store) {
    bool was_held = store->sql.held;
    sql_hold(&store->sql, SQL_READ);
    return was_held;
}

bool store_release(struct store *store, bool was_held, struct error *error) {
    store->sql.held = was_held;
    return end_reading(store, error);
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
