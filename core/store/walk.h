// A walk reads a player's records into rows, and runs a filter over them. It all happens inside a
// transaction.
#pragma once

#include "core/query/counters.h"
#include "core/query/filter.h"
#include "core/store/lists.h"
#include "core/store/lookups.h"

// The pieces of a player's list that are in one scope.
struct scope_hands {
    int64_t player;
    struct scope scope;
    const struct hand_list *list;
    const struct piece *first, *end;
};

// Steps `hands` on to the list's next scope that the filter wants. Set its player and list, and
// zero the rest.
bool next_scope(struct store *store, const struct filter *filter, struct scope_hands *hands);

struct walk {
    struct store *store;
    money (*luck_of)(struct store *store, int64_t player,
                     const struct played_hand *hand); // set it to count profits too
    struct records records;
    struct stored_lookups lookups;
    struct rows rows;
    int64_t read_tournaments[MAX_ROWS_AT_ONCE];

    // These are for a taker: the rows in hand, and the number of each hand's tournament.
    struct rows *taken;
    const int64_t *tournaments;
    struct evaluation evaluation;
};

struct walk *walk_new(struct store *store);
void walk_free(struct walk *walk);

// Gives `take` the rows of the hands numbered above `after`, the last stored first, and says which
// the filter wants. The filter may be narrowed on the way.
typedef void rows_taker(void *context, struct walk *walk, row_set wanted);
void walk_run(struct walk *walk, const struct scope_hands *hands, int64_t after,
              const struct filter *filter, rows_taker *take, void *context);

// Roughly the microseconds that this would take.
int64_t walk_cost(const struct scope_hands *hands, int64_t after, const struct filter *filter);

// Adds the counts of a run of statistics, which may be empty.
void walk_count(struct walk *walk, const struct scope_hands *hands, int64_t after,
                const struct filter *filter, const struct statistic *stats, size_t stat_count,
                struct counters *counters);

// How many the filter wants. The list alone tells, unless the filter asks about each hand.
uint32_t walk_count_hands(struct walk *walk, const struct scope_hands *hands,
                          const struct filter *filter);
