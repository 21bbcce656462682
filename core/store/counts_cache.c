#include "core/store/counts_cache.h"

#include <stdlib.h>
#include <xxhash.h>

enum { COST_WORTH_CACHING = 2000, MOST_UNSAVED_BYTES = 16 << 20, THE_PRIORS = 0 };

struct unsaved_counts {
    struct unsaved_counts *next;
    int64_t player; // or THE_PRIORS
    uint32_t scope;
    uint64_t definitions;
    int64_t extent; // the last hand; for priors, how many there were
    int64_t rewrites;
    size_t size;
    char packed[];
};

uint64_t definitions_hash(struct sql *sql, const struct catalogue *catalogue) {
    uint64_t hash = catalogue->hash;
    if (!catalogue->reads_marks)
        return hash;
    sqlite3_stmt *row = sql_bind(sql,
                                 "SELECT room || ' ' || id FROM marks UNION ALL"
                                 " SELECT room || ' ' || id || ' ' || tag FROM tags",
                                 NULL);
    while (sql_row(sql, row))
        hash += XXH3_64bits(sql_bytes(row, 0).data, sql_bytes(row, 0).size);
    return hash;
}

// Damaged counts are as good as none.
int64_t counts_cache_read(struct store *store, const struct scope_hands *hands,
                          const struct catalogue *catalogue, struct counters *counters) {
    struct sql *sql = &store->sql;
    struct buffer packed = {0};
    counters_destroy(counters);
    sqlite3_stmt *row = sql_query(
        sql, "SELECT definitions, last_hand, zstd FROM counts WHERE player = ? AND scope = ?",
        INT(hands->player), INT(hands->first->scope));
    bool found = sql_row(sql, row) &&
                 (uint64_t)sql_int(row, 0) == definitions_hash(sql, catalogue) &&
                 decompress_bytes(&store->compression, sql_bytes(row, 2), &packed) &&
                 counters_unpack(counters, buffer_span(&packed));
    buffer_destroy(&packed);
    if (!found)
        counters_destroy(counters);
    return found ? sql_int(row, 1) : 0;
}

static void queue(struct store *store, const struct unsaved_counts *head, struct span packed) {
    packed = compress_bytes(&store->compression, packed);
    if (store->unsaved_bytes > MOST_UNSAVED_BYTES)
        return;
    struct unsaved_counts *unsaved = allocate(1, sizeof *head + packed.size);
    *unsaved = *head;
    unsaved->next = store->unsaved;
    unsaved->rewrites = hands_version_of(&store->sql).rewrites;
    unsaved->size = packed.size;
    memcpy(unsaved->packed, packed.data, packed.size);
    store->unsaved = unsaved;
    store->unsaved_bytes += packed.size;
}

void cache_priors(struct store *store, uint32_t scope, uint64_t definitions, int64_t hands,
                  struct span packed) {
    queue(store, &(struct unsaved_counts){NULL, THE_PRIORS, scope, definitions, .extent = hands},
          packed);
}

static void cache_counts(struct store *store, const struct scope_hands *hands,
                         const struct catalogue *catalogue, const struct counters *counters) {
    struct buffer packed = {0};
    counters_pack(counters, &packed);
    queue(store,
          &(struct unsaved_counts){NULL, hands->player, hands->first->scope,
                                   definitions_hash(&store->sql, catalogue),
                                   .extent = hands_version_of(&store->sql).last_hand},
          buffer_span(&packed));
    buffer_destroy(&packed);
}

bool is_worth_caching(const struct scope_hands *hands, const struct filter *filter) {
    return filter_takes_whole_scopes(filter) && walk_cost(hands, 0, filter) > COST_WORTH_CACHING;
}

bool count_scope(struct walk *walk, const struct scope_hands *hands, const struct filter *filter,
                 const struct catalogue *catalogue, int64_t most_cost, struct counters *counters) {
    const struct definitions *all = &catalogue->definitions;
    struct counters counted = {0};
    bool cacheable = is_worth_caching(hands, filter);
    int64_t after = cacheable ? counts_cache_read(walk->store, hands, catalogue, &counted) : 0;
    int64_t cost = walk_cost(hands, after, filter);
    bool affordable = !most_cost || cost <= most_cost;
    if (affordable) {
        walk_count(walk, hands, after, filter, all->stats, all->stat_count, &counted);
        if (cacheable && cost > COST_WORTH_CACHING && !most_cost && !walk->store->sql.failed)
            cache_counts(walk->store, hands, catalogue, &counted);
        counters_add(counters, &counted);
    }
    counters_destroy(&counted);
    return affordable;
}

// Counts that were made before a hand was changed may include it as it was.
static void save(struct sql *sql, const struct unsaved_counts *unsaved) {
    const struct sql_value values[] = {
        INT(unsaved->scope), INT(unsaved->definitions), INT(unsaved->extent),
        BLOB(((struct span){unsaved->packed, unsaved->size})), INT(unsaved->player)};
    if (unsaved->player == THE_PRIORS)
        sql_row(sql, sql_bind(sql, "REPLACE INTO priors VALUES (?, ?, ?, ?)", values));
    else if (unsaved->rewrites == hands_version_of(sql).rewrites)
        sql_row(sql, sql_bind(sql, "REPLACE INTO counts VALUES (?5, ?1, ?2, ?3, ?4)", values));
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
        for (const struct unsaved_counts *each = store->unsaved; each; each = each->next)
            save(sql, each);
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
