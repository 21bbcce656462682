// A hand's betting on one short line.
#pragma once

#include "core/base/buffer.h"
#include "core/hand/hand.h"

#define ACTION_LINE_KEY "R raise, B bet, C call, X check, F fold, ! all-in; sizes in big blinds"

// "CO R2.5, BB C  /  BB X, CO B3, BB F". Those who only fold before the flop are left out.
void action_line_write(struct buffer *out, const struct hand *hand);
