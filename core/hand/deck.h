// Validation's check of the cards: all that are seen must have come from one deck.
#pragma once

#include "core/hand/hand.h"

bool deck_check(const struct hand *hand, struct error *error);
