// Whether text that no reader understood speaks of money or chips.
#pragma once

#include "core/hand/hand.h"

// A number other than 0 that stands alone, outside the players' names, and is no seat, time or id.
bool has_amount(struct span text, const struct hand *hand);

// The same, but only with a currency's sign, for text in which bare numbers are usual.
bool has_signed_amount(struct span text, const struct hand *hand);
