// Whether a frequency is shown to lie outside the range that is usual for it.
#pragma once

#include "core/query/figures.h"

// In percent. Zeros for none.
struct usual_range {
    uint8_t low, high;
};

enum standing { STANDING_USUAL, STANDING_LOW, STANDING_HIGH };

// High if someone at the top of the range would act this often at most one time in twenty, and low
// likewise. A sample too small for a percentage is never either.
enum standing standing_of_pair(struct pair pair, struct usual_range range);
