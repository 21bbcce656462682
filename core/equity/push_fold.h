// The push-or-fold game: the first player in shoves or folds, and each player behind calls or
// folds. The first call ends the action, and cards that were folded say nothing about the deck.
#pragma once

#include "core/equity/starting_hand.h"
#include "core/hand/hand.h"

enum { SHOVER = 0 };

// Amounts are in big blinds. The players are in order of acting, from the shover to the big blind.
struct push_spot {
    int count;
    double stacks[MAX_SEATS]; // after the antes, with the blinds still in them
    double posted[MAX_SEATS];
    double antes; // of the whole table
};

// With equal stacks, and blinds of a half and one.
struct push_spot push_spot_even(int behind, double stack, double antes);

struct push_solution {
    struct range ranges[MAX_SEATS];
    double gains[MAX_SEATS][STARTING_HANDS]; // of going all-in, over folding
    double exploitability; // the most that one player could gain a decision, by playing otherwise
};

// How the starting hands fare against each other. One serves any number of spots.
struct push_solver;

struct push_solver *push_solver_new(void);
void push_solver_free(struct push_solver *solver);

// A few milliseconds settle the hands' gains well enough to grade by. Charts are given longer.
enum push_rounds { PUSH_QUICK = 200, PUSH_PRECISE = 3000 };

// The equilibrium in chips, with each hand played a whole percentage of the time.
void push_solve(const struct push_solver *solver, const struct push_spot *spot,
                enum push_rounds rounds, struct push_solution *solution);

// The big blind's best answer to `shoves` in prize money, when the spot's players and enough others
// with the shover's stack to make `left` are all who remain. `payouts` has MAX_SEATS places.
void push_answer_with_icm(const struct push_spot *spot, const struct range *shoves, int left,
                          const double *payouts, struct range *calls);
