// Opening and closing a store, and connecting it again.
#include "core/store/connection.h"

#include <stdlib.h>

#include "core/query/estimate.h"
#include "core/store/counts_cache.h"
#include "core/store/schema.h"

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
    store_set_busy_timeout(store, store->busy_timeout_ms);
    if (store->delegates_checkpoints)
        store_delegate_checkpoints(store);
    return true;
}

static struct store *open_for(enum sql_access access, const char *path, struct error *error) {
    struct store *store = allocate(1, sizeof *store);
    store->player_ids = MAP_OF(int64_t);
    store->fresh_priors = MAP_OF(struct priors);
    store->busy_timeout_ms = USUAL_BUSY_TIMEOUT_MS;
    if (!attach_file(store, access, path, store->busy_timeout_ms, error)) {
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
    drop_kept_rows(store);
    drop_unsaved_counts(store);
    drop_fresh_priors(store);
    compression_destroy(&store->compression);
    buffer_destroy(&store->block_text);
    free(store);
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

bool store_release(struct store *store, bool was_held, struct error *error) {
    store->sql.held = was_held;
    return end_reading(store, error);
}
