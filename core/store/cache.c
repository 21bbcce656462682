#include "core/store/cache.h"

#include <stdlib.h>

enum { MOST_UNSAVED_BYTES = 16 << 20 };

struct unsaved_counts {
    struct unsaved_counts *next;
    saver *save;
    int64_t numbers[SAVED_NUMBERS];
    int64_t rewrites;
    size_t size;
    char bytes[];
};

static int64_t kind_and_scope(struct cache_key key) {
    return (int64_t)key.kind << 32 | key.scope;
}

int64_t cache_read(struct store *store, struct cache_key key, struct buffer *out) {
    sqlite3_stmt *row = sql_query(
        &store->sql,
        "SELECT last_hand, zstd FROM counts WHERE player = ? AND scope = ? AND definitions = ?",
        INT(key.player), INT(kind_and_scope(key)), INT(key.revision));
    bool found =
        sql_row(&store->sql, row) && decompress_bytes(&store->compression, sql_bytes(row, 1), out);
    return found ? sql_int(row, 0) : 0;
}

static void save_entry(struct sql *sql, const int64_t *numbers, struct span bytes) {
    sql_run(sql, "REPLACE INTO counts VALUES (?, ?, ?, ?, ?)", INT(numbers[0]), INT(numbers[1]),
            INT(numbers[2]), INT(numbers[3]), BLOB(bytes));
}

void cache_write(struct store *store, struct cache_key key, struct span bytes) {
    const int64_t numbers[SAVED_NUMBERS] = {key.player, kind_and_scope(key), (int64_t)key.revision,
                                            hands_version_of(&store->sql).last_hand};
    save_later(store, save_entry, numbers, compress_bytes(&store->compression, bytes));
}

void cache_drop(struct sql *sql, int64_t player, uint32_t scope) {
    sql_run(sql,
            "DELETE FROM counts WHERE player IN (0, ?)"
            " AND (scope & 0xFFFFFFFF = ? OR scope >> 32 = ?)",
            INT(player), INT(scope), INT(CACHED_GRADES));
}

void save_later(struct store *store, saver *save, const int64_t numbers[SAVED_NUMBERS],
                struct span bytes) {
    if (store->unsaved_bytes > MOST_UNSAVED_BYTES || store->sql.failed)
        return;
    struct unsaved_counts *unsaved = allocate(1, sizeof *unsaved + bytes.size);
    *unsaved = (struct unsaved_counts){store->unsaved, save, .size = bytes.size,
                                       .rewrites = hands_version_of(&store->sql).rewrites};
    memcpy(unsaved->numbers, numbers, sizeof unsaved->numbers);
    if (bytes.size)
        memcpy(unsaved->bytes, bytes.data, bytes.size);
    store->unsaved = unsaved;
    store->unsaved_bytes += bytes.size;
}

bool end_reading(struct store *store, struct error *error) {
    enum { BRIEF_WAIT_MS = 30 }; // enough to get a turn beside an import
    struct sql *sql = &store->sql;
    bool read = sql_end(sql, error);
    if (sql->held || !store->unsaved)
        return read;
    if (read && !sql->file.only_read) {
        int busy_timeout_ms = store->busy_timeout_ms;
        store_set_busy_timeout(store, MIN(busy_timeout_ms, BRIEF_WAIT_MS));
        sql_begin(sql, SQL_WRITE);
        int64_t rewrites = hands_version_of(sql).rewrites;
        for (const struct unsaved_counts *each = store->unsaved; each; each = each->next)
            if (each->rewrites == rewrites)
                each->save(sql, each->numbers, (struct span){each->bytes, each->size});
        sql_end(sql, &(struct error){0});
        store_set_busy_timeout(store, busy_timeout_ms);
    }
    drop_unsaved_counts(store);
    return read;
}

void drop_unsaved_counts(struct store *store) {
    for (struct unsaved_counts *first; (first = store->unsaved); free(first))
        store->unsaved = first->next;
    store->unsaved_bytes = 0;
}
