// Solved by discounted regret matching: each hand leans toward the choice that it has most
// regretted not making, and the average of those strategies approaches the equilibrium.
#include "core/equity/push_fold.h"

#include <math.h>
#include <stdlib.h>

#include "core/equity/icm.h"

enum { OPPONENT_COMBOS = 1225 };

// What one holder of a hand can expect from an opponent, or from one of the opponent's hands.
struct prospect {
    double meets;  // the chance of being all-in against them
    double shares; // that chance, times the share of the pot
};

struct push_solver {
    struct prospect against[STARTING_HANDS][STARTING_HANDS]; // theirs, then one's own
};

// A range as its opponents see it. Few hands change from round to round, so it is kept up to date
// rather than summed anew.
struct strategy {
    struct range range;
    struct prospect prospects[STARTING_HANDS];
};

struct learner {
    struct strategy now;
    double regret_in[STARTING_HANDS], regret_out[STARTING_HANDS];
    struct range average;
};

struct push_spot push_spot_even(int behind, double stack, double antes) {
    struct push_spot spot = {.count = behind + 1, .antes = antes};
    for (int i = 0; i < spot.count; i++)
        spot.stacks[i] = stack;
    spot.posted[behind - 1] = 0.5;
    spot.posted[behind] = 1;
    return spot;
}

static double chance_of_beating(int hand, int other) {
    return starting_hand_wins(hand, other) / 1e6;
}

struct push_solver *push_solver_new(void) {
    struct push_solver *solver = allocate(1, sizeof *solver);
    for (int theirs = 0; theirs < STARTING_HANDS; theirs++)
        for (int mine = 0; mine < STARTING_HANDS; mine++) {
            double meets = (double)starting_hand_combos_against(theirs, mine) / OPPONENT_COMBOS;
            double edge = chance_of_beating(mine, theirs) - chance_of_beating(theirs, mine);
            solver->against[theirs][mine] = (struct prospect){meets, meets * (1 + edge) / 2};
        }
    return solver;
}

void push_solver_free(struct push_solver *solver) {
    free(solver);
}

static void set_play(const struct push_solver *solver, struct strategy *strategy, int hand,
                     double play) {
    double change = play - strategy->range.plays[hand];
    strategy->range.plays[hand] = play;
    if (change == 0)
        return;
    const struct prospect *restrict against = solver->against[hand];
    struct prospect *restrict prospects = strategy->prospects;
    for (int i = 0; i < STARTING_HANDS; i++) {
        prospects[i].meets += change * against[i].meets;
        prospects[i].shares += change * against[i].shares;
    }
}

// What `player` gains over folding by being all-in against `opponent`, weighted by its chance.
static double showdown_gain(const struct push_spot *spot, double dead, int player, int opponent,
                            struct prospect prospect) {
    double stake = MIN(spot->stacks[player], spot->stacks[opponent]);
    double pot = dead + 2 * stake - spot->posted[player] - spot->posted[opponent];
    return prospect.shares * pot - prospect.meets * (stake - spot->posted[player]);
}

// A caller's gains are weighted by the chance of facing the shove.
static void find_gains(const struct push_spot *spot, const struct learner *players, int player,
                       double *gains) {
    double dead = spot->antes;
    for (int i = 0; i < spot->count; i++)
        dead += spot->posted[i];
    for (int hand = 0; hand < STARTING_HANDS; hand++) {
        if (player != SHOVER) {
            gains[hand] =
                showdown_gain(spot, dead, player, SHOVER, players[SHOVER].now.prospects[hand]);
            continue;
        }
        double gain = 0, uncalled = 1;
        for (int i = 1; i < spot->count; i++) {
            struct prospect prospect = players[i].now.prospects[hand];
            gain += uncalled * showdown_gain(spot, dead, SHOVER, i, prospect);
            uncalled *= 1 - prospect.meets;
        }
        gains[hand] = gain + uncalled * dead;
    }
}

static void learn(const struct push_solver *solver, struct learner *learner, const double *gains,
                  int round) {
    // Early rounds are poor guesses, so both their regrets and their strategies fade.
    double fading = round / (round + 1.0), recency = 5.0 / (round + 4);
    for (int hand = 0; hand < STARTING_HANDS; hand++) {
        double was = learner->now.range.plays[hand];
        double in = MAX(learner->regret_in[hand] + (1 - was) * gains[hand], 0);
        double out = MAX(learner->regret_out[hand] - was * gains[hand], 0);
        double play = in + out > 0 ? in / (in + out) : was;
        learner->regret_in[hand] = in * fading;
        learner->regret_out[hand] = out * fading;
        set_play(solver, &learner->now, hand, play);
        learner->average.plays[hand] += recency * (play - learner->average.plays[hand]);
    }
}

// Fills in the player's gains, and returns what their best response would add to a decision.
static double judge(const struct push_spot *spot, const struct learner *players, int player,
                    double *gains) {
    find_gains(spot, players, player, gains);
    double missed = 0, decisions = 0;
    for (int hand = 0; hand < STARTING_HANDS; hand++) {
        double faced = player == SHOVER ? 1 : players[SHOVER].now.prospects[hand].meets;
        double weight = faced * starting_hand_combos(hand, NULL);
        gains[hand] /= faced; // never 0, since aces always shove
        missed +=
            weight * (MAX(gains[hand], 0) - players[player].now.range.plays[hand] * gains[hand]);
        decisions += weight;
    }
    return missed / decisions;
}

void push_solve(const struct push_solver *solver, const struct push_spot *spot,
                enum push_rounds rounds, struct push_solution *solution) {
    struct learner *players = allocate((size_t)spot->count, sizeof *players);
    for (int round = 1; round <= (int)rounds; round++)
        for (int i = 0; i < spot->count; i++) {
            double gains[STARTING_HANDS];
            find_gains(spot, players, i, gains);
            learn(solver, &players[i], gains, round);
        }

    for (int i = 0; i < spot->count; i++) {
        for (int hand = 0; hand < STARTING_HANDS; hand++)
            set_play(solver, &players[i].now, hand,
                     round(100 * players[i].average.plays[hand]) / 100);
        solution->ranges[i] = players[i].now.range;
    }
    solution->exploitability = 0;
    for (int i = 0; i < spot->count; i++) {
        double missed = judge(spot, players, i, solution->gains[i]);
        solution->exploitability = MAX(solution->exploitability, missed);
    }
    free(players);
}

void push_answer_with_icm(const struct push_spot *spot, const struct range *shoves, int left,
                          const double *payouts, struct range *calls) {
    struct icm_table table = {.count = left};
    struct icm_call call = {.caller = spot->count - 1, .shover = SHOVER, .antes = spot->antes};
    for (int i = 0; i < left; i++) {
        table.stacks[i] = spot->stacks[i < spot->count ? i : SHOVER];
        table.payouts[i] = payouts[i];
        call.posted[i] = spot->posted[i];
    }
    struct icm_verdict after;
    icm_weigh_call(&table, &call, &after);

    for (int mine = 0; mine < STARTING_HANDS; mine++) {
        double gain = 0;
        for (int theirs = 0; theirs < STARTING_HANDS; theirs++) {
            double win = chance_of_beating(mine, theirs), lose = chance_of_beating(theirs, mine);
            double worth = win * after.win + lose * after.lose + (1 - win - lose) * after.tie;
            gain += shoves->plays[theirs] * starting_hand_combos_against(theirs, mine) *
                    (worth - after.fold);
        }
        calls->plays[mine] = gain > 0;
    }
}
