#include "core/store/counts_cache.h"

#include <stdlib.h>
#include <xxhash.h>

#include "core/equity/all_in.h"

enum { COST_WORTH_CACHING = 2000 };

uint64_t counts_revision(struct sql *sql, const struct catalogue *catalogue) {
    uint64_t hash = FIELDS_REVISION;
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

uint64_t definitions_hash(struct sql *sql, const struct catalogue *catalogue) {
    return catalogue->hash + counts_revision(sql, catalogue);
}

void coverage_pack(const struct catalogue *catalogue, struct buffer *out) {
    for (const struct statistic *stat = catalogue->definitions.stats; stat->id; stat++)
        buffer_add_varint(out, stat->code + UINT64_C(1));
    buffer_add_varint(out, 0);
}

static bool covers(struct span codes, const struct statistic *stat) {
    for (uint64_t code; span_take_varint(&codes, &code) && code;)
        if (code - 1 == stat->code)
            return true;
    return false;
}

struct coverage coverage_take(const struct catalogue *catalogue, struct span *bytes) {
    const struct definitions *all = &catalogue->definitions;
    struct coverage coverage = {.cached = allocate(all->stat_count, sizeof *all->stats)};
    for (const struct statistic *stat = all->stats; stat->id; stat++)
        if (covers(*bytes, stat))
            coverage.cached[coverage.cached_count++] = *stat;
        else
            coverage.cached[all->stat_count - ++coverage.missing_count] = *stat;
    coverage.missing = coverage.cached + coverage.cached_count;
    for (uint64_t code; span_take_varint(bytes, &code) && code;)
        continue;
    return coverage;
}

struct entry {
    int64_t last_hand;
    struct coverage coverage;
    struct counters counters;
};

// With no key, or a damaged entry, it is empty.
static struct entry read_entry(struct store *store, const struct cache_key *key,
                               const struct catalogue *catalogue) {
    struct buffer bytes = {0};
    struct entry entry = {.last_hand = key ? cache_read(store, *key, &bytes) : 0};
    struct span rest = entry.last_hand ? buffer_span(&bytes) : span_of("");
    entry.coverage = coverage_take(catalogue, &rest);
    if (!counters_unpack(&entry.counters, rest)) {
        counters_destroy(&entry.counters);
        free(entry.coverage.cached);
        rest = span_of("");
        entry = (struct entry){.coverage = coverage_take(catalogue, &rest)};
    }
    counters_keep(&entry.counters, entry.coverage.cached, entry.coverage.cached_count);
    buffer_destroy(&bytes);
    return entry;
}

static struct cache_key key_of(struct sql *sql, enum cache_kind kind,
                               const struct scope_hands *hands, const struct catalogue *catalogue) {
    uint64_t of_all_ins = kind == CACHED_PROFITS ? (uint64_t)ALL_IN_REVISION << 32 : 0;
    return (struct cache_key){kind, hands->player, hands->first->scope,
                              counts_revision(sql, catalogue) + of_all_ins};
}

int64_t counts_cache_read(struct store *store, const struct scope_hands *hands,
                          const struct catalogue *catalogue, struct counters *counters) {
    struct cache_key key = key_of(&store->sql, CACHED_COUNTS, hands, catalogue);
    struct entry entry = read_entry(store, &key, catalogue);
    free(entry.coverage.cached);
    counters_destroy(counters);
    *counters = entry.counters;
    if (entry.coverage.missing_count)
        counters_destroy(counters);
    return entry.coverage.missing_count ? 0 : entry.last_hand;
}

bool is_worth_caching(const struct scope_hands *hands, const struct filter *filter) {
    return filter_takes_whole_scopes(filter) && walk_cost(hands, 0, filter) > COST_WORTH_CACHING;
}

static void complete(struct walk *walk, const struct scope_hands *hands,
                     const struct filter *filter, struct entry *entry) {
    const struct coverage *coverage = &entry->coverage;
    if (entry->last_hand)
        walk_count(walk, hands, entry->last_hand, filter, coverage->cached, coverage->cached_count,
                   &entry->counters);
    if (coverage->missing_count == 0)
        return;
    entry->counters.hands = entry->counters.doubtful = 0; // this counts them again
    walk_count(walk, hands, 0, filter, coverage->missing, coverage->missing_count,
               &entry->counters);
}

bool count_scope(struct walk *walk, const struct scope_hands *hands, const struct filter *filter,
                 const struct catalogue *catalogue, int64_t most_cost, struct counters *counters) {
    struct store *store = walk->store;
    bool cacheable = is_worth_caching(hands, filter);
    struct cache_key key = {0};
    if (cacheable)
        key = key_of(&store->sql, walk->luck_of ? CACHED_PROFITS : CACHED_COUNTS, hands, catalogue);
    struct entry entry = read_entry(store, cacheable ? &key : NULL, catalogue);
    int64_t cost = walk_cost(hands, entry.coverage.missing_count ? 0 : entry.last_hand, filter);
    bool affordable = !most_cost || cost <= most_cost;
    if (affordable) {
        complete(walk, hands, filter, &entry);
        counters_add(counters, &entry.counters);
    }
    if (cacheable && cost > COST_WORTH_CACHING && !most_cost) {
        struct buffer bytes = {0};
        coverage_pack(catalogue, &bytes);
        counters_pack(&entry.counters, &bytes);
        cache_write(store, key, buffer_span(&bytes));
        buffer_destroy(&bytes);
    }
    counters_destroy(&entry.counters);
    free(entry.coverage.cached);
    return affordable;
}
