// A hand's betting in a line of shorthand, for testing statistics:
//   "co raises 30, btn folds, sb folds, bb calls | bb checks, co bets 40"
// Four players, named co, btn, sb and bb, have 1000 chips at blinds of 5 and 10. "btn has 25" sets
// a stack, and "|" turns a street. When the script ends, whoever owes chips folds and the rest
// check.
#pragma once

#include "core/hand/facts.h"

// The last player still in wins. The facts last until the test ends.
const struct facts *play_script(const char *script);

// The same with the button's cards and a board, as in "As Kd".
const struct facts *play_script_with(const char *script, const char *button, const char *board);
