// Reading players back: their counts and their hands, under a filter. A player is a room and an
// exact name. Each call sees the database as of one instant.
#pragma once

#include "core/stats/estimate.h"
#include "core/stats/filter.h"
#include "core/store/store.h"

struct account {
    enum room_id room;
    char name[MAX_NAME_SIZE + 1];
    bool hero; // some history was written for them
};

struct accounts {
    struct account *items; // the caller frees these
    size_t count;
    size_t capacity;
};

// Those for whom a history was written, most hands first.
bool store_heroes(struct store *store, struct accounts *heroes, struct error *error);

// The player of this name in each room that has one.
bool store_accounts_named(struct store *store, struct span name, struct accounts *accounts,
                          struct error *error);

// A few players whose names are like this one, the likest first.
bool store_similar_names(struct store *store, struct span name, struct accounts *similar,
                         struct error *error);

// Replaces the counters of up to MAX_SEATS players with the sum of their hands in `room` that the
// filter wants.
bool store_counters(struct store *store, enum room_id room, const struct filter *filter,
                    const struct span *names, int count, struct counters *counters,
                    struct error *error);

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

// A visitor may read from the store, with store_replay() say, but not write or start another visit.

// Everyone whose name holds `search`, in any case: once for each scope with hands that are wanted,
// and one player after another.
typedef void player_visitor(void *context, const struct account *account, struct scope scope,
                            const struct totals *totals);
bool store_visit_players(struct store *store, const char *search, const struct filter *filter,
                         player_visitor *visitor, void *context, struct error *error);

// A player's wanted hands, scope by scope, in no order of time.
typedef void hand_visitor(void *context, const struct played_hand *hand);
bool store_visit_hands(struct store *store, enum room_id room, struct span name,
                       const struct filter *filter, hand_visitor *visitor, void *context,
                       struct error *error);

struct hand_numbers {
    struct dated_hand {
        int64_t played_at;
        int64_t number;
    } * items; // the caller frees these
    size_t count;
    size_t capacity;
};

struct hand_search {
    struct filter filter;
    bool (*also)(const void *context, const struct played_hand *hand); // a further test, or NULL
    const void *context;
    size_t limit; // 0 for none
};

// A player's latest hands that pass, newest first. With a limit, older ones are not even read.
bool store_latest_hands(struct store *store, enum room_id room, struct span name,
                        const struct hand_search *search, struct hand_numbers *found,
                        struct error *error);

// Replaces `priors` with a scope's as last fitted; with too few opponents it has none.
bool store_priors(struct store *store, struct scope scope, struct priors *priors,
                  struct error *error);

// Fits again the priors of each scope that has grown by a fiftieth. That can take a tenth of a
// second, most of it without the write lock.
bool store_refit_priors(struct store *store, struct error *error);

// The same for a reader, to whom stale priors are no reason to wait for another writer, or to fail
// on a read-only file.
void store_freshen_priors(struct store *store);
