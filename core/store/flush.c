// Folding stored hands into each player's counters and hand list. It is done rarely and in bulk,
// because rewriting six players' rows costs several times more than storing their hand.
#include <stdlib.h>

#include "core/store/internal.h"

// A player's list of hands rides in the counters' row until it is this long.
enum { HAND_LIST_CHUNK = 256, MOST_HANDS_AT_ONCE = 50000 };

// One player in one hand.
struct appearance {
    int64_t player;
    int64_t scope;
    int64_t hand;
    size_t facts_start; // in `flush.facts`
    size_t facts_size;
    int index;
};

struct flush {
    struct sql *sql;
    struct buffer facts;
    struct appearance *appearances;
    size_t count;
    size_t capacity;
    struct counters counters;
    struct buffer cells;
    struct buffer hand_list;
};

int64_t counted_through(struct store *store) {
    struct sql *sql = &store->sql;
    return sql_first_int(sql, sql_bind(sql, "SELECT counted_through FROM progress", NULL));
}

static int64_t waiting_hands(struct store *store) {
    struct sql *sql = &store->sql;
    return sql_first_int(sql, sql_bind(sql, "SELECT max(number) FROM hands", NULL)) -
           counted_through(store);
}

// Returns the last hand's number.
static int64_t gather(struct flush *flush, int64_t after) {
    sqlite3_stmt *row =
        sql_query(flush->sql,
                  "SELECT number, scope, facts FROM hands WHERE number > ? ORDER BY number LIMIT ?",
                  INT(after), INT(MOST_HANDS_AT_ONCE));
    while (sql_row(flush->sql, row)) {
        struct facts facts;
        int64_t players[MAX_SEATS];
        struct span packed = sql_bytes(row, 2);
        if (!facts_unpack(packed, &facts, players)) {
            sql_damaged(flush->sql, "facts");
            break;
        }
        after = sql_int(row, 0);
        flush->appearances = grow(flush->appearances, &flush->capacity, flush->count + MAX_SEATS,
                                  sizeof *flush->appearances);
        for (int i = 0; i < facts.player_count; i++)
            flush->appearances[flush->count++] = (struct appearance){
                players[i], sql_int(row, 1), after, flush->facts.size, packed.size, i};
        buffer_add(&flush->facts, packed);
    }
    return after;
}

static int compare_appearances(const void *left, const void *right) {
    const struct appearance *a = left, *b = right;
    int64_t difference = a->player != b->player ? a->player - b->player
                         : a->scope != b->scope ? a->scope - b->scope
                                                : a->hand - b->hand;
    return (difference > 0) - (difference < 0);
}

// A hand list holds each number as its distance from the one before.
static int64_t last_in_list(struct span list) {
    uint64_t last = 0;
    for (uint64_t step; span_take_varint(&list, &step);)
        last += step;
    return (int64_t)last;
}

static void load(struct flush *flush, const struct appearance *who) {
    counters_clear(&flush->counters);
    flush->hand_list.size = 0;
    sqlite3_stmt *row = sql_query(
        flush->sql, "SELECT cells, latest_hands FROM counters WHERE player = ? AND scope = ?",
        INT(who->player), INT(who->scope));
    if (!sql_row(flush->sql, row))
        return;
    if (!counters_unpack(&flush->counters, sql_bytes(row, 0)))
        sql_damaged(flush->sql, "counters");
    buffer_add(&flush->hand_list, sql_bytes(row, 1));
}

static void save(struct flush *flush, const struct appearance *who) {
    if (flush->hand_list.size >= HAND_LIST_CHUNK) {
        sql_run(flush->sql, "INSERT INTO hand_lists VALUES (?, ?, ?)", INT(who->player),
                INT(who->scope), BLOB(buffer_span(&flush->hand_list)));
        flush->hand_list.size = 0;
    }
    flush->cells.size = 0;
    counters_pack(&flush->counters, &flush->cells);
    sql_run(flush->sql,
            "INSERT INTO counters VALUES (?1, ?2, ?3, ?4)"
            " ON CONFLICT DO UPDATE SET cells = ?3, latest_hands = ?4",
            INT(who->player), INT(who->scope), BLOB(buffer_span(&flush->cells)),
            BLOB(buffer_span(&flush->hand_list)));
}

// Counts one player's run of appearances in one scope, and returns the index after it.
static size_t count_player(struct flush *flush, size_t next) {
    const struct appearance *who = &flush->appearances[next];
    load(flush, who);
    int64_t previous = last_in_list(buffer_span(&flush->hand_list));
    for (; next < flush->count; next++) {
        const struct appearance *seen = &flush->appearances[next];
        if (seen->player != who->player || seen->scope != who->scope)
            break;
        struct facts facts;
        int64_t players[MAX_SEATS];
        facts_unpack((struct span){flush->facts.data + seen->facts_start, seen->facts_size}, &facts,
                     players);
        counters_add_hand(&flush->counters, &facts.players[seen->index], facts.pot_type);
        buffer_add_varint(&flush->hand_list, (uint64_t)(seen->hand - previous));
        previous = seen->hand;
    }
    save(flush, who);
    return next;
}

static void flush_some(struct store *store) {
    struct flush flush = {.sql = &store->sql};
    sql_begin(flush.sql, SQL_WRITE);
    int64_t last = gather(&flush, counted_through(store));
    if (flush.count)
        qsort(flush.appearances, flush.count, sizeof *flush.appearances, compare_appearances);
    for (size_t next = 0; next < flush.count;)
        next = count_player(&flush, next);
    sql_run(flush.sql, "UPDATE progress SET counted_through = ?", INT(last));

    buffer_destroy(&flush.facts);
    free(flush.appearances);
    counters_destroy(&flush.counters);
    buffer_destroy(&flush.cells);
    buffer_destroy(&flush.hand_list);
}

bool store_flush_counters(struct store *store, int64_t at_least, struct error *error) {
    while (waiting_hands(store) >= MAX(at_least, 1)) {
        flush_some(store);
        if (!sql_end(&store->sql, error))
            return false;
    }
    return sql_end(&store->sql, error);
}
