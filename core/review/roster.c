#include "core/review/roster.h"

#include <math.h>
#include <stdlib.h>

struct ranked {
    const struct roster_entry *entry;
    double rank; // lowest first
    int name_order;
};

struct builder {
    struct roster *roster;
    const struct roster_query *query;

    // The scopes of the player being visited.
    struct roster_entry *scopes;
    size_t count;
    size_t capacity;
};

// Those with no opportunity come last, whichever way the list runs.
static double rank_of(const struct roster_query *query, const struct roster_entry *entry) {
    double value = query->by_name ? 0 : entry->totals.hands;
    if (query->by_stat) {
        struct pair pair = entry->totals.pairs[query->by_stat->code];
        if (pair.opportunities == 0)
            return INFINITY;
        value = (double)pair.actions / pair.opportunities;
    }
    return query->reversed ? value : -value;
}

static int fold_case(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : (uint8_t)c;
}

static int compare_names(const struct account *a, const struct account *b) {
    size_t i = 0;
    while (a->name[i] && fold_case(a->name[i]) == fold_case(b->name[i]))
        i++;
    int order = fold_case(a->name[i]) - fold_case(b->name[i]);
    order = order ? order : strcmp(a->name, b->name);
    return order ? order : (int)a->room - (int)b->room;
}

static int compare(const void *left, const void *right) {
    const struct ranked *a = left, *b = right;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    if (!a->name_order && a->entry->totals.hands != b->entry->totals.hands)
        return a->entry->totals.hands > b->entry->totals.hands ? -1 : 1;
    return compare_names(&a->entry->account, &b->entry->account) * (a->name_order < 0 ? -1 : 1);
}

static void sort_and_cut(struct roster *roster, const struct roster_query *query) {
    struct ranked *order = allocate(roster->count + 1, sizeof *order);
    int name_order = query->by_name ? 1 - 2 * query->reversed : 0;
    for (size_t i = 0; i < roster->count; i++)
        order[i] =
            (struct ranked){&roster->items[i], rank_of(query, &roster->items[i]), name_order};
    qsort(order, roster->count, sizeof *order, compare);

    roster->count = query->limit ? MIN(roster->count, query->limit) : roster->count;
    roster->capacity = roster->count + 1;
    struct roster_entry *sorted = allocate(roster->capacity, sizeof *sorted);
    for (size_t i = 0; i < roster->count; i++)
        sorted[i] = *order[i].entry;
    free(roster->items);
    free(order);
    roster->items = sorted;
}

static void finish_player(struct builder *builder) {
    const struct roster_query *query = builder->query;
    const struct roster_entry *largest = builder->scopes;
    if (builder->count == 0)
        return;
    for (size_t i = 1; i < builder->count; i++)
        if (scope_is_larger(builder->scopes[i].scope, builder->scopes[i].totals.hands,
                            largest->scope, largest->totals.hands))
            largest = &builder->scopes[i];

    struct roster_entry entry = {.account = largest->account, .scope = largest->scope};
    struct filter included = filter_around(&query->filter, largest->scope, query->all_scopes);
    for (size_t i = 0; i < builder->count; i++)
        if (filter_wants_scope(&included, builder->scopes[i].scope)) {
            totals_add(&entry.totals, &builder->scopes[i].totals);
            for (enum scope_part part = 0; part < SCOPE_PARTS; part++)
                if (builder->scopes[i].scope.part[part] != entry.scope.part[part])
                    entry.mixed |= BIT(part);
        }
    builder->count = 0;
    if (entry.totals.hands < query->fewest_hands)
        return;

    struct roster *roster = builder->roster;
    roster->items = grow(roster->items, &roster->capacity, roster->count + 1, sizeof entry);
    roster->items[roster->count++] = entry;
    roster->matched++;
    if (query->limit && roster->count > 2 * query->limit + 1000)
        sort_and_cut(roster, query);
}

static void add_scope(void *context, const struct account *account, struct scope scope,
                      const struct totals *totals) {
    struct builder *builder = context;
    if (builder->count && compare_names(account, &builder->scopes[0].account) != 0)
        finish_player(builder);
    builder->scopes =
        grow(builder->scopes, &builder->capacity, builder->count + 1, sizeof *builder->scopes);
    builder->scopes[builder->count++] = (struct roster_entry){*account, scope, 0, *totals};
}

bool roster_load(struct roster *roster, struct store *store, const struct roster_query *query,
                 struct error *error) {
    *roster = (struct roster){0};
    struct builder builder = {.roster = roster, .query = query};
    bool read =
        store_visit_players(store, query->search, &query->filter, add_scope, &builder, error);
    finish_player(&builder);
    free(builder.scopes);
    sort_and_cut(roster, query);
    return read;
}
