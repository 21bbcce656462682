#include "core/study/player_stats.h"

#include "core/store/notes.h"

void player_stats_destroy(struct player_stats *subject) {
    profiles_destroy(&subject->profiles);
    buffer_destroy(&subject->label);
    counters_destroy(&subject->counters);
    priors_destroy(&subject->priors);
}

static bool include(struct player_stats *subject, struct store *store,
                    const struct profile *profile, struct error *error) {
    subject->formats |= BIT(profile->scope.part[SCOPE_FORMAT]);
    counters_add(&subject->counters, &profile->counters);
    const struct priors *priors = store_fresh_priors(store, profile->scope, error);
    if (priors)
        priors_blend(&subject->priors, priors,
                     (double)profile->counters.hands / subject->counters.hands);
    return priors;
}

bool player_stats_load(struct player_stats *subject, struct store *store, const char *name,
                       const struct filter *filter, bool all, struct error *error) {
    *subject = (struct player_stats){0};
    span_copy(span_of(name), subject->account.name, sizeof subject->account.name);
    struct filter any_scope = *filter;
    memset(any_scope.scope, 0, sizeof any_scope.scope);
    return store_profiles(store, span_of(name), &any_scope, &subject->profiles, error) &&
           player_stats_choose(subject, store, filter, all, error) &&
           store_label(store, subject->account.room, span_of(name), &subject->label, error);
}

bool player_stats_choose(struct player_stats *subject, struct store *store,
                         const struct filter *filter, bool all, struct error *error) {
    subject->filter = *filter;
    subject->formats = 0;
    counters_destroy(&subject->counters);
    priors_destroy(&subject->priors);
    for (size_t i = 0; i < subject->profiles.count; i++) {
        const struct profile *profile = &subject->profiles.items[i];
        if (!filter_wants_scope(&subject->filter, profile->scope))
            continue;
        if (subject->counters.hands == 0) {
            subject->filter = filter_around(filter, profile->scope, all);
            subject->account.room = profile->scope.part[SCOPE_ROOM];
            subject->account.hero = profile->hero;
        }
        if (!include(subject, store, profile, error))
            return false;
    }
    return true;
}

// A filter on the hands is a split too, as far as the pool's counts can follow it.
static struct stat_cell as_filtered(const struct filter *filter, struct stat_cell cell) {
    const unsigned wanted[SPLIT_PARTS] = {[SPLIT_POSITION] = filter->positions,
                                          [SPLIT_POT_TYPE] = filter->pot_types,
                                          [SPLIT_BRACKET] = filter->brackets};
    for (enum split_part part = 0; part < SPLIT_PARTS; part++)
        if (!cell.split.part[part] && stat_splits_by(cell.stat, part))
            cell.split.part[part] = (uint8_t)wanted[part];
    return cell;
}

struct figures player_stats_figures(const struct player_stats *subject, struct stat_cell cell) {
    struct figures figures = figures_of(cell.stat, counters_pair(&subject->counters, cell));
    figures.has_estimate = stat_estimate(&subject->priors, as_filtered(&subject->filter, cell),
                                         figures.pair, &figures.estimate);
    figures.has_impact =
        subject->account.hero && counters_impact(&subject->counters, cell, &figures.impact);
    return figures;
}
