#include "core/store/pool.h"

#include <stdlib.h>

#include "core/query/figures.h"
#include "core/query/tally.h"
#include "core/store/counts_cache.h"

enum { HANDS_WORTH_CACHING = 300 };

enum member { MEMBER_OTHER, MEMBER_HERO, MEMBER_REGULAR, MEMBER_NEW_REGULAR };

// Of one scope.
struct pool_walk {
    struct walk *walk;
    struct scope scope;
    int64_t last_hand;
    uint8_t *members; // by player's id; an alias is 0
    int64_t last_player;

    const struct filter *filter;
    rows_visitor *visitor;
    void *context;
    row_set regulars; // among the rows in hand
};

void pool_destroy(struct pool *pool) {
    counters_destroy(&pool->everyone);
    counters_destroy(&pool->regulars);
}

// Marks those who are not heroes, and have enough hands.
static void find_members(struct pool_walk *reading) {
    struct sql *sql = &reading->walk->store->sql;
    int64_t last = MAX(sql_first_int(sql, sql_bind(sql, "SELECT max(id) FROM players", NULL)), 0);
    uint32_t *hands = allocate((size_t)last + 1, sizeof *hands);
    reading->members = allocate((size_t)last + 1, 1);
    reading->last_player = last;
    sqlite3_stmt *row =
        sql_query(sql, "SELECT owner, hands FROM lists WHERE scope = ? AND owner BETWEEN 1 AND ?",
                  INT(scope_pack(reading->scope)), INT(last));
    while (sql_row(sql, row))
        if ((hands[sql_int(row, 0)] += (uint32_t)sql_int(row, 1)) >= CONVERGED_HANDS)
            reading->members[sql_int(row, 0)] = MEMBER_REGULAR;
    free(hands);
    row = sql_query(sql, "SELECT id FROM players WHERE hero AND id BETWEEN 1 AND ?", INT(last));
    while (sql_row(sql, row))
        reading->members[sql_int(row, 0)] = MEMBER_HERO;
}

static void hand_over(struct pool_walk *reading) {
    struct walk *walk = reading->walk;
    evaluation_start(&walk->evaluation, &walk->rows);
    if (walk->rows.count)
        reading->visitor(reading->context, &walk->evaluation,
                         filter_wanted_rows(reading->filter, &walk->evaluation));
    rows_clear(&walk->rows);
    reading->regulars = 0;
}

// Fails if the record is damaged.
static bool add_hand(struct pool_walk *reading, int64_t number) {
    struct walk *walk = reading->walk;
    struct stored_record stored;
    struct hand_record record;
    if (!records_get(&walk->records, number, &stored))
        return false;
    if (stored.scope != scope_pack(reading->scope) ||
        !filter_wants_period(reading->filter, stored.played_at, stored.played_at))
        return true;
    if (!record_read(stored.bytes, reading->scope, stored.played_at, &record))
        return false;
    for (int player = 0; player < MIN(stored.player_count, record.player_count); player++) {
        int64_t id = stored.players[player];
        enum member member = id > 0 && id <= reading->last_player ? reading->members[id] : 0;
        if (member == MEMBER_HERO)
            continue;
        struct played_hand *hand = rows_add(&walk->rows, &record, player);
        if (!hand) {
            hand_over(reading);
            hand = rows_add(&walk->rows, &record, player);
        }
        if (!hand)
            return false;
        hand->number = number;
        hand->evaluation = &walk->evaluation;
        reading->regulars |= member == MEMBER_REGULAR ? rows_of_hand(hand) : 0;
    }
    return true;
}

static void read_hands(struct pool_walk *reading, int64_t after) {
    struct store *store = reading->walk->store;
    for (int64_t number = after + 1; number <= reading->last_hand && !store->sql.failed; number++)
        if (!add_hand(reading, number))
            store_fail_for_records(store);
    hand_over(reading);
}

struct counting {
    struct pool_walk *reading;
    const struct statistic *stats;
    size_t stat_count;
    struct tally regulars, others;
};

