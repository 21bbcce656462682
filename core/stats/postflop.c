// The postflop statistics.
#include "core/stats/rules.h"

enum { OVERBET_PERCENT_OF_POT = 130 };

static bool raised_last_preflop(const struct spot *spot) {
    return street_at(spot, FLOP)->aggressor == spot->me;
}

static bool limped_pot(const struct spot *spot) {
    return street_at(spot, FLOP)->aggressor == NOBODY;
}

static bool checked_through(const struct spot *spot, enum street street) {
    return street_at(spot, street)->checked_through;
}

static bool can_bet(const struct spot *spot) {
    return spot->bets == 0;
}

// The first decision once someone else's bet is in. One who bet and was raised faced no bet.
static bool facing_bet(const struct spot *spot) {
    return spot->bets > 0 && !spot->so_far.faced_bet &&
           street_at(spot, spot->street)->first_bettor != spot->me;
}

// The last preflop raiser bet first on every street before `street`, raised or not.
static bool barrelled_until(const struct spot *spot, enum street street) {
    int raiser = street_at(spot, FLOP)->aggressor;
    for (enum street earlier = FLOP; earlier < street; earlier++)
        if (street_at(spot, earlier)->first_bettor != raiser)
            return false;
    return raiser != NOBODY;
}

static bool can_cbet(const struct spot *spot) {
    return can_bet(spot) && raised_last_preflop(spot) && barrelled_until(spot, spot->street);
}

static bool facing_cbet(const struct spot *spot) {
    return facing_bet(spot) && spot->bets == 1 && barrelled_until(spot, spot->street + 1);
}

static bool can_delay_cbet(const struct spot *spot) {
    return can_bet(spot) && raised_last_preflop(spot) && checked_through(spot, FLOP);
}

static bool can_delay_cbet_twice(const struct spot *spot) {
    return can_delay_cbet(spot) && checked_through(spot, TURN);
}

static bool can_lead(const struct spot *spot) {
    return can_bet(spot) && street_at(spot, spot->street)->aggressor != spot->me;
}

static bool can_donk(const struct spot *spot) {
    return can_lead(spot) && spot->aggressor == AGGRESSOR_YET_TO_ACT;
}

static bool can_probe(const struct spot *spot) {
    return checked_through(spot, FLOP) &&
           (limped_pot(spot) ? can_bet(spot) && !spot->in_position : can_donk(spot));
}

static bool can_stab_flop(const struct spot *spot) {
    return can_lead(spot) && (limped_pot(spot) || spot->aggressor == AGGRESSOR_CHECKED);
}

static bool can_stab_river(const struct spot *spot) {
    return can_lead(spot) && (checked_through(spot, TURN) || spot->aggressor == AGGRESSOR_CHECKED);
}

static bool overbets(const struct spot *spot) {
    return spot->action->paid * 100 > spot->action->pot_before * OVERBET_PERCENT_OF_POT;
}

static bool checked_then_facing_bet(const struct spot *spot) {
    return facing_bet(spot) && (spot->so_far.kinds & KIND(ACTION_CHECK));
}

static bool can_float(const struct spot *spot) {
    return can_lead(spot) && spot->in_position && spot->aggressor == AGGRESSOR_CHECKED &&
           street_at(spot, FLOP)->lines[spot->me].last == ACTION_CALL;
}

static bool called_flop_facing_bet(const struct spot *spot) {
    return facing_bet(spot) && did_on(spot, FLOP, ACTION_CALL) && !did_on(spot, FLOP, ACTION_BET) &&
           !did_on(spot, FLOP, ACTION_RAISE);
}

static bool facing_stab(const struct spot *spot) {
    return raised_last_preflop(spot) && checked_then_facing_bet(spot);
}

static bool facing_donk(const struct spot *spot) {
    return raised_last_preflop(spot) && first_decision(spot) && facing_bet(spot);
}

static bool facing_probe(const struct spot *spot) {
    return facing_donk(spot) && did_on(spot, FLOP, ACTION_CHECK);
}

static bool bets_or_raises(const struct spot *spot) {
    return bets(spot) || raises(spot);
}

static bool does_not_check(const struct spot *spot) {
    return spot->action->kind != ACTION_CHECK;
}

static bool puts_chips_in(const struct spot *spot) {
    return bets_or_raises(spot) || calls(spot);
}

static bool won(const struct spot *spot) {
    return player_at(spot)->won;
}

static bool showed_down(const struct spot *spot) {
    return player_at(spot)->showdown;
}

static bool won_uncontested(const struct spot *spot) {
    return won(spot) && !showed_down(spot);
}

