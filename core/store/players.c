// Counting players' hands.
#include "core/store/players.h"

#include <stdlib.h>
#include <utf8proc.h>

#include "core/store/accounts_internal.h"
#include "core/store/counts_cache.h"

enum { QUICK_COST = 3000 };

bool store_catch_up(struct store *store, enum room_id room, struct span name,
                    const struct filter *filter, bool only_if_quick, struct running_counts *counts,
                    bool *done, struct error *error) {
    struct sql *sql = &store->sql;
    const struct catalogue *catalogue = catalogue_current();
    const struct definitions *all = &catalogue->definitions;
    sql_begin(sql, SQL_READ);
    struct running_counts now = {.version = hands_version_of(sql),
                                 .definitions = definitions_hash(sql, catalogue)};
    bool goes_on =
        counts->definitions == now.definitions && counts->version.rewrites == now.version.rewrites;
    if (goes_on)
        counters_add(&now.counters, &counts->counters);

    struct hand_list list = {0};
    struct scope_hands hands = {player_id_find(store, room, name), .list = &list};
    struct walk *walk = walk_new(store);
    hand_list_load(&list, sql, hands.player);
    for (*done = true; *done && next_scope(store, filter, &hands);)
        if (goes_on)
            walk_count(walk, &hands, counts->version.last_hand, filter, all->stats, all->stat_count,
                       &now.counters);
        else
            *done = count_scope(walk, &hands, filter, catalogue, only_if_quick ? QUICK_COST : 0,
                                &now.counters);
    walk_free(walk);
    hand_list_destroy(&list);

    bool read = end_reading(store, error);
    counters_destroy(read && *done ? &counts->counters : &now.counters);
    if (read && *done)
        *counts = now;
    return read;
}

bool store_counters(struct store *store, enum room_id room, struct span name,
                    const struct filter *filter, struct counters *counters, struct error *error) {
    struct running_counts counts = {0};
    bool done, read = store_catch_up(store, room, name, filter, false, &counts, &done, error);
    counters_destroy(counters);
    *counters = counts.counters;
    return read;
}

bool store_count_hands(struct store *store, enum room_id room, struct span name,
                       const struct filter *filter, uint32_t *count, struct error *error) {
    sql_begin(&store->sql, SQL_READ);
    struct hand_list list = {0};
    struct scope_hands hands = {player_id_find(store, room, name), .list = &list};
    struct walk *walk = walk_new(store);
    hand_list_load(&list, &store->sql, hands.player);
    for (*count = 0; next_scope(store, filter, &hands);)
        *count += walk_count_hands(walk, &hands, filter);
    walk_free(walk);
    hand_list_destroy(&list);
    return sql_end(&store->sql, error);
}

struct listing {
    struct walk *walk;
    const struct filter *filter;
    const struct statistic *stat;
    player_visitor *visitor;
    void *context;
};

static void count_for_listing(const struct listing *listing, const struct scope_hands *hands,
                              struct counters *counters) {
    const struct filter *filter = listing->filter;
    if (!listing->stat)
        counters->hands = walk_count_hands(listing->walk, hands, filter);
    else if (is_worth_caching(hands, filter))
        count_scope(listing->walk, hands, filter, catalogue_current(), 0, counters);
    else
        walk_count(listing->walk, hands, 0, filter, listing->stat, 1, counters);
}

static void list_player(void *context, int64_t player, const struct hand_list *list) {
    const struct listing *listing = context;
    struct store *store = listing->walk->store;
    sqlite3_stmt *row =
        sql_query(&store->sql, "SELECT room, name, hero FROM players WHERE id = ?", INT(player));
    if (!sql_row(&store->sql, row))
        return;
    struct account account = account_of(row);
    for (struct scope_hands hands = {player, .list = list};
         next_scope(store, listing->filter, &hands);) {
        struct counters counters = {0};
        count_for_listing(listing, &hands, &counters);
        if (counters.hands)
            listing->visitor(listing->context, &account, hands.scope, &counters);
        counters_destroy(&counters);
    }
}

// With no case and no accents. Text that is not UTF-8 stays as it is. The caller frees it.
static char *folded(struct span text) {
    utf8proc_uint8_t *out;
    return utf8proc_map((const utf8proc_uint8_t *)text.data, (utf8proc_ssize_t)text.size, &out,
                        UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                            UTF8PROC_STRIPMARK) >= 0
               ? (char *)out
               : string_format("%.*s", SPAN_ARGS(text));
}

static bool holds_folded(struct span text, const char *sought) {
    char *plain = text.size ? folded(text) : NULL;
    bool holds = plain && strstr(plain, sought);
    free(plain);
    return holds;
}

static void list_matches(struct sql *sql, const char *search, bool in_notes,
                         struct listing *listing) {
    struct hand_list list = {0};
    char *sought = folded(span_trim(span_of(search)));
    sqlite3_stmt *row = sql_bind(
        sql, "SELECT id, name, text FROM players LEFT JOIN notes USING (room, name)", NULL);
    while (sql_row(sql, row))
        if (holds_folded(sql_bytes(row, 1), sought) ||
            (in_notes && holds_folded(sql_bytes(row, 2), sought))) {
            hand_list_load(&list, sql, sql_int(row, 0));
            list_player(listing, sql_int(row, 0), &list);
        }
    free(sought);
    hand_list_destroy(&list);
}

bool store_visit_players(struct store *store, const char *search, bool in_notes,
                         const struct filter *filter, const struct statistic *stat,
                         player_visitor *visitor, void *context, struct error *error) {
    bool held = store_hold(store);
    struct listing listing = {walk_new(store), filter, stat, visitor, context};
    if (search[0])
        list_matches(&store->sql, search, in_notes, &listing);
    else
        hand_lists_visit(&store->sql, list_player, &listing);
    walk_free(listing.walk);
    return store_release(store, held, error);
}
