#include "core/store/check.h"

#include <stdlib.h>
#include <xxhash.h>

#include "core/store/accounts_internal.h"
#include "core/store/counts_cache.h"
#include "core/store/merge.h"
#include "core/store/stored_hand.h"

struct checker {
    struct store *store;
    const struct check_listener *listener;
    struct walk *walk;

    // By player id: the digests of the hands that the text gives them, less those of their list. So
    // the order does not matter, and a sound player ends at zero.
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

static uint64_t digest_of(int64_t hand, uint32_t scope) {
    return XXH3_64bits_withSeed(&hand, sizeof hand, scope);
}

// Returns whether the stored record is the one that the text gives.
static bool credit_players(struct checker *checker, int64_t number, const struct facts *facts) {
    const struct hand_header *header = &facts->header;
    struct stored_record record;
    bool same = records_get(&checker->walk->records, number, &record) &&
                record.scope == scope_pack(header->scope) &&
                record.played_at == header->played_at &&
                record.player_count == facts->player_count &&
                span_equals(record.bytes, buffer_span(&facts->record));
    for (int i = 0; i < facts->player_count; i++) {
        if (facts->players[i].alias)
            continue;
        int64_t id =
            player_id_find(checker->store, header->scope.part[SCOPE_ROOM], facts->players[i].name);
        same = same && record.players[i] == id;
        if (id >= 1 && id <= checker->last_player)
            checker->balances[id] += digest_of(number, scope_pack(header->scope));
    }
    return same;
}

// Returns whether every record is sound.
static bool read_hands(struct checker *checker) {
    struct sql *sql = &checker->store->sql;
    struct stored_hand stored = {0};
    bool sound = true;
    int64_t total = sql_first_int(sql, sql_bind(sql, "SELECT count(*) FROM hands", NULL)), done = 0;
    sqlite3_stmt *row = sql_bind(sql, "SELECT number, id FROM hands ORDER BY number", NULL);
    while (sql_row(sql, row) && stored_hand_read(checker->store, sql_int(row, 0), &stored)) {
        if (!span_equals(sql_bytes(row, 1), stored.hand.header.id))
            report(checker,
                   string_format("hand %.*s has another's text", SPAN_ARGS(sql_bytes(row, 1))));
        facts_observe(&stored.facts, &stored.hand);
        if (!credit_players(checker, sql_int(row, 0), &stored.facts)) {
            report(checker, string_format("the record of hand %.*s differs from its text",
                                          SPAN_ARGS(sql_bytes(row, 1))));
            sound = false;
        }
        checker->listener->progress(checker->listener->context, ++done, total);
    }
    stored_hand_destroy(&stored);
    return sound;
}

static bool list_matches_text(struct checker *checker, int64_t player,
                              const struct hand_list *list) {
    int64_t numbers[HANDS_PER_PIECE];
    bool sized = true;
    for (const struct piece *piece = list->pieces; piece && piece < list->pieces + list->count;
         piece++) {
        size_t count = piece_numbers(list, piece, numbers);
        sized &= count == piece->hands;
        while (count--)
            checker->balances[player] -= digest_of(numbers[count], piece->scope);
    }
    return sized && checker->balances[player] == 0;
}

static bool cache_matches_records(struct checker *checker, const struct scope_hands *hands) {
    const struct catalogue *catalogue = catalogue_current();
    const struct definitions *all = &catalogue->definitions;
    struct counters cached = {0}, fresh = {0};
    int64_t after = counts_cache_read(checker->store, hands, catalogue, &cached);
    if (after) {
        walk_count(checker->walk, hands, after, &every_hand, all->stats, all->stat_count, &cached);
        walk_count(checker->walk, hands, 0, &every_hand, all->stats, all->stat_count, &fresh);
    }
    bool same =
        cached.hands == fresh.hands && cached.doubtful == fresh.doubtful &&
        cached.count == fresh.count &&
        (!fresh.count || memcmp(cached.cells, fresh.cells, fresh.count * sizeof *fresh.cells) == 0);
    counters_destroy(&cached);
    counters_destroy(&fresh);
    return same;
}

static void check_players(struct checker *checker, bool records_are_sound) {
    struct sql *sql = &checker->store->sql;
    struct hand_list list = {0};
    sqlite3_stmt *row = sql_bind(sql, "SELECT id, name FROM players WHERE id > 0", NULL);
    while (sql_row(sql, row)) {
        struct scope_hands hands = {sql_int(row, 0), .list = &list};
        hand_list_load(&list, sql, hands.player);
        bool sound = list_matches_text(checker, hands.player, &list);
        while (sound && records_are_sound && next_scope(checker->store, &every_hand, &hands))
            sound = cache_matches_records(checker, &hands);
        if (!sound && !sql->failed)
            report(checker, string_format("the counts of %.*s differ from their hands",
                                          SPAN_ARGS(sql_bytes(row, 1))));
    }
    hand_list_destroy(&list);
}

bool store_check(struct store *store, const struct check_listener *listener, struct error *error) {
    struct sql *sql = &store->sql;
    struct checker checker = {store, listener, .walk = walk_new(store)};
    sql_hold(sql, SQL_READ);
    bool sound = check_file(&checker);
    if (sound && store_needs_rebuild(store)) {
        report(&checker, string_copy("another version of pokerhud derived its counts"));
    } else if (sound) {
        checker.last_player =
            sql_first_int(sql, sql_bind(sql, "SELECT max(id) FROM players", NULL));
        checker.balances = allocate((size_t)MAX(checker.last_player, 0) + 1, sizeof(uint64_t));
        check_players(&checker, read_hands(&checker));
    }
    free(checker.balances);
    walk_free(checker.walk);
    return sql_release(sql, error);
}
