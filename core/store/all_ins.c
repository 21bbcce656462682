#include "core/store/all_ins.h"

#include <math.h>

#include "core/equity/all_in.h"
#include "core/store/accounts_internal.h"
#include "core/store/store_internal.h"
#include "core/store/stored_hand.h"

enum { NOT_ADJUSTED = -1, EQUITY_PARTS = 100000000 };

struct kept {
    int64_t street;
    int64_t equity;
    money net;
};

static bool compute(struct store *store, int64_t hand, const struct account *account, bool multiway,
                    struct kept *kept, struct error *error) {
    struct stored_hand stored = {0};
    struct all_in all_in;
    bool read = store_read_hand(store, hand, &stored, error);
    int player = read ? stored_hand_find_player(&stored, span_of(account->name)) : NOBODY;
    *kept = (struct kept){.street = NOT_ADJUSTED};
    if (player != NOBODY && all_in_expectation(&stored.hand, multiway, &all_in))
        *kept = (struct kept){all_in.street, llround(all_in.players[player].equity * EQUITY_PARTS),
                              all_in.players[player].expected};
    stored_hand_destroy(&stored);
    return read;
}

static void keep(struct store *store, int64_t hand, int64_t player, bool multiway,
                 struct kept kept) {
    int busy_timeout_ms = store->busy_timeout_ms;
    store_set_busy_timeout(store, 0);
    sql_run(&store->sql, "REPLACE INTO all_ins VALUES (?, ?, ?, ?, ?, ?, ?)", INT(hand),
            INT(player), INT(multiway), INT(ALL_IN_REVISION), INT(kept.street), INT(kept.equity),
            INT(kept.net));
    sql_end(&store->sql, &(struct error){0});
    store_set_busy_timeout(store, busy_timeout_ms);
}

bool store_expectation(struct store *store, int64_t hand, const struct account *account,
                       bool multiway, struct expectation *expectation, struct error *error) {
    struct sql *sql = &store->sql;
    sql_begin(sql, SQL_READ);
    int64_t player = player_id_find(store, account->room, span_of(account->name));
    sqlite3_stmt *row = sql_query(sql,
                                  "SELECT street, equity, expected FROM all_ins WHERE hand = ?"
                                  " AND player = ? AND multiway = ? AND revision = ?",
                                  INT(hand), INT(player), INT(multiway), INT(ALL_IN_REVISION));
    struct kept kept = {0};
    bool known = sql_row(sql, row);
    if (known)
        kept = (struct kept){sql_int(row, 0), sql_int(row, 1), sql_int(row, 2)};
    if (!sql_end(sql, error) || (!known && !compute(store, hand, account, multiway, &kept, error)))
        return false;
    if (!known)
        keep(store, hand, player, multiway, kept);

    *expectation = (struct expectation){0};
    if (kept.street >= PREFLOP && kept.street < STREETS)
        *expectation = (struct expectation){true, (enum street)kept.street,
                                            (double)kept.equity / EQUITY_PARTS, kept.net};
    return true;
}