static void count_rows(void *context, struct evaluation *evaluation, row_set wanted) {
    struct counting *counting = context;
    row_set regulars = counting->reading->regulars;
    tally_add_rows(&counting->regulars, counting->stats, counting->stat_count, evaluation,
                   wanted & regulars);
    tally_add_rows(&counting->others, counting->stats, counting->stat_count, evaluation,
                   wanted & ~regulars);
}

static void count_hands(struct pool_walk *reading, int64_t after, const struct statistic *stats,
                        size_t stat_count, struct pool *pool) {
    struct counting counting = {reading, stats, .stat_count = stat_count};
    struct counters regulars = {0};
    reading->visitor = count_rows;
    reading->context = &counting;
    read_hands(reading, after);
    tally_finish(&counting.regulars, &regulars);
    tally_finish(&counting.others, &pool->everyone);
    counters_add(&pool->everyone, &regulars);
    counters_add(&pool->regulars, &regulars);
    counters_destroy(&regulars);
}

// A cached pool.
struct entry {
    int64_t last_hand;
    struct coverage coverage;
    struct pool pool;
    struct span regulars; // their ids, rising
    struct buffer bytes;
    const struct catalogue *catalogue;
};

static struct cache_key key_of(struct sql *sql, struct scope scope,
                               const struct catalogue *catalogue) {
    uint64_t revision = counts_revision(sql, catalogue);
    sqlite3_stmt *row = sql_bind(sql, "SELECT id FROM players WHERE hero ORDER BY id", NULL);
    while (sql_row(sql, row))
        revision = revision * 1000003 + (uint64_t)sql_int(row, 0);
    return (struct cache_key){CACHED_POOL, 0, scope_pack(scope), revision};
}

static bool take_counters(struct span *bytes, struct counters *counters) {
    uint64_t size;
    if (!span_take_varint(bytes, &size) || size > bytes->size)
        return false;
    struct span packed = span_first(*bytes, (size_t)size);
    *bytes = span_from(*bytes, (size_t)size);
    return counters_unpack(counters, packed);
}

static void add_counters(struct buffer *out, const struct counters *counters) {
    struct buffer packed = {0};
    counters_pack(counters, &packed);
    buffer_add_varint(out, packed.size);
    buffer_add(out, buffer_span(&packed));
    buffer_destroy(&packed);
}

static void read_entry(struct store *store, struct cache_key key, struct entry *entry) {
    entry->last_hand = cache_read(store, key, &entry->bytes);
    struct span rest = entry->last_hand ? buffer_span(&entry->bytes) : span_of("");
    struct coverage *coverage = &entry->coverage;
    *coverage = coverage_take(entry->catalogue, &rest);
    if (!take_counters(&rest, &entry->pool.everyone) ||
        !take_counters(&rest, &entry->pool.regulars)) {
        pool_destroy(&entry->pool);
        free(coverage->cached);
        rest = span_of("");
        *coverage = coverage_take(entry->catalogue, &rest);
        entry->last_hand = 0;
    }
    counters_keep(&entry->pool.everyone, coverage->cached, coverage->cached_count);
    counters_keep(&entry->pool.regulars, coverage->cached, coverage->cached_count);
    entry->regulars = rest;
}

static void write_entry(const struct pool_walk *reading, struct cache_key key,
                        const struct entry *entry) {
    struct buffer bytes = {0};
    coverage_pack(entry->catalogue, &bytes);
    add_counters(&bytes, &entry->pool.everyone);
    add_counters(&bytes, &entry->pool.regulars);
    for (int64_t id = 1; id <= reading->last_player; id++)
        if (reading->members[id] == MEMBER_REGULAR)
            buffer_add_varint(&bytes, (uint64_t)id);
    cache_write(reading->walk->store, key, buffer_span(&bytes));
    buffer_destroy(&bytes);
}

static void add_regular(const struct pool_walk *reading, int64_t player, struct entry *entry) {
    struct store *store = reading->walk->store;
    struct filter filter = filter_of_scope(reading->scope);
    struct hand_list list = {0};
    struct scope_hands hands = {player, .list = &list};
    hand_list_load(&list, &store->sql, player);
    if (next_scope(store, &filter, &hands))
        walk_count(reading->walk, &hands, 0, &filter, entry->coverage.cached,
                   entry->coverage.cached_count, &entry->pool.regulars);
    hand_list_destroy(&list);
}

