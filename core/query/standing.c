#include "core/query/standing.h"

// The binomial chance of at least `k` in `n`, for a `k` above the mean, where the terms only fall.
static double chance_of_at_least(uint32_t k, uint32_t n, double p) {
    assert(k <= n && p > 0 && p < 1);
    double term = 1, above = 0, below = 0;
    for (uint32_t i = k; i <= n && term > 1e-9; i++) {
        above += term;
        term *= (n - i) * p / ((i + 1) * (1 - p));
    }
    term = 1;
    for (uint32_t i = k; i > 0 && term > 1e-9 && below < 1e9; i--) {
        term *= i * (1 - p) / ((n - i + 1) * p);
        below += term;
    }
    return above / (above + below);
}

static bool is_shown_above(uint32_t times, uint32_t of, int percent) {
    return percent > 0 && percent < 100 && 100.0 * times > (double)percent * of &&
           chance_of_at_least(times, of, percent / 100.0) <= 0.05;
}

enum standing standing_of_pair(struct pair pair, struct usual_range range) {
    if (pair.opportunities < FEWEST_FOR_PERCENTAGE)
        return STANDING_USUAL;
    if (is_shown_above(pair.actions, pair.opportunities, range.high))
        return STANDING_HIGH;
    return is_shown_above(pair.opportunities - pair.actions, pair.opportunities, 100 - range.low)
               ? STANDING_LOW
               : STANDING_USUAL;
}
