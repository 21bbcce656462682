// Visiting a player's hands, and finding those that come first in some order.
#include <math.h>
#include <stdlib.h>

#include "core/store/accounts_internal.h"
#include "core/store/players.h"
#include "core/store/walk.h"

struct visit {
    hand_visitor *visit_hand; // or else the next
    rows_visitor *visit_rows;
    void *context;
    int64_t tournament; // the last met, and its id
    struct buffer tournament_id;
};

static struct span tournament_id(struct visit *visit, struct sql *sql, int64_t number) {
    if (number != visit->tournament) {
        sqlite3_stmt *row =
            sql_query(sql, "SELECT id FROM tournaments WHERE number = ?", INT(number));
        visit->tournament = number;
        visit->tournament_id.size = 0;
        if (sql_row(sql, row))
            buffer_add(&visit->tournament_id, sql_bytes(row, 0));
    }
    return buffer_span(&visit->tournament_id);
}

static void take_rows(void *context, struct walk *walk, row_set wanted) {
    struct visit *visit = context;
    if (visit->visit_rows) {
        visit->visit_rows(visit->context, &walk->evaluation, wanted);
        return;
    }
    for (row_set starts = wanted & walk->taken->hand_starts; starts;) {
        int index = walk->taken->items[row_set_take(&starts)].hand;
        struct played_hand *hand = &walk->taken->hands[index];
        hand->tournament = tournament_id(visit, &walk->store->sql, walk->tournaments[index]);
        visit->visit_hand(visit->context, hand);
    }
}

static bool visit_player(struct store *store, enum room_id room, struct span name,
                         const struct filter *filter, struct visit *visit, struct error *error) {
    bool held = store_hold(store);
    struct hand_list list = {0};
    struct scope_hands hands = {player_id_find(store, room, name), .list = &list};
    struct walk *walk = walk_new(store);
    hand_list_load(&list, &store->sql, hands.player);
    while (next_scope(store, filter, &hands))
        walk_run(walk, &hands, 0, filter, take_rows, visit);
    walk_free(walk);
    hand_list_destroy(&list);
    buffer_destroy(&visit->tournament_id);
    return store_release(store, held, error);
}

bool store_visit_hands(struct store *store, enum room_id room, struct span name,
                       const struct filter *filter, hand_visitor *visitor, void *context,
                       struct error *error) {
    return visit_player(store, room, name, filter,
                        &(struct visit){.visit_hand = visitor, .context = context}, error);
}

bool store_visit_rows(struct store *store, enum room_id room, struct span name,
                      const struct filter *filter, rows_visitor *visitor, void *context,
                      struct error *error) {
    return visit_player(store, room, name, filter,
                        &(struct visit){.visit_rows = visitor, .context = context}, error);
}

static struct span name_of(struct sql *sql, struct map *names, int64_t player) {
    struct span key = {(const char *)&player, sizeof player};
    char *name = map_find(names, key);
    if (!name) {
        name = map_add(names, key);
        sqlite3_stmt *row = sql_query(sql, "SELECT name FROM players WHERE id = ?", INT(player));
        if (sql_row(sql, row))
            span_copy(sql_bytes(row, 0), name, names->value_size);
    }
    return span_of(name);
}

bool store_visit_dealt_players(struct store *store, const int64_t *numbers, size_t count,
                               dealt_visitor *visitor, void *context, struct error *error) {
    bool held = store_hold(store);
    struct records records = {.sql = &store->sql};
    struct map names = MAP_OF(char[MAX_NAME_SIZE + 1]);
    struct stored_record record;
    for (size_t i = 0; i < count && !store->sql.failed; i++) {
        if (!records_get(&records, numbers[i], &record))
            store_fail_for_records(store);
        for (int seat = 0; !store->sql.failed && seat < record.player_count; seat++)
            if (record.players[seat])
                visitor(context, i, name_of(&store->sql, &names, record.players[seat]));
    }
    map_clear(&names);
    records_destroy(&records);
    return store_release(store, held, error);
}

double hand_search_rank(const struct hand_search *search, const struct played_hand *hand) {
    if (search->order != BY_TIME && hand->in_doubt)
        return INFINITY;
    double rank = search->order == BY_TIME  ? -(double)hand->played_at
                  : search->order == BY_NET ? net_in_big_blinds(hand)
                                            : -(double)hand->pot / (double)MAX(hand->big_blind, 1);
    return search->reversed ? -rank : rank;
}

static int by_rank(const struct dated_hand *a, const struct dated_hand *b, int newer) {
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    if (a->played_at != b->played_at)
        return a->played_at > b->played_at ? newer : -newer;
    return a->number > b->number ? newer : -newer;
}

static int by_rank_then_newer(const void *left, const void *right) {
    return by_rank(left, right, -1);
}

static int by_rank_then_older(const void *left, const void *right) {
    return by_rank(left, right, 1);
}

void hand_search_sort(const struct hand_search *search, struct hand_numbers *found) {
    if (found->count)
        qsort(found->items, found->count, sizeof *found->items,
              search->reversed ? by_rank_then_older : by_rank_then_newer);
    if (search->limit)
        found->count = MIN(found->count, search->limit);
}

struct finding {
    const struct hand_search *search;
    struct filter filter;
    struct hand_numbers *found;
    size_t *matched;
    double worst_rank; // that could still be among the first
};

static void consider(void *context, const struct played_hand *hand) {
    struct finding *finding = context;
    const struct hand_search *search = finding->search;
    struct hand_numbers *found = finding->found;
    if (search->also && !search->also(search->context, hand))
        return;
    if (finding->matched)
        ++*finding->matched;
    double rank = hand_search_rank(search, hand);
    if (rank > finding->worst_rank)
        return;
    found->items =
        array_grow(found->items, &found->capacity, found->count + 1, sizeof *found->items);
    found->items[found->count++] = (struct dated_hand){hand->played_at, hand->number, rank};
    if (!search->limit || found->count / 2 < search->limit)
        return;
    hand_search_sort(search, found);
    finding->worst_rank = found->items[found->count - 1].rank;
    // Only a later hand could still displace one.
    if (!finding->matched && search->order == BY_TIME && !search->reversed)
        finding->filter.from = MAX(finding->filter.from, found->items[found->count - 1].played_at);
}

bool store_search_hands(struct store *store, enum room_id room, struct span name,
                        const struct hand_search *search, struct hand_numbers *found,
                        size_t *matched, struct error *error) {
    struct finding finding = {search, search->filter, found, matched, INFINITY};
    *found = (struct hand_numbers){0};
    if (matched)
        *matched = 0;
    bool read = store_visit_hands(store, room, name, &finding.filter, consider, &finding, error);
    hand_search_sort(search, found);
    return read;
}
