#include "core/store/players.h"

#include <stdlib.h>

#include "core/store/walk.h"

bool store_counters(struct store *store, enum room_id room, const struct filter *filter,
                    const struct span *names, int count, struct counters *counters,
                    struct error *error) {
    sql_begin(&store->sql, SQL_READ);
    int64_t players[MAX_SEATS];
    for (int i = 0; i < count; i++)
        players[i] = player_id_find(store, room, names[i]);
    struct walk walk = {.store = store, .filter = filter};
    pending_load(store, players, count, &walk.pending);
    for (int i = 0; i < count; i++) {
        walk_start(&walk, players[i]);
        for (struct scope scope; walk_next_scope(&walk, &scope);)
            walk_counts(&walk, scope, store_tally(store));
        tally_take(store_tally(store), &counters[i]);
    }
    walk_destroy(&walk);
    return sql_end(&store->sql, error);
}

bool store_totals(struct store *store, struct scope scope, const struct span *names, int count,
                  struct totals *totals, struct error *error) {
    struct counters counters[MAX_SEATS] = {0};
    struct filter filter = filter_of_scope(scope);
    bool read =
        store_counters(store, scope.part[SCOPE_ROOM], &filter, names, count, counters, error);
    for (int i = 0; i < count; i++) {
        totals[i] = (struct totals){0};
        totals_add_counters(&totals[i], &counters[i]);
        counters_destroy(&counters[i]);
    }
    return read;
}

void profiles_destroy(struct profiles *profiles) {
    for (size_t i = 0; i < profiles->count; i++)
        counters_destroy(&profiles->items[i].counters);
    free(profiles->items);
    *profiles = (struct profiles){0};
}

static int larger_first(const void *left, const void *right) {
    const struct profile *a = left, *b = right;
    return scope_is_larger(a->scope, a->counters.hands, b->scope, b->counters.hands) ? -1 : 1;
}

static void add_profiles(struct walk *walk, int64_t player, bool hero, struct profiles *profiles) {
    pending_load(walk->store, &player, 1, &walk->pending);
    walk_start(walk, player);
    for (struct scope scope; walk_next_scope(walk, &scope);) {
        struct profile profile = {.scope = scope, .hero = hero};
        walk_counts(walk, scope, store_tally(walk->store));
        tally_take(store_tally(walk->store), &profile.counters);
        if (profile.counters.hands == 0) {
            counters_destroy(&profile.counters);
            continue;
        }
        profiles->items =
            grow(profiles->items, &profiles->capacity, profiles->count + 1, sizeof profile);
        profiles->items[profiles->count++] = profile;
    }
}

bool store_profiles(struct store *store, struct span name, const struct filter *filter,
                    struct profiles *profiles, struct error *error) {
    struct sql *sql = &store->sql;
    *profiles = (struct profiles){0};
    sql_begin(sql, SQL_READ);
    struct walk walk = {.store = store, .filter = filter};
    sqlite3_stmt *row = sql_query(sql, "SELECT id, hero FROM players WHERE name = ?", TEXT(name));
    while (sql_row(sql, row))
        add_profiles(&walk, sql_int(row, 0), sql_int(row, 1), profiles);
    walk_destroy(&walk);
    if (profiles->count)
        qsort(profiles->items, profiles->count, sizeof *profiles->items, larger_first);
    return sql_end(sql, error);
}

bool store_visit_players(struct store *store, const char *search, const struct filter *filter,
                         player_visitor *visitor, void *context, struct error *error) {
    struct sql *sql = &store->sql;
    sql_hold(sql, SQL_READ);
    struct walk walk = {.store = store, .filter = filter};
    pending_load_trays(store, EVERY_TRAY, &walk.pending);
    sqlite3_stmt *row = sql_bind(sql, "SELECT room, name, hero, id FROM players", NULL);
    while (sql_row(sql, row)) {
        struct account account = account_of(row);
        if (!among(filter->scope[SCOPE_ROOM], account.room) ||
            (search[0] && !span_has_any_case(span_of(account.name), search)))
            continue;
        walk_start(&walk, sql_int(row, 3));
        for (struct scope scope; walk_next_scope(&walk, &scope);) {
            struct totals totals = {0};
            walk_totals(&walk, scope, &totals);
            if (totals.hands)
                visitor(context, &account, scope, &totals);
        }
    }
    walk_destroy(&walk);
    return sql_release(sql, error);
}

