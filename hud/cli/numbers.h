// Options whose values are fractional numbers.
#pragma once

#include "hud/cli/command.h"

// Says what is wrong itself. An option that was not given leaves `value` alone.
bool option_number(const struct invocation *call, const struct option *option, double lowest,
                   double highest, double *value);

// Up to `most` numbers of 0 or more, as in "50,30,20". Returns how many, or -1 having said why.
int option_numbers(const struct invocation *call, const struct option *option, int most,
                   double *values);
