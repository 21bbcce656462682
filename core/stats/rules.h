// What preflop.c and postflop.c share: the plainest rules, and the groups that each defines.
#pragma once

#include "core/stats/catalogue.h"

extern const struct stat_group profile_stats, opening_stats, three_bet_stats, blind_defence_stats,
    limp_stats, short_stack_stats, classic_preflop_stats;
extern const struct stat_group initiative_stats, reaction_stats, showdown_stats,
    classic_postflop_stats;

static inline bool always(const struct spot *spot) {
    (void)spot;
    return true;
}

static inline bool folds(const struct spot *spot) {
    return spot->action->kind == ACTION_FOLD;
}

static inline bool calls(const struct spot *spot) {
    return spot->action->kind == ACTION_CALL;
}

static inline bool bets(const struct spot *spot) {
    return spot->action->kind == ACTION_BET;
}

static inline bool raises(const struct spot *spot) {
    return spot->action->kind == ACTION_RAISE;
}

static inline bool first_decision(const struct spot *spot) {
    return spot->so_far.decisions == 0;
}
