// Each scope's priors, kept between fits.
#include <stdlib.h>

#include "core/store/walk.h"

// More would take longer and change nothing that shows.
enum { MOST_OPPONENTS = 4000 };

struct fit {
    struct store *store;
    struct scope scope;
    struct priors priors;
    struct totals *opponents;
    size_t count;
};

void scope_add_hands(struct sql *sql, uint32_t scope, int64_t hands) {
    sql_run(
        sql,
        "INSERT INTO scopes VALUES (?1, ?2, 0, x'') ON CONFLICT DO UPDATE SET hands = hands + ?2",
        INT(scope), INT(hands));
}

bool store_priors(struct store *store, struct scope scope, struct priors *priors,
                  struct error *error) {
    struct sql *sql = &store->sql;
    priors_destroy(priors);
    sqlite3_stmt *row = sql_query(sql, "SELECT priors FROM scopes WHERE scope = ? AND fitted_at",
                                  INT(scope_pack(scope)));
    if (sql_row(sql, row) && !priors_unpack(priors, sql_bytes(row, 0)))
        sql_damaged(sql, "priors");
    return sql_end(sql, error);
}

// Of a large pool, every so many players are taken, in the order in which they were first seen.
static void gather_opponents(struct fit *fit) {
    struct sql *sql = &fit->store->sql;
    const struct sql_value scope = INT(scope_pack(fit->scope));
    int64_t pool =
        sql_first_int(sql, sql_bind(sql, "SELECT count(*) FROM counters WHERE scope = ?", &scope));
    struct walk walk = {.store = fit->store, .filter = &every_hand};
    struct tally *pooled = tally_new();
    struct counters counters = {0};
    sqlite3_stmt *row = sql_bind(sql,
                                 "SELECT player FROM counters WHERE scope = ? AND player NOT IN"
                                 " (SELECT id FROM players WHERE hero) ORDER BY player",
                                 &scope);
    for (int64_t i = 0; sql_row(sql, row) && fit->count < MOST_OPPONENTS; i++) {
        if (i % (pool / MOST_OPPONENTS + 1))
            continue;
        walk_start(&walk, sql_int(row, 0));
        walk_counts(&walk, fit->scope, store_tally(fit->store));
        tally_take(store_tally(fit->store), &counters);
        tally_add_counters(pooled, &counters);
        totals_add_counters(&fit->opponents[fit->count++], &counters);
    }
    tally_take(pooled, &fit->priors.pool);
    free(pooled);
    counters_destroy(&counters);
    walk_destroy(&walk);
}

static bool refit(struct store *store, struct scope scope, int64_t hands, struct error *error) {
    struct sql *sql = &store->sql;
    struct fit fit = {store, scope, .opponents = allocate(MOST_OPPONENTS, sizeof(struct totals))};
    struct buffer packed = {0};
    sql_begin(sql, SQL_READ);
    gather_opponents(&fit);
    bool done = sql_end(sql, error);
    if (done) {
        priors_fit(&fit.priors, fit.opponents, fit.count);
        priors_pack(&fit.priors, &packed);
        sql_run(sql, "UPDATE scopes SET fitted_at = ?, priors = ? WHERE scope = ?", INT(hands),
                BLOB(buffer_span(&packed)), INT(scope_pack(scope)));
        done = sql_end(sql, error);
    }
    buffer_destroy(&packed);
    priors_destroy(&fit.priors);
    free(fit.opponents);
    return done;
}

bool store_refit_priors(struct store *store, struct error *error) {
    struct sql *sql = &store->sql;
    for (int64_t packed = -1;;) {
        sqlite3_stmt *row = sql_query(sql,
                                      "SELECT scope, hands FROM scopes WHERE scope > ? AND"
                                      " abs(hands - fitted_at) * 50 > fitted_at ORDER BY scope",
                                      INT(packed));
        struct scope scope;
        if (!sql_row(sql, row))
            return sql_end(sql, error);
        packed = sql_int(row, 0);
        int64_t hands = sql_int(row, 1);
        if (!scope_unpack((uint32_t)packed, &scope))
            sql_damaged(sql, "scopes");
        if (!sql_end(sql, error) || !store_file_all(store, error) ||
            !refit(store, scope, hands, error))
            return false;
    }
}

void store_freshen_priors(struct store *store) {
    int patience_ms = store->patience_ms;
    store_set_patience(store, 0);
    store_refit_priors(store, &(struct error){0});
    store_set_patience(store, patience_ms);
}
