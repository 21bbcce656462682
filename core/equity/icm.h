// The Independent Chip Model of Malmuth and Harville: each place, from the first, goes to one of
// those left in proportion to their chips.
#pragma once

#include "core/hand/hand.h"

struct icm_table {
    int count;
    double stacks[MAX_SEATS];
    double payouts[MAX_SEATS]; // from first place; 0 for a place not paid
};

// Each player's share of the payouts, exactly. Those with no chips share the last places.
void icm_equity(const struct icm_table *table, double *equity);

// A shove, with the action on the last player who can call it.
struct icm_call {
    int caller;
    int shover;
    double posted[MAX_SEATS]; // blinds, which are part of the table's stacks and of the bet
    double antes;             // in the pot, and in nobody's stack
};

// The caller's share of the payouts after each outcome.
struct icm_verdict {
    double fold, win, tie, lose;
    double needed;          // the chance of winning, ties aside, at which calling equals folding
    double needed_in_chips; // the same if chips were money
};

void icm_weigh_call(const struct icm_table *table, const struct icm_call *call,
                    struct icm_verdict *verdict);
