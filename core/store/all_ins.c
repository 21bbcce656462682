#include "core/store/all_ins.h"

#include <math.h>

#include "core/equity/all_in.h"
#include "core/store/accounts_internal.h"
#include "core/store/cache.h"
#include "core/store/stored_hand.h"

enum { NOT_ADJUSTED = -1, EQUITY_PARTS = 100000000 };

struct kept {
    int64_t street;
    int64_t equity;
    money net;
};

// The columns of the table that say which result it is.
struct all_in_key {
    int64_t hand;
    int64_t player;
    bool multiway;
};

static bool read_kept(struct sql *sql, struct all_in_key key, struct kept *kept) {
    sqlite3_stmt *row =
        sql_query(sql,
                  "SELECT street, equity, expected FROM all_ins WHERE hand = ?"
                  " AND player = ? AND multiway = ? AND revision = ?",
                  INT(key.hand), INT(key.player), INT(key.multiway), INT(ALL_IN_REVISION));
    if (!sql_row(sql, row))
        return false;
    *kept = (struct kept){sql_int(row, 0), sql_int(row, 1), sql_int(row, 2)};
    return true;
}

static struct kept compute(struct store *store, struct all_in_key key) {
    struct sql *sql = &store->sql;
    struct stored_hand stored = {0};
    struct all_in all_in;
    struct kept kept = {.street = NOT_ADJUSTED};
    bool read = stored_hand_read(store, key.hand, &stored);
    sqlite3_stmt *row = sql_query(sql, "SELECT name FROM players WHERE id = ?", INT(key.player));
    int player =
        read && sql_row(sql, row) ? stored_hand_find_player(&stored, sql_bytes(row, 0)) : NOBODY;
    if (player != NOBODY && all_in_expectation(&stored.hand, key.multiway, &all_in))
        kept = (struct kept){all_in.street, llround(all_in.players[player].equity * EQUITY_PARTS),
                             all_in.players[player].expected};
    stored_hand_destroy(&stored);
    return kept;
}

static void save(struct sql *sql, const int64_t *numbers, struct span bytes) {
    struct kept kept;
    memcpy(&kept, bytes.data, sizeof kept);
    sql_run(sql, "REPLACE INTO all_ins VALUES (?, ?, ?, ?, ?, ?, ?)", INT(numbers[0]),
            INT(numbers[1]), INT(numbers[2]), INT(ALL_IN_REVISION), INT(kept.street),
            INT(kept.equity), INT(kept.net));
}

static struct expectation expectation_of(struct store *store, struct all_in_key key) {
    struct kept kept;
    if (!read_kept(&store->sql, key, &kept)) {
        kept = compute(store, key);
        save_later(store, save, (int64_t[SAVED_NUMBERS]){key.hand, key.player, key.multiway},
                   (struct span){(const char *)&kept, sizeof kept});
    }
    if (kept.street < PREFLOP || kept.street >= STREETS)
        return (struct expectation){0};
    return (struct expectation){true, (enum street)kept.street, (double)kept.equity / EQUITY_PARTS,
                                kept.net};
}

money all_in_luck(struct store *store, int64_t player, const struct played_hand *hand) {
    struct expectation expectation =
        expectation_of(store, (struct all_in_key){hand->number, player, false});
    return expectation.adjusted ? hand->net - expectation.net : 0;
}

bool store_expectation(struct store *store, int64_t hand, const struct account *account,
                       bool multiway, struct expectation *expectation, struct error *error) {
    struct sql *sql = &store->sql;
    sql_begin(sql, SQL_READ);
    int64_t player = player_id_find(store, account->room, span_of(account->name));
    *expectation = expectation_of(store, (struct all_in_key){hand, player, multiway});
    int busy_timeout_ms = store->busy_timeout_ms;
    store_set_busy_timeout(store, 0);
    bool read = end_reading(store, error);
    store_set_busy_timeout(store, busy_timeout_ms);
    return read;
}