// Someone who has become a regular brings all their hands.
static void catch_up(struct pool_walk *reading, struct entry *entry) {
    uint8_t *members = reading->members;
    for (int64_t id = 1; id <= reading->last_player; id++)
        members[id] = members[id] == MEMBER_REGULAR ? MEMBER_NEW_REGULAR : members[id];
    for (uint64_t id; span_take_varint(&entry->regulars, &id);)
        if (id <= (uint64_t)reading->last_player && members[id] == MEMBER_NEW_REGULAR)
            members[id] = MEMBER_REGULAR;
    count_hands(reading, entry->last_hand, entry->coverage.cached, entry->coverage.cached_count,
                &entry->pool);
    for (int64_t id = 1; id <= reading->last_player; id++)
        if (members[id] == MEMBER_NEW_REGULAR) {
            add_regular(reading, id, entry);
            members[id] = MEMBER_REGULAR;
        }
}

static void complete(struct pool_walk *reading, struct entry *entry) {
    struct pool *pool = &entry->pool;
    find_members(reading);
    if (entry->last_hand && entry->last_hand < reading->last_hand)
        catch_up(reading, entry);
    if (entry->coverage.missing_count == 0)
        return;
    // This counts the hands again.
    pool->everyone.hands = pool->everyone.doubtful = 0;
    pool->regulars.hands = pool->regulars.doubtful = 0;
    count_hands(reading, 0, entry->coverage.missing, entry->coverage.missing_count, pool);
}

bool store_add_pool(struct store *store, struct scope scope, struct pool *pool,
                    struct error *error) {
    struct sql *sql = &store->sql;
    sql_begin(sql, SQL_READ);
    struct pool_walk reading = {walk_new(store), scope, hands_version_of(sql).last_hand,
                                .filter = &every_hand};
    struct entry entry = {.catalogue = catalogue_current()};
    struct cache_key key = key_of(sql, scope, entry.catalogue);
    read_entry(store, key, &entry);
    if (entry.last_hand < reading.last_hand || entry.coverage.missing_count) {
        complete(&reading, &entry);
        if (reading.last_hand >= HANDS_WORTH_CACHING)
            write_entry(&reading, key, &entry);
    }
    counters_add(&pool->everyone, &entry.pool.everyone);
    counters_add(&pool->regulars, &entry.pool.regulars);
    pool_destroy(&entry.pool);
    free(entry.coverage.cached);
    buffer_destroy(&entry.bytes);
    free(reading.members);
    walk_free(reading.walk);
    return end_reading(store, error);
}

struct visit {
    const struct pool_walk *reading;
    bool only_regulars;
    rows_visitor *visitor;
    void *context;
};

static void visit_rows(void *context, struct evaluation *evaluation, row_set wanted) {
    const struct visit *visit = context;
    visit->visitor(visit->context, evaluation,
                   visit->only_regulars ? wanted & visit->reading->regulars : wanted);
}

bool store_visit_pool(struct store *store, const struct filter *filter, bool only_regulars,
                      rows_visitor *visitor, void *context, struct error *error) {
    struct sql *sql = &store->sql;
    bool held = store_hold(store);
    struct pool_walk reading = {walk_new(store), .last_hand = hands_version_of(sql).last_hand,
                                .filter = filter, .visitor = visit_rows};
    struct visit visit = {&reading, only_regulars, visitor, context};
    reading.context = &visit;
    sqlite3_stmt *row = sql_bind(sql, "SELECT scope FROM scopes WHERE hands", NULL);
    while (sql_row(sql, row))
        if (scope_unpack((uint32_t)sql_int(row, 0), &reading.scope) &&
            filter_wants_scope(filter, reading.scope)) {
            find_members(&reading);
            read_hands(&reading, 0);
            free(reading.members);
        }
    walk_free(reading.walk);
    return store_release(store, held, error);
}
