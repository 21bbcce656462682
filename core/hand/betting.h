// The replay's second step: every action is checked against the chips and the bet that it faced.
// Turn order is not enforced, because rooms let a player fold out of turn.
#pragma once

#include "core/hand/hand.h"

// What the betting left on the table.
struct stakes {
    money live[MAX_SEATS]; // each player's blinds, bets and calls
    money dead;            // everyone's antes and dead blinds
};

bool betting_replay(struct hand *hand, struct stakes *stakes, struct error *error);
