// One player's counts as a command shows them: which of their scopes are meant, and the sum.
#pragma once

#include "core/query/figures.h"
#include "core/store/pool.h"

struct player_stats {
    struct account account;
    struct buffer label;      // a colour, or empty
    struct profiles profiles; // every scope with hands that pass the filter, largest first
    struct filter filter;     // narrowed to the scopes included
    unsigned formats;         // BIT() of each among them
    struct counters counters;
    struct priors priors;
    bool in_full; // with the pool, and a hero's profits
    struct pool pool;
};

// Includes the scopes around the largest that passes, as filter_around() has it. With no hand at
// all, the counters are empty. Destroy it even on failure.
bool player_stats_load(struct player_stats *subject, struct store *store, const char *name,
                       const struct filter *filter, bool all, struct error *error);

// The same in full. The first time in a scope, that reads all of everyone's hands there.
bool player_stats_load_in_full(struct player_stats *subject, struct store *store, const char *name,
                               const struct filter *filter, bool all, struct error *error);

// Chooses again among the profiles that are loaded.
bool player_stats_choose(struct player_stats *subject, struct store *store,
                         const struct filter *filter, bool all, struct error *error);

void player_stats_destroy(struct player_stats *subject);

// Whether it is among those summed.
static inline bool player_stats_include(const struct player_stats *subject,
                                        const struct profile *profile) {
    return subject->counters.hands && filter_wants_scope(&subject->filter, profile->scope);
}

// A cell as it is shown: the counts, and whichever figures they support.
struct figures player_stats_figures(const struct player_stats *subject, struct stat_cell cell);

// What the others do in a cell. The pairs are as they are shown.
struct field_figures {
    struct pair everyone;
    struct pair regulars;
    enum { NO_DIFFERENCE, MORE_THAN_FIELD, LESS_THAN_FIELD } difference; // that the sample supports
};

struct field_figures player_stats_field(const struct player_stats *subject, struct stat_cell cell);

// In big blinds.
struct profit_figures {
    bool known; // not for an opponent, or where every such hand is in doubt
    bool has_interval;
    double value;
    double adjusted; // for all-ins
    struct interval interval;
};

struct profit_figures player_stats_profit(const struct player_stats *subject,
                                          struct stat_cell cell);
