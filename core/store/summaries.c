// Keeping tournament summaries' text, and recounting the hands of a tournament that looked like a
// spin until its summary came.
#include <xxhash.h>

#include "core/store/walk.h"
#include "core/tournaments/summary.h"

struct recount {
    struct sql *sql;
    int64_t tournament;
    struct walk walk;
    struct map moved_hands; // their numbers
    struct pending_writer refiled;
    bool any_moved; // of the player and scope being walked
};

static void move_between_scopes(struct recount *recount, int64_t hand, struct scope from,
                                struct scope to) {
    struct span key = {(const char *)&hand, sizeof hand};
    if (map_find(&recount->moved_hands, key))
        return;
    map_add(&recount->moved_hands, key);
    scope_add_hands(recount->sql, scope_pack(from), -1);
    scope_add_hands(recount->sql, scope_pack(to), 1);
}

static void look_for_tournament(void *context, struct entry *entry) {
    struct recount *recount = context;
    recount->any_moved |= entry->tournament == recount->tournament;
}

static void refile_entry(void *context, struct entry *entry) {
    struct recount *recount = context;
    const struct played_hand *hand = &entry->hand;
    struct scope scope = hand->scope;
    if (entry->tournament == recount->tournament) {
        scope.part[SCOPE_FORMAT] = FORMAT_TOURNAMENT;
        move_between_scopes(recount, hand->number, hand->scope, scope);
    }
    pending_add(&recount->refiled, recount->walk.player, scope_pack(scope),
                (struct stamp){hand->number, hand->played_at, entry->tournament}, entry->body);
}

// Counters cannot be subtracted from, so the player's are dropped and their entries filed anew.
static void recount_player(struct recount *recount, int64_t player, struct scope scope) {
    recount->any_moved = false;
    walk_start(&recount->walk, player);
    walk_hands(&recount->walk, scope, look_for_tournament, recount);
    if (!recount->any_moved)
        return;
    walk_hands(&recount->walk, scope, refile_entry, recount);
    struct sql *sql = recount->sql;
    const struct sql_value key[] = {INT(player), INT(scope_pack(scope))};
    sql_row(sql, sql_bind(sql, "DELETE FROM counters WHERE player = ? AND scope = ?", key));
    sql_row(sql, sql_bind(sql, "DELETE FROM logs WHERE player = ? AND scope = ?", key));
}

static void recount_as_tournament(struct store *store, enum room_id room, int64_t tournament) {
    struct sql *sql = &store->sql;
    struct recount recount = {
        sql, tournament, {.store = store, .filter = &every_hand}, .moved_hands = MAP_OF(char)};
    file_pending(store);
    sqlite3_stmt *row = sql_bind(sql, "SELECT player, scope FROM counters ORDER BY 1, 2", NULL);
    for (struct scope scope; sql_row(sql, row);)
        if (scope_unpack((uint32_t)sql_int(row, 1), &scope) && scope.part[SCOPE_ROOM] == room &&
            scope.part[SCOPE_FORMAT] == FORMAT_SPIN)
            recount_player(&recount, sql_int(row, 0), scope);
    pending_write(&recount.refiled, store);
    file_pending(store);
    walk_destroy(&recount.walk);
    map_clear(&recount.moved_hands);
}

static void deny_spin(struct store *store, enum room_id room, struct span id) {
    struct tournament tournament = tournament_ensure(store, room, id, false);
    if (tournament.not_spin)
        return;
    sql_run(&store->sql, "UPDATE tournaments SET not_spin = 1 WHERE number = ?",
            INT(tournament.number));
    if (tournament.began_as_spin)
        recount_as_tournament(store, room, tournament.number);
}

void summary_add(struct store *store, enum room_id room, int64_t file, struct span text) {
    struct sql *sql = &store->sql;
    // An earlier state of the same file holds nothing that this does not.
    sql_run(sql,
            "DELETE FROM summaries WHERE file = ?1 AND length(text) < length(?2)"
            " AND text = substr(?2, 1, length(text))",
            INT(file), BLOB(text));
    sql_run(sql, "INSERT OR IGNORE INTO summaries VALUES (?, ?, ?, ?)", INT(room),
            INT(XXH3_64bits(text.data, text.size)), INT(file), BLOB(text));

    struct summaries summaries = {0};
    summaries_read(&summaries, room, text, NULL);
    for (size_t i = 0; i < summaries.count; i++)
        if (summary_denies_spin(&summaries.items[i]))
            deny_spin(store, room, span_of(summaries.items[i].id));
    summaries_destroy(&summaries);
}
