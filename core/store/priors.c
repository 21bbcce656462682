// Each scope's priors, kept between fits.
#include <stdlib.h>

#include "core/store/counts_cache.h"
#include "core/store/players.h"

// More would take longer and change nothing that shows.
enum { MOST_OPPONENTS = 4000, MOST_HANDS_EACH = 500 };

struct standing {
    int64_t hands; // now, or when they were fitted if that is near enough
    bool stale;
    bool outgrown; // otherwise those of unchanged statistics still hold
};

// The low byte tells whether a statistic's code still means what it did.
static int64_t definitions_of(const struct catalogue *catalogue) {
    return (int64_t)(catalogue->hash << 8 | FIELDS_REVISION % 256);
}

static struct standing read_priors(struct store *store, struct scope scope, struct priors *priors) {
    struct sql *sql = &store->sql;
    struct buffer packed = {0};
    struct standing standing = {
        sql_first_int(sql, sql_query(sql, "SELECT hands FROM scopes WHERE scope = ?",
                                     INT(scope_pack(scope)))),
        true, true};
    sqlite3_stmt *row = sql_query(
        sql, "SELECT definitions, hands, zstd FROM priors WHERE scope = ?", INT(scope_pack(scope)));
    if (sql_row(sql, row) && decompress_bytes(&store->compression, sql_bytes(row, 2), &packed) &&
        priors_unpack(priors, buffer_span(&packed))) {
        int64_t change = sql_int(row, 0) ^ definitions_of(catalogue_current());
        standing.outgrown =
            (change & UINT8_MAX) || llabs(standing.hands - sql_int(row, 1)) > sql_int(row, 1) / 50;
        standing.stale = change || standing.outgrown;
        standing.hands = standing.outgrown ? standing.hands : sql_int(row, 1);
    } else {
        priors_destroy(priors);
    }
    buffer_destroy(&packed);
    return standing;
}

bool store_priors(struct store *store, struct scope scope, struct priors *priors,
                  struct error *error) {
    sql_begin(&store->sql, SQL_READ);
    read_priors(store, scope, priors);
    return sql_end(&store->sql, error);
}

// Of a large pool, every so many players are taken, in the order in which they were first seen.
static size_t choose_opponents(struct sql *sql, struct scope scope, int64_t *chosen) {
    size_t last =
        (size_t)MAX(sql_first_int(sql, sql_bind(sql, "SELECT max(id) FROM players", NULL)), 0);
    bool *in_pool = allocate(last + 1, sizeof *in_pool);
    size_t pool = 0, count = 0;
    sqlite3_stmt *row =
        sql_query(sql,
                  "SELECT owner FROM lists WHERE scope = ? AND owner BETWEEN 1 AND ?"
                  " AND owner NOT IN (SELECT id FROM players WHERE hero)",
                  INT(scope_pack(scope)), INT(last));
    while (sql_row(sql, row)) {
        pool += !in_pool[sql_int(row, 0)];
        in_pool[sql_int(row, 0)] = true;
    }
    for (size_t id = 1, seen = 0; id <= last; id++)
        if (in_pool[id] && seen++ % (pool / MOST_OPPONENTS + 1) == 0)
            chosen[count++] = (int64_t)id;
    free(in_pool);
    return count;
}

static void count_latest_hands(struct walk *walk, struct scope scope, int64_t player,
                               const struct statistic *stats, size_t stat_count,
                               struct counters *counters) {
    struct filter filter = filter_of_scope(scope);
    struct hand_list list = {0};
    struct scope_hands hands = {player, .list = &list};
    hand_list_load(&list, &walk->store->sql, player);
    if (next_scope(walk->store, &filter, &hands)) {
        const struct piece *first = hands.end;
        for (uint32_t taken = 0; first > hands.first && taken < MOST_HANDS_EACH;)
            taken += (--first)->hands;
        hands.first = first;
        walk_count(walk, &hands, 0, &filter, stats, stat_count, counters);
    }
    hand_list_destroy(&list);
}

static void save_priors(struct sql *sql, const int64_t *numbers, struct span bytes) {
    sql_run(sql, "REPLACE INTO priors VALUES (?, ?, ?, ?)", INT(numbers[0]), INT(numbers[1]),
            INT(numbers[2]), BLOB(bytes));
}