struct visit {
    struct store *store;
    struct span name;
    hand_visitor *visitor;
    void *context;
    struct map tournaments; // number → its id
};

static struct span tournament_id(struct visit *visit, int64_t number) {
    struct span key = {(const char *)&number, sizeof number};
    char *id = map_find(&visit->tournaments, key);
    if (!id) {
        struct sql *sql = &visit->store->sql;
        id = map_add(&visit->tournaments, key);
        sqlite3_stmt *row =
            sql_query(sql, "SELECT id FROM tournaments WHERE number = ?", INT(number));
        if (sql_row(sql, row))
            span_copy(sql_bytes(row, 0), id, visit->tournaments.value_size);
    }
    return span_of(id);
}

static void visit_hand(void *context, struct entry *entry) {
    struct visit *visit = context;
    entry->hand.player.name = visit->name;
    entry->hand.tournament =
        entry->tournament ? tournament_id(visit, entry->tournament) : span_of("");
    visit->visitor(visit->context, &entry->hand);
}

bool store_visit_hands(struct store *store, enum room_id room, struct span name,
                       const struct filter *filter, hand_visitor *visitor, void *context,
                       struct error *error) {
    sql_hold(&store->sql, SQL_READ);
    struct visit visit = {store, name, visitor, context, MAP_OF(char[MAX_NAME_SIZE + 1])};
    struct walk walk = {.store = store, .filter = filter};
    int64_t player = player_id_find(store, room, name);
    pending_load(store, &player, 1, &walk.pending);
    walk_start(&walk, player);
    for (struct scope scope; walk_next_scope(&walk, &scope);)
        walk_hands(&walk, scope, visit_hand, &visit);
    walk_destroy(&walk);
    map_clear(&visit.tournaments);
    return sql_release(&store->sql, error);
}

struct latest {
    const struct hand_search *search;
    struct filter filter;
    struct hand_numbers *found;
};

static int newer_first(const void *left, const void *right) {
    const struct dated_hand *a = left, *b = right;
    if (a->played_at != b->played_at)
        return a->played_at > b->played_at ? -1 : 1;
    return (a->number < b->number) - (a->number > b->number);
}

// Once the limit is reached, the filter is narrowed to what could still displace a hand.
static void keep_latest(struct latest *latest) {
    struct hand_numbers *found = latest->found;
    size_t limit = latest->search->limit;
    if (found->count)
        qsort(found->items, found->count, sizeof *found->items, newer_first);
    if (limit && found->count >= limit) {
        found->count = limit;
        latest->filter.from = found->items[limit - 1].played_at;
    }
}

static void consider(void *context, const struct played_hand *hand) {
    struct latest *latest = context;
    const struct hand_search *search = latest->search;
    struct hand_numbers *found = latest->found;
    if (search->also && !search->also(search->context, hand))
        return;
    found->items = grow(found->items, &found->capacity, found->count + 1, sizeof *found->items);
    found->items[found->count++] = (struct dated_hand){hand->played_at, hand->number};
    if (search->limit && found->count / 2 >= search->limit)
        keep_latest(latest);
}

bool store_latest_hands(struct store *store, enum room_id room, struct span name,
                        const struct hand_search *search, struct hand_numbers *found,
                        struct error *error) {
    *found = (struct hand_numbers){0};
    struct latest latest = {search, search->filter, found};
    bool read = store_visit_hands(store, room, name, &latest.filter, consider, &latest, error);
    keep_latest(&latest);
    return read;
}
