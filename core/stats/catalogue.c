#include "core/stats/catalogue.h"

#include "core/base/likeness.h"
#include "core/stats/rules.h"

const struct stat_group *const stat_groups[] = {
    &profile_stats,  &opening_stats,         &three_bet_stats,        &blind_defence_stats,
    &limp_stats,     &short_stack_stats,     &initiative_stats,       &reaction_stats,
    &showdown_stats, &classic_preflop_stats, &classic_postflop_stats, NULL,
};

const struct statistic *stat_next(const struct statistic *stat) {
    if (!stat)
        return stat_groups[0]->stats;
    for (const struct stat_group *const *group = stat_groups; *group; group++)
        if (stat == &(*group)->stats[(*group)->count - 1])
            return group[1] ? group[1]->stats : NULL;
    return stat + 1;
}

const struct statistic *stat_find(struct span id) {
    for (const struct statistic *stat = stat_next(NULL); stat; stat = stat_next(stat))
        if (span_is(id, stat->id))
            return stat;
    return NULL;
}

static int distance_to(const struct statistic *stat, struct span word) {
    return MIN(edit_distance(word, span_of(stat->id)),
               2 * edit_distance(word, span_of(stat->label)));
}

const struct statistic *stat_nearest(struct span id) {
    const struct statistic *nearest = stat_next(NULL);
    for (const struct statistic *stat = nearest; stat; stat = stat_next(stat))
        if (distance_to(stat, id) < distance_to(nearest, id))
            nearest = stat;
    return nearest;
}