// Drops what is of other statistics, and copies to `missing` those that the pool has nothing of.
static size_t keep_fitted(struct priors *priors, const struct definitions *all,
                          struct statistic *missing) {
    struct priors kept = {.pool = priors->pool};
    size_t count = 0;
    counters_keep(&kept.pool, all->stats, all->stat_count);
    for (const struct statistic *stat = all->stats; stat->id; stat++)
        if (counters_sum(&kept.pool, (struct stat_cell){.stat = stat}).opportunities == 0)
            missing[count++] = *stat;
        else if (priors_find(priors, stat))
            priors_add(&kept, *priors_find(priors, stat));
    free(priors->items);
    *priors = kept;
    return count;
}

static void fit(struct store *store, struct scope scope, int64_t hands, struct priors *priors) {
    const struct catalogue *catalogue = catalogue_current();
    struct statistic *stats = allocate(catalogue->definitions.stat_count, sizeof *stats);
    size_t stat_count = keep_fitted(priors, &catalogue->definitions, stats);
    int64_t *opponents = allocate(MOST_OPPONENTS, sizeof *opponents);
    size_t count = choose_opponents(&store->sql, scope, opponents);
    struct pair *pairs = allocate(count * stat_count + 1, sizeof *pairs); // by statistic
    struct walk *walk = walk_new(store);
    priors->pool.hands = priors->pool.doubtful = 0;
    for (size_t i = 0; i < count; i++) {
        struct counters counters = {0};
        count_latest_hands(walk, scope, opponents[i], stats, stat_count, &counters);
        counters_add(&priors->pool, &counters);
        for (size_t stat = 0; stat < stat_count; stat++)
            pairs[stat * count + i] =
                counters_sum(&counters, (struct stat_cell){.stat = &stats[stat]});
        counters_destroy(&counters);
    }
    for (size_t stat = 0; stat < stat_count; stat++)
        priors_fit(priors, &stats[stat], pairs + stat * count, count);

    // Through their stored form, so that the figures are the same the next time.
    struct buffer packed = {0};
    priors_pack(priors, &packed);
    priors_unpack(priors, buffer_span(&packed));
    const int64_t numbers[SAVED_NUMBERS] = {scope_pack(scope), definitions_of(catalogue), hands};
    save_later(store, save_priors, numbers,
               compress_bytes(&store->compression, buffer_span(&packed)));
    buffer_destroy(&packed);
    walk_free(walk);
    free(pairs);
    free(opponents);
    free(stats);
}

static void read_or_fit(struct store *store, struct scope scope, struct priors *priors) {
    sql_begin(&store->sql, SQL_READ);
    struct standing standing = read_priors(store, scope, priors);
    if (standing.outgrown)
        priors_destroy(priors);
    if (standing.stale)
        fit(store, scope, standing.hands, priors);
}

const struct priors *store_fresh_priors(struct store *store, struct scope scope,
                                        struct error *error) {
    struct span key = {(const char *)scope.part, sizeof scope.part};
    struct priors *priors = map_find(&store->fresh_priors, key);
    if (priors)
        return priors;
    read_or_fit(store, scope, priors = map_add(&store->fresh_priors, key));
    return end_reading(store, error) ? priors : NULL;
}

void drop_fresh_priors(struct store *store) {
    for (struct priors *priors = NULL; (priors = map_next(&store->fresh_priors, priors));)
        priors_destroy(priors);
    map_clear(&store->fresh_priors);
}

bool store_refit_priors(struct store *store, struct error *error) {
    struct sql *sql = &store->sql;
    for (int64_t packed = -1;;) {
        sqlite3_stmt *row =
            sql_query(sql, "SELECT scope FROM scopes WHERE scope > ? ORDER BY scope", INT(packed));
        if (!sql_row(sql, row))
            return sql_end(sql, error);
        packed = sql_int(row, 0);
        struct scope scope;
        struct priors priors = {0};
        if (scope_unpack((uint32_t)packed, &scope))
            read_or_fit(store, scope, &priors);
        priors_destroy(&priors);
        if (!end_reading(store, error))
            return false;
    }
}
