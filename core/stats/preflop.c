// The preflop statistics. Here `spot->bets` counts raises, since blinds are not bets.
#include "core/stats/rules.h"

static bool played_voluntarily(const struct spot *spot) {
    return did_on(spot, PREFLOP, ACTION_CALL) || did_on(spot, PREFLOP, ACTION_RAISE);
}

static bool ever_raised(const struct spot *spot) {
    return did_on(spot, PREFLOP, ACTION_RAISE);
}

static bool saw_flop(const struct spot *spot) {
    return player_at(spot)->saw_flop;
}

static bool shoves(const struct spot *spot) {
    return raises(spot) && spot->action->all_in;
}

static bool is_steal_seat(enum position position) {
    return position == POSITION_CO || position == POSITION_BTN || position == POSITION_SB;
}

static bool in_blinds(const struct spot *spot) {
    return player_at(spot)->position == POSITION_SB || player_at(spot)->position == POSITION_BB;
}

static bool is_opener(const struct spot *spot) {
    return street_at(spot, PREFLOP)->first_bettor == spot->me;
}

static enum position opener_position(const struct spot *spot) {
    return spot->story->hand->players[street_at(spot, PREFLOP)->first_bettor].position;
}

static bool first_in(const struct spot *spot) {
    return first_decision(spot) && spot->bets == 0 && spot->callers == 0;
}

static bool can_steal(const struct spot *spot) {
    return first_in(spot) && is_steal_seat(player_at(spot)->position);
}

static bool first_in_on_button(const struct spot *spot) {
    return first_in(spot) && player_at(spot)->position == POSITION_BTN;
}

static bool facing_any_raise(const struct spot *spot) {
    return spot->bets >= 1;
}

static bool facing_open(const struct spot *spot) {
    return spot->bets == 1 && !is_opener(spot);
}

static bool can_three_bet(const struct spot *spot) {
    return facing_open(spot) && spot->action->could_raise;
}

static bool can_squeeze(const struct spot *spot) {
    return facing_open(spot) && spot->callers > 0;
}

static bool facing_steal(const struct spot *spot) {
    return facing_open(spot) && in_blinds(spot) && spot->callers == 0 && spot->opened_first_in &&
           is_steal_seat(opener_position(spot));
}

static bool big_blind_facing_late_steal(const struct spot *spot) {
    return facing_steal(spot) && player_at(spot)->position == POSITION_BB &&
           opener_position(spot) != POSITION_CO;
}

static bool facing_two_raises(const struct spot *spot) {
    return spot->bets == 2;
}

static bool opener_facing_three_bet(const struct spot *spot) {
    return facing_two_raises(spot) && is_opener(spot);
}

static bool can_four_bet(const struct spot *spot) {
    return opener_facing_three_bet(spot) && spot->action->could_raise;
}

static bool three_bettor_facing_four_bet(const struct spot *spot) {
    return spot->bets == 3 && street_at(spot, PREFLOP)->second_bettor == spot->me;
}

static bool can_cold_call(const struct spot *spot) {
    return first_decision(spot) && spot->bets == 1 && !in_blinds(spot);
}

static bool behind_limpers(const struct spot *spot) {
    return first_decision(spot) && spot->bets == 0 && spot->callers > 0;
}

static bool limps_first_in(const struct spot *spot) {
    return first_in(spot) && calls(spot);
}

// A limper decides again only because someone raised.
static bool limper_facing_raise(const struct spot *spot) {
    if (spot->so_far.decisions != 1)
        return false;
    const struct spot *mine = spot->story->spots;
    while (mine->me != spot->me)
        mine++;
    return limps_first_in(mine);
}

static bool facing_shove(const struct spot *spot) {
    return spot->first_since_shove;
}

static const struct statistic profile[] = {
    {0, "vpip", "VPIP", PER_DEAL, always, played_voluntarily, //
     "Dealt in, walks included", "Called or raised preflop", 0},
    {1, "pfr", "PFR", PER_DEAL, always, ever_raised, //
     "Dealt in, walks included", "Raised preflop", 0},
};

static const struct statistic opening[] = {
    {2, "rfi", "RFI", ON_PREFLOP, first_in, raises, //
     "First in: no limp or raise before the player's first decision", "Raised", 0},
    {3, "steal", "Steal", ON_PREFLOP, can_steal, raises, //
     "First in from the cutoff, button or small blind", "Raised", 0},
};

