// Reading players back: their flushed counters and hand lists, plus the hands stored since.
#include <stdlib.h>

#include "core/store/internal.h"

static void add_flushed(struct sql *sql, int64_t player, struct scope scope,
                        struct totals *totals) {
    sqlite3_stmt *row = sql_query(sql, "SELECT cells FROM counters WHERE player = ? AND scope = ?",
                                  INT(player), INT(scope_pack(scope)));
    if (!sql_row(sql, row))
        return;
    struct counters counters = {0};
    if (counters_unpack(&counters, sql_bytes(row, 0)))
        totals_add_counters(totals, &counters);
    else
        sql_damaged(sql, "counters");
    counters_destroy(&counters);
}

static bool unpack_facts(struct sql *sql, struct span bytes, struct facts *facts,
                         int64_t *players) {
    if (facts_unpack(bytes, facts, players))
        return true;
    sql_damaged(sql, "facts");
    return false;
}

static void read_totals(struct store *store, struct scope scope, const struct span *names,
                        int count, struct totals *totals) {
    struct sql *sql = &store->sql;
    int64_t wanted[MAX_SEATS];
    for (int i = 0; i < count; i++) {
        wanted[i] = player_id_find(store, scope.part[SCOPE_ROOM], names[i]);
        totals[i] = (struct totals){0};
        add_flushed(sql, wanted[i], scope, &totals[i]);
    }

    struct facts facts;
    int64_t players[MAX_SEATS];
    sqlite3_stmt *row = sql_query(sql, "SELECT facts FROM hands WHERE number > ? AND scope = ?",
                                  INT(counted_through(store)), INT(scope_pack(scope)));
    while (sql_row(sql, row) && unpack_facts(sql, sql_bytes(row, 0), &facts, players))
        for (int seated = 0; seated < facts.player_count; seated++)
            for (int i = 0; i < count; i++)
                if (players[seated] == wanted[i])
                    totals_add_hand(&totals[i], &facts.players[seated]);
}

bool store_totals(struct store *store, struct scope scope, const struct span *names, int count,
                  struct totals *totals, struct error *error) {
    sql_begin(&store->sql, SQL_READ);
    read_totals(store, scope, names, count, totals);
    return sql_end(&store->sql, error);
}

static int larger_first(const void *left, const void *right) {
    const struct profile *a = left, *b = right;
    if (a->totals.hands != b->totals.hands)
        return a->totals.hands > b->totals.hands ? -1 : 1;
    return memcmp(a->scope.part, b->scope.part, sizeof a->scope.part);
}

bool store_profiles(struct store *store, struct span name, struct profile **profiles, size_t *count,
                    struct error *error) {
    struct sql *sql = &store->sql;
    size_t capacity = 0;
    *profiles = NULL;
    *count = 0;
    sql_begin(sql, SQL_READ);
    sqlite3_stmt *row =
        sql_query(sql,
                  "SELECT scope FROM counters JOIN players ON players.id = player WHERE name = ?"
                  " UNION SELECT scope FROM hands WHERE number > ?",
                  TEXT(name), INT(counted_through(store)));
    while (sql_row(sql, row)) {
        *profiles = grow(*profiles, &capacity, *count + 1, sizeof **profiles);
        struct profile *profile = &(*profiles)[*count];
        if (!scope_unpack((uint32_t)sql_int(row, 0), &profile->scope))
            sql_damaged(sql, "scopes");
        read_totals(store, profile->scope, &name, 1, &profile->totals);
        *count += profile->totals.hands > 0;
    }
    if (*count)
        qsort(*profiles, *count, sizeof **profiles, larger_first);
    return sql_end(sql, error);
}

struct visit {
    struct sql *sql;
    struct scope scope;
    struct span name;
    int64_t player;
    hand_visitor *visitor;
    void *context;
};

// The hands of the scope whose numbers are from `first` to `last`, where the player was in them.
static void visit_range(const struct visit *visit, int64_t first, int64_t last) {
    sqlite3_stmt *row = sql_query(visit->sql,
                                  "SELECT facts, hands.id, name, tournament, played_at, seats, "
                                  "fast_fold, currency, big_blind,"
                                  " hero FROM hands JOIN tables ON tables.id = table_id"
                                  " WHERE number BETWEEN ? AND ? AND scope = ? ORDER BY number",
                                  INT(first), INT(last), INT(scope_pack(visit->scope)));
    struct facts facts;
    int64_t players[MAX_SEATS];
    while (sql_row(visit->sql, row) &&
           unpack_facts(visit->sql, sql_bytes(row, 0), &facts, players)) {
        facts.header = (struct hand_header){
            .scope = visit->scope,
            .id = sql_bytes(row, 1),
            .table = sql_bytes(row, 2),
            .tournament = sql_bytes(row, 3),
            .played_at = sql_int(row, 4),
            .seats = (int)sql_int(row, 5),
            .fast_fold = sql_int(row, 6),
            .currency = (enum currency)sql_int(row, 7),
            .big_blind = sql_int(row, 8),
        };
        struct player_facts *player = NULL;
        facts.hero = NOBODY;
        for (int i = 0; i < facts.player_count; i++) {
            if (players[i] == sql_int(row, 9))
                facts.hero = i;
            if (players[i] == visit->player)
                player = &facts.players[i];
        }
        if (player) {
            player->name = visit->name;
            visit->visitor(visit->context, &facts, player);
        }
    }
}

static void visit_lists(const struct visit *visit, sqlite3_stmt *lists) {
    while (sql_row(visit->sql, lists)) {
        struct span list = sql_bytes(lists, 0);
        for (uint64_t number = 0, step; span_take_varint(&list, &step);) {
            number += step;
            visit_range(visit, (int64_t)number, (int64_t)number);
        }
    }
}

bool store_visit_hands(struct store *store, struct scope scope, struct span name,
                       hand_visitor *visitor, void *context, struct error *error) {
    struct sql *sql = &store->sql;
    sql_begin(sql, SQL_READ);
    struct visit visit = {
        sql, scope, name, player_id_find(store, scope.part[SCOPE_ROOM], name), visitor, context};
    const struct sql_value key[] = {INT(visit.player), INT(scope_pack(scope))};
    visit_lists(&visit, sql_bind(sql,
                                 "SELECT hands FROM hand_lists WHERE player = ? AND scope = ?"
                                 " ORDER BY rowid",
                                 key));
    visit_lists(
        &visit,
        sql_bind(sql, "SELECT latest_hands FROM counters WHERE player = ? AND scope = ?", key));
    visit_range(&visit, counted_through(store) + 1, INT64_MAX);
    return sql_end(sql, error);
}
