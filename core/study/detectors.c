// Every detector: one row, and one rule that says what a hand is to it.
#include "core/study/leaks.h"

enum { SHORT_STACK = 12 };

static bool did(const struct statistic *stat, const struct played_hand *hand) {
    return hand_pair(hand, (struct stat_cell){.stat = stat}).actions > 0;
}

static enum hand_role as_the_statistic(const struct leak *leak, const struct played_hand *hand) {
    struct pair pair = hand_pair(hand, leak->cell);
    return pair.actions ? TAKEN : pair.opportunities ? PASSED : IRRELEVANT;
}

static enum hand_role played_without_raising(const struct leak *leak,
                                             const struct played_hand *hand) {
    if (as_the_statistic(leak, hand) != TAKEN)
        return IRRELEVANT;
    return did(leak->raised, hand) ? PASSED : TAKEN;
}

static enum hand_role called_when_short(const struct leak *leak, const struct played_hand *hand) {
    return hand->effective_stack <= SHORT_STACK * hand->big_blind
               ? played_without_raising(leak, hand)
               : IRRELEVANT;
}

// A board that ran out after an all-in gave nobody the chance.
static enum hand_role bet_after_the_flop(const struct leak *leak, const struct played_hand *hand) {
    enum hand_role aggression = as_the_statistic(leak, hand);
    bool only_checked = did(leak->saw_flop, hand) && !hand->all_in_showdown;
    return aggression == IRRELEVANT && only_checked ? PASSED : aggression;
}

static enum hand_role raised_on_entering(const struct leak *leak, const struct played_hand *hand) {
    enum hand_role raise = as_the_statistic(leak, hand);
    return raise == PASSED && !did(leak->played, hand) ? NO_OPPORTUNITY : raise;
}

#define RAISING_TOO_LITTLE(stacks, words)                                                          \
    {                                                                                              \
        "raising_too_little", "Raising too little, " words " BB", "hands at that depth",           \
            "raised, of those entered", raised_on_entering, "pfr." stacks, 150, BELOW, 50,         \
            GATE_NONE, .least_opportunities = 15, .bracket = stacks                                \
    }

const struct detector tournament_detectors[] = {
    {"calling_without_raising", "Calling without raising", "hands entered outside the blinds",
     "called and never raised", played_without_raising, "vpip.utg.mp.co.btn", 60, ABOVE, 15,
     .gate = GATE_HABIT},
    {"calling_short", "Calling on a short stack", "hands entered with 12 BB or less",
     "called and never raised", called_when_short, "vpip", 25, ABOVE, 20, .gate = GATE_HABIT},
    {"passive_after_flop", "Too passive after the flop", "flops played", "bet or raised",
     bet_after_the_flop, "afq", 60, BELOW, 40, .gate = GATE_NONE},
    RAISING_TOO_LITTLE("under15", "under 15"),
    RAISING_TOO_LITTLE("15to25", "15 to 25"),
    RAISING_TOO_LITTLE("25to40", "25 to 40"),
    RAISING_TOO_LITTLE("over40", "over 40"),
    {0},
};

// A fold always loses, so the detectors of folding weigh every time that the player was in the
// spot.
const struct detector cash_detectors[] = {
    {"limping", "Limping", "times first in outside the blinds", "limped", as_the_statistic,
     "limp.utg.mp.co.btn", 100, ABOVE, 5, GATE_HABIT, .cash = true},
    {"cold_calling", "Cold calling", "raises faced outside the blinds", "called", as_the_statistic,
     "cold_call", 100, ABOVE, 12, GATE_HABIT, .cash = true},
    {"passive_after_flop", "Too passive after the flop", "flops played", "bet or raised",
     bet_after_the_flop, "afq", 100, BELOW, 35, GATE_NONE, .cash = true},
    {"folding_to_steals", "Folding too much to steals", "steals faced in the big blind", "folded",
     as_the_statistic, "fold_vs_steal.bb", 100, ABOVE, 70, GATE_ALL_OPPORTUNITIES, .cash = true},
    {"folding_to_three_bets", "Folding too much to 3-bets", "3-bets faced after opening", "folded",
     as_the_statistic, "fold_to_three_bet", 50, ABOVE, 65, GATE_ALL_OPPORTUNITIES, .cash = true},
    {"folding_to_cbets", "Folding too much to c-bets", "flop c-bets faced", "folded",
     as_the_statistic, "fold_to_cbet_flop", 50, ABOVE, 55, GATE_ALL_OPPORTUNITIES, .cash = true},
    {0},
};
