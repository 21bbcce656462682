// Messages for the player, on standard error. Any thread may call these, and whatever a name or a
// path holds, it cannot steer the terminal.
#pragma once

#include "core/store/batch.h"

void say(const char *format, ...) PRINTF_LIKE(1, 2);

// Each refused hand with its file, line and reason. A long run with one reason is summed up.
void say_refusals(const struct batch *batch);
