// Sets of starting hands as players write them: "TT+, AQs+, 76s, A5o-A2o".
#pragma once

#include "core/equity/starting_hand.h"

// Marks the hands of each part, between commas or blanks. Fails with the first part that is none.
bool card_range_read(struct span text, bool held[STARTING_HANDS], struct span *mistake);
