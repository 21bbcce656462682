// One player's counts as a command shows them: which of their scopes are meant, and the sum.
#pragma once

#include "core/query/figures.h"
#include "core/store/players.h"

struct player_stats {
    struct account account;
    struct buffer label;      // a colour, or empty
    struct profiles profiles; // every scope with hands that pass the filter, largest first
    struct filter filter;     // narrowed to the scopes included
    unsigned formats;         // BIT() of each among them
    struct counters counters;
    struct priors priors;
};

// Includes the scopes around the largest that passes, as filter_around() has it. With no hand at
// all, the counters are empty. Destroy it even on failure.
bool player_stats_load(struct player_stats *subject, struct store *store, const char *name,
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
