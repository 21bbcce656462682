// Reading players back: their counts and their hands, under a filter. Each call sees the database
// as of one instant.
#pragma once

#include "core/query/estimate.h"
#include "core/query/filter.h"
#include "core/store/accounts.h"

// Replaces `counters` with the sum of a player's hands that the filter wants.
bool store_counters(struct store *store, enum room_id room, struct span name,
                    const struct filter *filter, struct counters *counters, struct error *error);

// How many of them there are.
bool store_count_hands(struct store *store, enum room_id room, struct span name,
                       const struct filter *filter, uint32_t *count, struct error *error);

// Counts that know which hands they include, so that they can be brought up to date. Zeroed, they
// include none.
struct running_counts {
    struct counters counters;
    struct hands_version version;
    uint64_t definitions;
};

// With `only_if_quick`, work of over two or three milliseconds is left undone, and `done` says so.
bool store_catch_up(struct store *store, enum room_id room, struct span name,
                    const struct filter *filter, bool only_if_quick, struct running_counts *counts,
                    bool *done, struct error *error);

struct profile {
    struct scope scope;
    bool hero;
    struct counters counters;
};

struct profiles {
    struct profile *items;
    size_t count;
    size_t capacity;
};

// Each scope, in any room, in which a name has hands that the filter wants, largest first. Destroy
// them even on failure.
bool store_profiles(struct store *store, struct span name, const struct filter *filter,
                    struct profiles *profiles, struct error *error);
void profiles_destroy(struct profiles *profiles);

// The same, with profits in a hero's counters. That works out each all-in that is new.
bool store_profiles_with_profits(struct store *store, struct span name, const struct filter *filter,
                                 struct profiles *profiles, struct error *error);

// A visitor may read from the store, with store_read_hand() say, but not write or start another
// visit.

// Everyone whose name holds `search`, or with `in_notes` whose note does, whatever the case and the
// accents: once for each scope with hands that are wanted, and one player after another. The
// counters have the hands, and `stat` unless it is NULL.
typedef void player_visitor(void *context, const struct account *account, struct scope scope,
                            const struct counters *counters);
bool store_visit_players(struct store *store, const char *search, bool in_notes,
                         const struct filter *filter, const struct statistic *stat,
                         player_visitor *visitor, void *context, struct error *error);

// A player's wanted hands, scope by scope, in no order of time.
typedef void hand_visitor(void *context, const struct played_hand *hand);
bool store_visit_hands(struct store *store, enum room_id room, struct span name,
                       const struct filter *filter, hand_visitor *visitor, void *context,
                       struct error *error);

// The same, some seventy hands at a time, with those that are not wanted among them. A copy of the
// rows can answer later questions without the database.
typedef void rows_visitor(void *context, struct evaluation *evaluation, row_set wanted);
bool store_visit_rows(struct store *store, enum room_id room, struct span name,
                      const struct filter *filter, rows_visitor *visitor, void *context,
                      struct error *error);

// The names of those dealt in to each of some hands, but for aliases. `index` is into `numbers`.
typedef void dealt_visitor(void *context, size_t index, struct span name);
bool store_visit_dealt_players(struct store *store, const int64_t *numbers, size_t count,
                               dealt_visitor *visitor, void *context, struct error *error);

struct hand_numbers {
    struct dated_hand {
        int64_t played_at;
        int64_t number;
        double rank; // by the search's order
    } * items;       // the caller frees these
    size_t count;
    size_t capacity;
};

struct hand_search {
    struct filter filter;
    bool (*also)(const void *context, const struct played_hand *hand); // a further test, or NULL
    const void *context;
    size_t limit; // 0 for none

    // The latest first, the worst result in big blinds, or the largest pot. Hands whose money is in
    // doubt come last in these two, even reversed.
    enum hand_order { BY_TIME, BY_NET, BY_POT } order;
    bool reversed;
};

double hand_search_rank(const struct hand_search *search, const struct played_hand *hand);

// Puts hands in the search's order, and cuts them to its limit.
void hand_search_sort(const struct hand_search *search, struct hand_numbers *found);

// A player's first hands that pass. With a limit, the latest are found without reading the rest,
// unless `matched` is not NULL, and is to get how many pass.
bool store_search_hands(struct store *store, enum room_id room, struct span name,
                        const struct hand_search *search, struct hand_numbers *found,
                        size_t *matched, struct error *error);

// Replaces `priors` with a scope's as last fitted; with too few opponents it has none.
bool store_priors(struct store *store, struct scope scope, struct priors *priors,
                  struct error *error);

// These two fit priors again if their scope has grown by a fiftieth, or the definitions have
// changed, which can take a second. The first's result lasts as long as the store, or is NULL.
const struct priors *store_fresh_priors(struct store *store, struct scope scope,
                                        struct error *error);
bool store_refit_priors(struct store *store, struct error *error);
