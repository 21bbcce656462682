#include "core/review/roster.h"

#include <math.h>
#include <stdlib.h>

struct builder {
    struct roster *roster;
    const struct roster_query *query;

    // The player being visited, and their scopes.
    struct account account;
    struct roster_entry *scopes;
    size_t count;
    size_t capacity;
};

static int fold_case(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : (uint8_t)c;
}

static int by_name(const void *left, const void *right) {
    const struct roster_entry *a = left, *b = right;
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
    const struct roster_entry *a = left, *b = right;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    return a->hands != b->hands ? (a->hands > b->hands ? -1 : 1) : by_name(a, b);
}

// Those with no opportunity come last, whichever way the list runs.
static double rank_of(const struct roster_query *query, const struct roster_entry *entry) {
    struct pair pair = entry->pair;
    if (query->by_stat && pair.opportunities == 0)
        return INFINITY;
    double value = query->by_stat ? (double)pair.actions / pair.opportunities : entry->hands;
    return query->reversed ? value : -value;
}

static void cut(struct roster *roster, size_t count) {
    while (roster->count > count)
        free(roster->items[--roster->count].name);
}

static void sort_and_cut(struct roster *roster, const struct roster_query *query) {
    if (roster->count)
        qsort(roster->items, roster->count, sizeof *roster->items,
              !query->by_name   ? by_rank
              : query->reversed ? by_name_reversed
                                : by_name);
    if (query->limit)
        cut(roster, query->limit);
}

static struct roster_entry sum_of_scopes(const struct builder *builder) {
    const struct roster_query *query = builder->query;
    const struct roster_entry *largest = builder->scopes, *end = builder->scopes + builder->count;
    for (const struct roster_entry *each = largest; each < end; each++)
        if (scope_is_larger(each->scope, each->hands, largest->scope, largest->hands))
            largest = each;

    struct roster_entry sum = {.scope = largest->scope, .hero = builder->account.hero};
    struct filter included = filter_around(&query->filter, largest->scope, query->all_scopes);
    for (const struct roster_entry *each = builder->scopes; each < end; each++) {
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

static void finish_player(struct builder *builder) {
    const struct roster_query *query = builder->query;
    struct roster *roster = builder->roster;
    if (builder->count == 0)
        return;
    struct roster_entry entry = sum_of_scopes(builder);
    builder->count = 0;
    if (entry.hands < query->fewest_hands)
        return;
    entry.name = string_copy(builder->account.name);
    entry.rank = rank_of(query, &entry);
    roster->items = grow(roster->items, &roster->capacity, roster->count + 1, sizeof entry);
    roster->items[roster->count++] = entry;
    roster->matched++;
    if (query->limit && roster->count > 2 * query->limit + 1000)
        sort_and_cut(roster, query);
}

static void add_scope(void *context, const struct account *account, struct scope scope,
                      const struct counters *counters) {
    struct builder *builder = context;
    struct roster_entry entry = {.hands = counters->hands, .scope = scope};
    if (account->room != builder->account.room || strcmp(account->name, builder->account.name) != 0)
        finish_player(builder);
    builder->account = *account;
    if (builder->query->stat)
        entry.pair = counters_sum(counters, (struct stat_cell){.stat = builder->query->stat});
    builder->scopes = grow(builder->scopes, &builder->capacity, builder->count + 1, sizeof entry);
    builder->scopes[builder->count++] = entry;
}

bool roster_load(struct roster *roster, struct store *store, const struct roster_query *query,
                 struct error *error) {
    *roster = (struct roster){0};
    struct builder builder = {.roster = roster, .query = query};
    bool read = store_visit_players(store, query->search, &query->filter, query->stat, add_scope,
                                    &builder, error);
    finish_player(&builder);
    free(builder.scopes);
    sort_and_cut(roster, query);
    return read;
}

void roster_destroy(struct roster *roster) {
    cut(roster, 0);
    free(roster->items);
}

bool roster_count(struct store *store, const struct roster_query *query,
                  const struct roster_entry *entry, struct counters *counters,
                  struct error *error) {
    struct filter included = filter_around(&query->filter, entry->scope, query->all_scopes);
    return store_counters(store, entry->scope.part[SCOPE_ROOM], span_of(entry->name), &included,
                          counters, error);
}
