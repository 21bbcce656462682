#include "core/store/recount.h"

#include "core/store/walk.h"

struct recount {
    struct sql *sql;
    int64_t tournament;
    struct walk walk;
    struct map *hands; // the numbers of those moved so far, or of those to take out
    struct pending_writer refiled;
    bool all_copies;
    bool any_moved; // of the player and scope being walked
};

static struct span key_of_hand(const int64_t *number) {
    return (struct span){(const char *)number, sizeof *number};
}

static struct recount begin(struct store *store, struct map *hands) {
    file_pending(store);
    return (struct recount){
        .sql = &store->sql, .walk = {.store = store, .filter = &every_hand}, .hands = hands};
}

static void finish(struct recount *recount) {
    pending_write(&recount->refiled, recount->walk.store);
    file_pending(recount->walk.store);
    walk_destroy(&recount->walk);
    map_clear(recount->hands);
}

static void refile(struct recount *recount, const struct entry *entry, struct scope scope) {
    const struct played_hand *hand = &entry->hand;
    pending_add(&recount->refiled, recount->walk.player, scope_pack(scope),
                (struct stamp){hand->number, hand->played_at, entry->tournament}, entry->body);
}

// The player keeps the entries that `take` files anew.
static void rewrite_player(struct recount *recount, int64_t player, struct scope scope,
                           entry_taker *take) {
    walk_start(&recount->walk, player);
    walk_hands(&recount->walk, scope, take, recount);
    struct sql *sql = recount->sql;
    const struct sql_value key[] = {INT(player), INT(scope_pack(scope))};
    sql_row(sql, sql_bind(sql, "DELETE FROM counters WHERE player = ? AND scope = ?", key));
    sql_row(sql, sql_bind(sql, "DELETE FROM logs WHERE player = ? AND scope = ?", key));
}

static void move_between_scopes(struct recount *recount, int64_t hand, struct scope from,
                                struct scope to) {
    if (map_find(recount->hands, key_of_hand(&hand)))
        return;
    map_add(recount->hands, key_of_hand(&hand));
    scope_add_hands(recount->sql, scope_pack(from), -1);
    scope_add_hands(recount->sql, scope_pack(to), 1);
}

static void look_for_tournament(void *context, struct entry *entry) {
    struct recount *recount = context;
    recount->any_moved |= entry->tournament == recount->tournament;
}

static void move_if_of_tournament(void *context, struct entry *entry) {
    struct recount *recount = context;
    struct scope scope = entry->hand.scope;
    if (entry->tournament == recount->tournament) {
        scope.part[SCOPE_FORMAT] = FORMAT_TOURNAMENT;
        move_between_scopes(recount, entry->hand.number, entry->hand.scope, scope);
    }
    refile(recount, entry, scope);
}

void recount_as_tournament(struct store *store, enum room_id room, int64_t tournament) {
    struct sql *sql = &store->sql;
    struct map moved = MAP_OF(char);
    struct recount recount = begin(store, &moved);
    recount.tournament = tournament;
    sqlite3_stmt *row = sql_bind(sql, "SELECT player, scope FROM counters ORDER BY 1, 2", NULL);
    for (struct scope scope; sql_row(sql, row);) {
        if (!scope_unpack((uint32_t)sql_int(row, 1), &scope) || scope.part[SCOPE_ROOM] != room ||
            scope.part[SCOPE_FORMAT] != FORMAT_SPIN)
            continue;
        recount.any_moved = false;
        walk_start(&recount.walk, sql_int(row, 0));
        walk_hands(&recount.walk, scope, look_for_tournament, &recount);
        if (recount.any_moved)
            rewrite_player(&recount, sql_int(row, 0), scope, move_if_of_tournament);
    }
    finish(&recount);
}

void replaced_hands_add(struct replaced_hands *replaced, int64_t hand, int64_t player,
                        struct scope scope) {
    const int64_t pair[] = {player, scope_pack(scope)};
    struct span key = {(const char *)pair, sizeof pair};
    if (!map_find(&replaced->hands, key_of_hand(&hand)))
        map_add(&replaced->hands, key_of_hand(&hand));
    if (!map_find(&replaced->players, key))
        *(struct player_in_scope *)map_add(&replaced->players, key) =
            (struct player_in_scope){player, scope};
}

// The sound copy's entries have the same number, and stay.
static void keep_unless_replaced(void *context, struct entry *entry) {
    struct recount *recount = context;
    if (!(entry->hand.player.in_doubt || recount->all_copies) ||
        !map_find(recount->hands, key_of_hand(&entry->hand.number)))
        refile(recount, entry, entry->hand.scope);
}

void recount_without(struct store *store, struct replaced_hands *replaced) {
    if (replaced->hands.count == 0)
        return;
    struct recount recount = begin(store, &replaced->hands);
    recount.all_copies = replaced->all_copies;
    replaced->all_copies = false;
    for (const struct player_in_scope *each = NULL; (each = map_next(&replaced->players, each));)
        rewrite_player(&recount, each->player, each->scope, keep_unless_replaced);
    finish(&recount);
    map_clear(&replaced->players);
}
