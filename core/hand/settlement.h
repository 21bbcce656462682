// Validation's last step: what went in must equal what came out, or the hand is in doubt. Gives
// each player's net, and fails only where the text tells no result at all.
#pragma once

#include "core/hand/betting.h"

bool settlement_check(struct hand *hand, const struct stakes *stakes, struct error *error);

// Keeps the money of a hand that is in doubt out of every sum.
void settlement_void(struct hand *hand);