static const struct statistic three_bet[] = {
    {4, "three_bet", "3B", ON_PREFLOP, facing_open, raises, //
     "Facing exactly one raise", "Re-raised", 0},
    {5, "three_bet_vs_steal", "3BvS", ON_PREFLOP, facing_steal, raises, //
     "In a blind, facing a steal that nobody has called", "Re-raised", 0},
    {6, "squeeze", "Sqz", ON_PREFLOP, can_squeeze, raises, //
     "Facing one raise that someone has called", "Re-raised", 0},
    {7, "fold_to_three_bet", "F3B", ON_PREFLOP, opener_facing_three_bet, folds, //
     "Opened, and now facing exactly one re-raise", "Folded", 0},
    {8, "four_bet", "4B", ON_PREFLOP, opener_facing_three_bet, raises, //
     "Opened, and now facing exactly one re-raise", "Re-raised", 0},
    {9, "fold_to_four_bet", "F4B", ON_PREFLOP, three_bettor_facing_four_bet, folds, //
     "3-bet, and now facing exactly one more raise", "Folded", 0},
};

static const struct statistic blind_defence[] = {
    {10, "fold_vs_steal", "FvS", ON_PREFLOP, facing_steal, folds, //
     "In a blind, facing a steal that nobody has called", "Folded", 0},
    {11, "call_vs_steal", "CvS", ON_PREFLOP, facing_steal, calls, //
     "In a blind, facing a steal that nobody has called", "Called", 0},
};

static const struct statistic limp[] = {
    {12, "limp", "Limp", ON_PREFLOP, first_in, calls, //
     "First in", "Called, or completed the small blind", 0},
    {13, "cold_call", "CC", ON_PREFLOP, can_cold_call, calls, //
     "Outside the blinds, facing exactly one raise at the first decision", "Called", 0},
    {14, "iso", "Iso", ON_PREFLOP, behind_limpers, raises, //
     "Limpers but no raise before the first decision", "Raised", 0},
    {15, "limp_raise", "LimpR", ON_PREFLOP, limps_first_in, ever_raised, //
     "Limped first in, whether or not anyone raised", "Raised later preflop", 0},
};

static const struct statistic short_stack[] = {
    {16, "open_shove", "Shove", ON_PREFLOP, first_in, shoves, //
     "First in", "Raised all-in", 0},
    {17, "call_vs_shove", "CvSh", ON_PREFLOP, facing_shove, calls, //
     "First decision after the hand's first all-in raise", "Called; a re-shove is not a call", 0},
    {18, "limp_fold", "LimpF", ON_PREFLOP, limper_facing_raise, folds, //
     "Limped first in, and now first facing a raise", "Folded", 0},
};

static const struct statistic classic[] = {
    {19, "flops_seen", "Flop", PER_DEAL, always, saw_flop, //
     "Dealt in", "Reached the flop", 0},
    {20, "pfr_per_chance", "PFR", ON_PREFLOP, always, raises, //
     "Had a preflop decision", "Raised", 0},
    {21, "steal_button", "StealB", ON_PREFLOP, first_in_on_button, raises, //
     "First in on the button", "Raised", 0},
    {22, "three_bet_any", "3B", ON_PREFLOP, facing_any_raise, raises, //
     "Faced any preflop raise", "Re-raised at some point", 0},
    {23, "call_preflop_raise", "CallR", ON_PREFLOP, facing_any_raise, calls, //
     "Faced any preflop raise", "Called one at some point", 0},
    {24, "fold_bb_to_steal", "FBBvS", ON_PREFLOP, big_blind_facing_late_steal, folds, //
     "In the big blind, facing an uncalled steal from the button or small blind", "Folded", 0},
    {25, "fold_to_three_bet_any", "F3B", ON_PREFLOP, facing_two_raises, folds, //
     "Facing exactly two raises, having opened or not", "Folded", 0},
    {26, "three_bet_able", "3B", ON_PREFLOP, can_three_bet, raises, //
     "Facing exactly one raise, and able to raise (as in PokerTracker 4)", "Re-raised", 0},
    {27, "four_bet_able", "4B", ON_PREFLOP, can_four_bet, raises, //
     "Opened, facing one re-raise, and able to raise (as in PokerTracker 4)", "Re-raised", 0},
};

const struct stat_group profile_stats = STAT_GROUP("Profile", profile);
const struct stat_group opening_stats = STAT_GROUP("Opening", opening);
const struct stat_group three_bet_stats = STAT_GROUP("3-bet", three_bet);
const struct stat_group blind_defence_stats = STAT_GROUP("Blind defence", blind_defence);
const struct stat_group limp_stats = STAT_GROUP("Limp", limp);
const struct stat_group short_stack_stats = STAT_GROUP("Short stacks", short_stack);
const struct stat_group classic_preflop_stats = STAT_GROUP("Other trackers, preflop", classic);
