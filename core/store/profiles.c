// A name's counts, scope by scope.
#include <stdlib.h>

#include "core/store/all_ins.h"
#include "core/store/counts_cache.h"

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

static void add_profiles(struct walk *walk, int64_t player, bool hero, const struct filter *filter,
                         struct profiles *profiles) {
    struct hand_list list = {0};
    hand_list_load(&list, &walk->store->sql, player);
    for (struct scope_hands hands = {player, .list = &list};
         next_scope(walk->store, filter, &hands);) {
        struct profile profile = {.scope = hands.scope, .hero = hero};
        count_scope(walk, &hands, filter, catalogue_current(), 0, &profile.counters);
        if (profile.counters.hands == 0)
            continue;
        profiles->items =
            array_grow(profiles->items, &profiles->capacity, profiles->count + 1, sizeof profile);
        profiles->items[profiles->count++] = profile;
    }
    hand_list_destroy(&list);
}

static bool read_profiles(struct store *store, struct span name, const struct filter *filter,
                          bool with_profits, struct profiles *profiles, struct error *error) {
    struct sql *sql = &store->sql;
    *profiles = (struct profiles){0};
    sql_begin(sql, SQL_READ);
    struct walk *walk = walk_new(store);
    sqlite3_stmt *row = sql_query(sql, "SELECT id, hero FROM players WHERE name = ?", TEXT(name));
    while (sql_row(sql, row)) {
        bool hero = sql_int(row, 1);
        walk->luck_of = with_profits && hero ? all_in_luck : NULL;
        add_profiles(walk, sql_int(row, 0), hero, filter, profiles);
    }
    walk_free(walk);
    if (profiles->count)
        qsort(profiles->items, profiles->count, sizeof *profiles->items, larger_first);
    return end_reading(store, error);
}

bool store_profiles(struct store *store, struct span name, const struct filter *filter,
                    struct profiles *profiles, struct error *error) {
    return read_profiles(store, name, filter, false, profiles, error);
}

bool store_profiles_with_profits(struct store *store, struct span name, const struct filter *filter,
                                 struct profiles *profiles, struct error *error) {
    return read_profiles(store, name, filter, true, profiles, error);
}
