// Validation's second step: every action is checked against the turn, the chips and the bet that it
// faced. A wrong turn is refused. A wrong amount puts the hand in doubt, and play goes on as
// stated.
#pragma once

#include "core/hand/hand.h"

// What the betting left on the table.
struct stakes {
    money live[MAX_SEATS]; // each player's blinds, bets and calls
    money dead[MAX_SEATS]; // and their antes and dead blinds
};

bool betting_validate(struct hand *hand, struct stakes *stakes, struct error *error);
