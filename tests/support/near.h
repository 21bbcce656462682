// cmocka compares only floats, which are too coarse for exact equities.
#pragma once

#include <math.h>

#include "tests/support/test.h"

#define assert_near(value, expected, margin) check_near(value, expected, margin, __FILE__, __LINE__)

static inline void check_near(double value, double expected, double margin, const char *file,
                              int line) {
    if (!(fabs(value - expected) <= margin))
        give_up(text("%.9g is not within %g of %.9g", value, margin, expected), file, line);
}
