#include "core/study/player_list.h"

#include <math.h>
#include <stdlib.h>

struct gathering {
    struct player_list *player_list;
    const struct player_query *query;

    // The player being visited, and their scopes.
    struct account account;
    struct listed_player *scopes;
    size_t count;
    size_t capacity;
};

static int fold_case(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : (uint8_t)c;
}

static int by_name(const void *left, const void *right) {
    const struct listed_player *a = left, *b = right;
    size_t i = 0;
    while (a->name[i] && fold_case(a->name[i]) == fold_case(b->name[i]))
        i++;
    int order = fold_case(a->name[i]) - fold_case(b->name[i]);
    order = order ? order : strcmp(a->name, b->name);
    return order ? order : a->scope.part[SCOPE_ROOM] - b->scope.part[SCOPE_ROOM];
}

static int by_name_reversed(const void *left, const void *right) {
    return -by_name(left, right);
}

static int by_rank(const void *left, const void *right) {
    const struct listed_player *a = left, *b = right;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    return a->hands != b->hands ? (a->hands > b->hands ? -1 : 1) : by_name(a, b);
}

// Those with no opportunity come last, whichever way the list runs.
static double rank_of(const struct player_query *query, const struct listed_player *entry) {
    struct pair pair = entry->pair;
    if (query->by_stat && pair.opportunities == 0)
        return INFINITY;
    double value = query->by_stat ? (double)pair.actions / pair.opportunities : entry->hands;
    return query->reversed ? value : -value;
}

static void cut(struct player_list *player_list, size_t count) {
    while (player_list->count > count)
        free(player_list->items[--player_list->count].name);
}

static void sort_and_cut(struct player_list *player_list, const struct player_query *query) {
    if (player_list->count)
        qsort(player_list->items, player_list->count, sizeof *player_list->items,
              !query->by_name   ? by_rank
              : query->reversed ? by_name_reversed
                                : by_name);
    if (query->limit)
        cut(player_list, query->limit);
}

static struct listed_player sum_of_scopes(const struct gathering *builder) {
    const struct player_query *query = builder->query;
    const struct listed_player *largest = builder->scopes, *end = builder->scopes + builder->count;
    for (const struct listed_player *each = largest; each < end; each++)
        if (scope_is_larger(each->scope, each->hands, largest->scope, largest->hands))
            largest = each;

    struct listed_player sum = {.scope = largest->scope, .hero = builder->account.hero};
    struct filter included = filter_around(&query->filter, largest->scope, query->all_scopes);
    for (const struct listed_player *each = builder->scopes; each < end; each++) {
        if (!filter_wants_scope(&included, each->scope))
            continue;
        sum.hands += each->hands;
        sum.pair.actions += each->pair.actions;
        sum.pair.opportunities += each->pair.opportunities;
        for (enum scope_part part = 0; part < SCOPE_PARTS; part++)
            if (each->scope.part[part] != sum.scope.part[part])
                sum.mixed |= (uint8_t)BIT(part);
    }
    return sum;
}

static void finish_player(struct gathering *builder) {
    const struct player_query *query = builder->query;
    struct player_list *player_list = builder->player_list;
    if (builder->count == 0)
        return;
    struct listed_player entry = sum_of_scopes(builder);
    builder->count = 0;
    if (entry.hands < query->fewest_hands)
        return;
    entry.name = string_copy(builder->account.name);
    entry.rank = rank_of(query, &entry);
    player_list->items = array_grow(player_list->items, &player_list->capacity,
                                    player_list->count + 1, sizeof entry);
    player_list->items[player_list->count++] = entry;
    player_list->matched++;
    if (query->limit && player_list->count > 2 * query->limit + 1000)
        sort_and_cut(player_list, query);
}

static void add_scope(void *context, const struct account *account, struct scope scope,
                      const struct counters *counters) {
    struct gathering *builder = context;
    struct listed_player entry = {.hands = counters->hands, .scope = scope};
    if (account->room != builder->account.room || strcmp(account->name, builder->account.name) != 0)
        finish_player(builder);
    builder->account = *account;
    if (builder->query->stat)
        entry.pair = counters_sum(counters, (struct stat_cell){.stat = builder->query->stat});
    builder->scopes =
        array_grow(builder->scopes, &builder->capacity, builder->count + 1, sizeof entry);
    builder->scopes[builder->count++] = entry;
}

bool player_list_load(struct player_list *player_list, struct store *store,
                      const struct player_query *query, struct error *error) {
    *player_list = (struct player_list){0};
    struct gathering builder = {.player_list = player_list, .query = query};
    bool read = store_visit_players(store, query->search, query->in_notes, &query->filter,
                                    query->stat, add_scope, &builder, error);
    finish_player(&builder);
    free(builder.scopes);
    sort_and_cut(player_list, query);
    return read;
}

void player_list_destroy(struct player_list *player_list) {
    cut(player_list, 0);
    free(player_list->items);
}

bool player_list_count(struct store *store, const struct player_query *query,
                       const struct listed_player *entry, struct counters *counters,
                       struct error *error) {
    struct filter included = filter_around(&query->filter, entry->scope, query->all_scopes);
    return store_counters(store, entry->scope.part[SCOPE_ROOM], span_of(entry->name), &included,
                          counters, error);
}
