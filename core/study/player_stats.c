#include "core/study/player_stats.h"

#include "core/store/notes.h"
#include "core/study/evidence.h"

// About one cell in a thousand would pass this by luck.
#define MARKED_EVIDENCE 3.3

void player_stats_destroy(struct player_stats *subject) {
    profiles_destroy(&subject->profiles);
    buffer_destroy(&subject->label);
    counters_destroy(&subject->counters);
    priors_destroy(&subject->priors);
    pool_destroy(&subject->pool);
}

static bool include(struct player_stats *subject, struct store *store,
                    const struct profile *profile, struct error *error) {
    subject->formats |= BIT(profile->scope.part[SCOPE_FORMAT]);
    counters_add(&subject->counters, &profile->counters);
    const struct priors *priors = store_fresh_priors(store, profile->scope, error);
    if (priors)
        priors_blend(&subject->priors, priors,
                     (double)profile->counters.hands / subject->counters.hands);
    return priors &&
           (!subject->in_full || store_add_pool(store, profile->scope, &subject->pool, error));
}

static bool load(struct player_stats *subject, struct store *store, const char *name,
                 const struct filter *filter, bool all, struct error *error) {
    span_copy(span_of(name), subject->account.name, sizeof subject->account.name);
    struct filter any_scope = *filter;
    memset(any_scope.scope, 0, sizeof any_scope.scope);
    return (subject->in_full ? store_profiles_with_profits : store_profiles)(
               store, span_of(name), &any_scope, &subject->profiles, error) &&
           player_stats_choose(subject, store, filter, all, error) &&
           store_label(store, subject->account.room, span_of(name), &subject->label, error);
}

bool player_stats_load(struct player_stats *subject, struct store *store, const char *name,
                       const struct filter *filter, bool all, struct error *error) {
    *subject = (struct player_stats){0};
    return load(subject, store, name, filter, all, error);
}

bool player_stats_load_in_full(struct player_stats *subject, struct store *store, const char *name,
                               const struct filter *filter, bool all, struct error *error) {
    *subject = (struct player_stats){.in_full = true};
    return load(subject, store, name, filter, all, error);
}

bool player_stats_choose(struct player_stats *subject, struct store *store,
                         const struct filter *filter, bool all, struct error *error) {
    subject->filter = *filter;
    subject->formats = 0;
    counters_destroy(&subject->counters);
    priors_destroy(&subject->priors);
    pool_destroy(&subject->pool);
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

struct figures player_stats_figures(const struct player_stats *subject, struct stat_cell cell) {
    struct figures figures = figures_of(cell.stat, counters_pair(&subject->counters, cell));
    struct stat_cell filtered = cell;
    cell_follow_filter(&filtered, &subject->filter);
    figures.has_estimate =
        stat_estimate(&subject->priors, filtered, figures.pair, &figures.estimate);
    figures.has_impact =
        subject->account.hero && counters_impact(&subject->counters, cell, &figures.impact);
    return figures;
}

struct field_figures player_stats_field(const struct player_stats *subject, struct stat_cell cell) {
    struct pair own = counters_sum(&subject->counters, cell);
    bool comparable = cell_follow_filter(&cell, &subject->filter);
    struct pair everyone = counters_sum(&subject->pool.everyone, cell);
    struct field_figures field = {pair_as_shown(cell.stat, everyone),
                                  counters_pair(&subject->pool.regulars, cell), NO_DIFFERENCE};
    double evidence = comparable ? evidence_of_difference(own, everyone, 1) : 0;
    if (evidence >= MARKED_EVIDENCE || evidence <= -MARKED_EVIDENCE)
        field.difference = evidence > 0 ? MORE_THAN_FIELD : LESS_THAN_FIELD;
    return field;
}

// Actions in one hand share their luck, so only a statistic that counts once has an interval.
struct profit_figures player_stats_profit(const struct player_stats *subject,
                                          struct stat_cell cell) {
    if (!subject->in_full || !subject->account.hero)
        return (struct profit_figures){0};
    struct profit profit = counters_profit(&subject->counters, cell);
    double value = profit_in_big_blinds(&profit), margin = 0;
    bool has_interval = stat_counts_once(cell.stat) && profit_margin(&profit, &margin);
    return (struct profit_figures){profit.actions ||
                                       !counters_sum(&subject->counters, cell).actions,
                                   has_interval,
                                   value,
                                   (double)profit.adjusted_parts / PARTS_PER_BIG_BLIND,
                                   {value - margin, value + margin}};
}
