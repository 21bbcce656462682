#include "core/store/check.h"

#include <stdlib.h>
#include <xxhash.h>

#include "core/store/merge.h"
#include "core/store/replay.h"
#include "core/store/walk.h"

struct checker {
    struct store *store;
    const struct check_listener *listener;
    struct walk walk;

    // By player id: the digests of what the text gives, less those of what is stored. So the order
    // does not matter, and a sound player ends at zero.
    uint64_t *balances;
    int64_t last_player;
};

static void report(const struct checker *checker, char *message) {
    checker->listener->fault(checker->listener->context, message);
    free(message);
}

static bool check_file(struct checker *checker) {
    struct sql *sql = &checker->store->sql;
    sqlite3_stmt *row = sql_bind(sql, "PRAGMA integrity_check(20)", NULL);
    bool sound = true;
    while (sql_row(sql, row))
        if (!span_is(sql_bytes(row, 0), "ok")) {
            report(checker, string_format("%.*s", SPAN_ARGS(sql_bytes(row, 0))));
            sound = false;
        }
    if (!sound)
        sql_damaged(sql, "pages");
    return !sql->failed;
}

static uint64_t digest_of(int64_t hand, int64_t played_at, struct scope scope, struct span body) {
    const int64_t stamp[] = {hand, played_at, scope_pack(scope)};
    return XXH3_64bits_withSeed(body.data, body.size, XXH3_64bits(stamp, sizeof stamp));
}

static void credit_players(struct checker *checker, int64_t number, const struct hand *hand,
                           struct buffer *body) {
    struct facts facts;
    facts_observe(&facts, hand);
    for (const struct player_facts *player = facts.players;
         player < facts.players + facts.player_count; player++) {
        if (player->alias)
            continue;
        int64_t id =
            player_id_find(checker->store, hand->header.scope.part[SCOPE_ROOM], player->name);
        body->size = 0;
        body_pack(&facts, player, body);
        if (id < 1 || id > checker->last_player)
            report(checker, string_format("hand %.*s has a player who is not stored",
                                          SPAN_ARGS(hand->header.id)));
        else
            checker->balances[id] +=
                digest_of(number, hand->header.played_at, hand->header.scope, buffer_span(body));
    }
}

static void read_hands(struct checker *checker) {
    struct sql *sql = &checker->store->sql;
    struct replay replay = {0};
    struct buffer body = {0};
    struct error error; // it sticks in `sql`
    int64_t total = sql_first_int(sql, sql_bind(sql, "SELECT count(*) FROM hands", NULL)), done = 0;
    sqlite3_stmt *row = sql_bind(sql, "SELECT number, id FROM hands ORDER BY number", NULL);
    while (sql_row(sql, row) && store_replay(checker->store, sql_int(row, 0), &replay, &error)) {
        if (!span_equals(sql_bytes(row, 1), replay.hand.header.id))
            report(checker,
                   string_format("hand %.*s has another's text", SPAN_ARGS(sql_bytes(row, 1))));
        credit_players(checker, sql_int(row, 0), &replay.hand, &body);
        checker->listener->progress(checker->listener->context, ++done, total);
    }
    replay_destroy(&replay);
    buffer_destroy(&body);
}

static void debit_entry(void *context, struct entry *entry) {
    struct checker *checker = context;
    const struct played_hand *hand = &entry->hand;
    checker->balances[checker->walk.player] -=
        digest_of(hand->number, hand->played_at, hand->scope, entry->body);
    tally_add_hand(store_tally(checker->store), hand);
}

static uint64_t take_digest(struct tally *tally) {
    struct counters counters = {0};
    struct buffer packed = {0};
    tally_take(tally, &counters);
    counters_pack(&counters, &packed);
    uint64_t digest = XXH3_64bits(packed.data, packed.size);
    counters_destroy(&counters);
    buffer_destroy(&packed);
    return digest;
}

static bool sums_match_logs(struct checker *checker, int64_t player) {
    struct walk *walk = &checker->walk;
    struct tally *tally = store_tally(checker->store);
    bool match = true;
    walk_start(walk, player);
    for (struct scope scope; walk_next_scope(walk, &scope);) {
        walk_hands(walk, scope, debit_entry, checker);
        uint64_t of_logs = take_digest(tally);
        walk_counts(walk, scope, tally);
        match &= take_digest(tally) == of_logs;
    }
    return match;
}

static void check_players(struct checker *checker) {
    struct sql *sql = &checker->store->sql;
    pending_load_trays(checker->store, EVERY_TRAY, &checker->walk.pending);
    sqlite3_stmt *row = sql_bind(sql, "SELECT id, name FROM players WHERE id > 0", NULL);
    while (sql_row(sql, row)) {
        bool summed = sums_match_logs(checker, sql_int(row, 0));
        if ((!summed || checker->balances[sql_int(row, 0)]) && !sql->failed)
            report(checker, string_format("the counts of %.*s differ from their hands",
                                          SPAN_ARGS(sql_bytes(row, 1))));
    }
}

bool store_check(struct store *store, const struct check_listener *listener, struct error *error) {
    struct sql *sql = &store->sql;
    struct checker checker = {store, listener, .walk = {.store = store, .filter = &every_hand}};
    sql_hold(sql, SQL_READ);
    bool sound = check_file(&checker);
    if (sound && store_needs_rebuild(store)) {
        report(&checker, string_copy("another version of pokerhud derived its counts"));
    } else if (sound) {
        checker.last_player =
            sql_first_int(sql, sql_bind(sql, "SELECT max(id) FROM players", NULL));
        checker.balances = allocate((size_t)MAX(checker.last_player, 0) + 1, sizeof(uint64_t));
        read_hands(&checker);
        check_players(&checker);
    }
    free(checker.balances);
    walk_destroy(&checker.walk);
    return sql_release(sql, error);
}