static const struct statistic initiative[] = {
    {28, "cbet_flop", "CB", ON_FLOP, can_cbet, bets, //
     "Raised last preflop, and free to bet the flop", "Bet", 0},
    {29, "cbet_turn", "CBT", ON_TURN, can_cbet, bets, //
     "C-bet the flop, and free to bet the turn", "Bet", 0},
    {30, "cbet_river", "CBR", ON_RIVER, can_cbet, bets, //
     "C-bet the flop and the turn, and free to bet the river", "Bet", 0},
    {31, "delayed_cbet", "DCB", ON_TURN, can_delay_cbet, bets, //
     "Raised last preflop, the flop checked through, and free to bet the turn", "Bet", 0},
    {32, "double_delayed_cbet", "DDCB", ON_RIVER, can_delay_cbet_twice, bets, //
     "Raised last preflop, flop and turn checked through, and free to bet the river", "Bet", 0},
    {33, "donk", "Donk", ON_FLOP, can_donk, bets, //
     "Free to bet the flop, with the aggressor yet to act", "Bet", 0},
    {34, "probe", "Probe", ON_TURN, can_probe, bets, //
     "The flop checked through; free to bet the turn ahead of the aggressor, or out of position in "
     "a limped pot",
     "Bet", 0},
    {35, "stab_flop", "Stab", ON_FLOP, can_stab_flop, bets, //
     "Free to bet the flop after the aggressor's check, or in a limped pot", "Bet", 0},
    {36, "stab_river", "StabR", ON_RIVER, can_stab_river, bets, //
     "Not the aggressor; free to bet the river after their check, or after the turn checked "
     "through",
     "Bet", 0},
    {37, "river_bet", "BetR", ON_RIVER, can_bet, bets, //
     "Free to bet the river", "Bet", 0},
    {38, "overbet", "Over", ON_RIVER, bets, overbets, //
     "Bet the river", "Bet more than 130% of the pot", 0},
};

static const struct statistic reaction[] = {
    {39, "fold_to_cbet_flop", "FCB", ON_FLOP, facing_cbet, folds, //
     "Facing a flop c-bet that nobody has raised", "Folded", 0},
    {40, "fold_to_cbet_turn", "FCBT", ON_TURN, facing_cbet, folds, //
     "Facing a turn c-bet that nobody has raised", "Folded", 0},
    {41, "fold_to_cbet_river", "FCBR", ON_RIVER, facing_cbet, folds, //
     "Facing a river c-bet that nobody has raised", "Folded", 0},
    {42, "check_raise", "XR", ON_FLOP, checked_then_facing_bet, raises, //
     "Checked the flop, and now facing a bet", "Raised", 0},
    {43, "float", "Float", ON_TURN, can_float, bets, //
     "Ended the flop with a call; in position on the turn, and the aggressor has checked", "Bet",
     0},
    {44, "fold_after_call", "FaC", ON_TURN, called_flop_facing_bet, folds, //
     "Called on the flop without betting or raising, and facing a turn bet", "Folded", 0},
    {45, "fold_vs_stab", "FvStab", ON_FLOP, facing_stab, folds, //
     "Raised last preflop, checked the flop, and now facing a bet", "Folded", 0},
    {46, "raise_vs_stab", "RvStab", ON_FLOP, facing_stab, raises, //
     "Raised last preflop, checked the flop, and now facing a bet", "Raised", 0},
    {47, "fold_vs_donk", "FvDonk", ON_FLOP, facing_donk, folds, //
     "Raised last preflop, and facing a bet at the first flop decision", "Folded", 0},
    {48, "fold_vs_probe", "FvProbe", ON_TURN, facing_probe, folds, //
     "Raised last preflop, checked the flop, and facing a bet at the first turn decision", "Folded",
     0},
};

static const struct statistic showdown[] = {
    {49, "wwsf", "WWSF", PER_FLOP, always, won, //
     "Reached the flop, all-in or not", "Won a share of a pot", 0},
    {50, "wtsd", "WTSD", PER_FLOP, always, showed_down, //
     "Reached the flop, all-in or not", "Reached showdown, and showed or mucked", 0},
    {51, "wsd", "W$SD", PER_FLOP, showed_down, won, //
     "Reached showdown", "Won a share of a pot", 0},
    {52, "afq", "AFq", POSTFLOP, does_not_check, bets_or_raises, //
     "Each postflop street with an action other than a check", "Bet or raised on it", 0},
    {53, "af", "AF", POSTFLOP, puts_chips_in, bets_or_raises, //
     "Each postflop call; the result is a ratio", "Each postflop bet or raise",
     EACH_ACTION | RATIO},
};

static const struct statistic classic[] = {
    {54, "afq_per_action", "AFq", POSTFLOP, does_not_check, bets_or_raises, //
     "Each postflop bet, raise, call or fold", "Bet or raised", EACH_ACTION},
    {55, "check_raise_any", "XR", POSTFLOP, checked_then_facing_bet, raises, //
     "Each postflop street checked and then facing a bet", "Raised", TWO_DECIMALS},
    {56, "won_without_showdown", "WwSD", PER_FLOP, always, won_uncontested, //
     "Reached the flop", "Won with no showdown", 0},
};

const struct stat_group initiative_stats = STAT_GROUP("Initiative", initiative);
const struct stat_group reaction_stats = STAT_GROUP("Reaction", reaction);
const struct stat_group showdown_stats = STAT_GROUP("Showdown", showdown);
const struct stat_group classic_postflop_stats = STAT_GROUP("Other trackers, postflop", classic);
