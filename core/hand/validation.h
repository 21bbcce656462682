// The one check of every room's hands: the seating, the cards, the betting and the money.
#pragma once

#include "core/hand/hand.h"

// Plays the betting through, and fails unless it and the cards are legal. Chips that are not
// accounted for put the hand in doubt.
bool hand_validate(struct hand *hand, struct error *error);
