// Validation's first step: who was dealt in, in which position, and in what order they act.
#pragma once

#include "core/hand/hand.h"

bool seating_arrange(struct hand *hand, struct error *error);
