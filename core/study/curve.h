// Winnings as they ran up, hand by hand, thinned to as many points as a graph can show.
#pragma once

#include "core/study/winnings.h"

enum { MOST_CURVE_POINTS = 1200 };

enum curve_line { LINE_NET, LINE_EV, LINE_SHOWDOWN, LINE_NON_SHOWDOWN, CURVE_LINES };

// The sums are of all the hands so far, and the times of those since the point before.
struct curve_point {
    uint32_t hands;
    int64_t first_played_at, last_played_at;
    money sums[CURVE_LINES];
    double blinds[CURVE_LINES];
};

// Whether a curve of `count` points keeps this one. They are evenly spaced, and the last is kept.
static inline bool curve_keeps(size_t index, size_t count) {
    return (count - 1 - index) % (count / MOST_CURVE_POINTS + 1) == 0;
}

// Of the results in one sum that was grouped BY_MONEY_KIND. Returns how many points there are.
size_t curve_of(struct curve_point points[MOST_CURVE_POINTS], const struct hand_results *results,
                const struct winnings *money_kind);
