// What an action won from its decision on. Chips that were in the pot by then are no longer the
// player's, so folding makes 0, and an action that makes less did worse than folding.
#pragma once

#include "core/query/rows.h"

// Winnings are summed over hands of different stakes in these parts of a big blind.
enum { PARTS_PER_BIG_BLIND = 10000 };

// Of some actions, in hands whose money is known. A zeroed one is of none.
struct profit {
    uint32_t actions;
    int64_t parts;
    int64_t adjusted_parts; // with each all-in replaced by its expectation
    uint64_t squares;       // of each action's, in hundredths of a big blind
};

// Bounded, so that no sum of hands can overflow.
int64_t parts_of_big_blind(money amount, money big_blind);

// Of the action in one row. `luck` is its hand's net, less what an all-in there would make on
// average.
struct profit profit_of_row(const struct rows *rows, int row, money luck);

static inline void profit_add(struct profit *profit, const struct profit *more) {
    profit->actions += more->actions;
    profit->parts += more->parts;
    profit->adjusted_parts += more->adjusted_parts;
    profit->squares += more->squares;
}

static inline double profit_in_big_blinds(const struct profit *profit) {
    return (double)profit->parts / PARTS_PER_BIG_BLIND;
}

// In big blinds, squared.
static inline double profit_squares(const struct profit *profit) {
    return (double)profit->squares / (100 * 100);
}

// How far the 95% interval reaches on each side, in big blinds. False with too few actions.
bool profit_margin(const struct profit *profit, double *margin);
