#include "core/store/cached_grades.h"

#include "core/store/accounts_internal.h"
#include "core/store/cache.h"

static struct cache_key key_of(struct store *store, const struct account *account,
                               uint64_t revision) {
    int64_t player = player_id_find(store, account->room, span_of(account->name));
    return (struct cache_key){CACHED_GRADES, player, 0, revision};
}

bool store_cached_grades(struct store *store, const struct account *account, uint64_t revision,
                         struct buffer *bytes, struct error *error) {
    sql_begin(&store->sql, SQL_READ);
    if (!cache_read(store, key_of(store, account, revision), bytes))
        bytes->size = 0;
    return sql_end(&store->sql, error);
}

bool store_cache_grades(struct store *store, const struct account *account, uint64_t revision,
                        struct span bytes, struct error *error) {
    sql_begin(&store->sql, SQL_READ);
    cache_write(store, key_of(store, account, revision), bytes);
    return end_reading(store, error);
}
