// From a pair of counts to the figures that are shown.
#pragma once

#include "core/query/catalogue.h"
#include "core/query/counters.h"

// Below these, a player carries the convergence warning and a cell is dimmed.
enum { CONVERGED_HANDS = 500, SETTLED_OPPORTUNITIES = 200 };

// Below this, a percentage says less than the counts themselves.
enum { FEWEST_FOR_PERCENTAGE = 5 };

#define Z_OF_95_PERCENT 1.959964

struct interval {
    double low;
    double high;
};

// A percentage, or a ratio, with halves rounded up. False when there is nothing to divide by.
bool stat_value(const struct statistic *stat, struct pair pair, int decimals, double *value);

struct figure_text {
    char text[24];
};

// The one way in which a value is written: "24.1", a dash with no opportunity, or "∞" for a ratio
// with nothing to divide by.
struct figure_text stat_format(const struct statistic *stat, struct pair pair, int decimals);

// The same, unless it rests on too few: then its counts, as "2/3", or for a ratio, "2:1".
struct figure_text stat_format_or_counts(const struct statistic *stat, struct pair pair,
                                         int decimals);

// The 95% Wilson interval in percent. False for a ratio, or with no opportunity.
bool stat_interval(const struct statistic *stat, struct pair pair, struct interval *interval);

// How many observations the figure rests on.
uint32_t stat_sample(const struct statistic *stat, struct pair pair);

// Whether it rests on too few. `settled` is SETTLED_OPPORTUNITIES, unless a layout has its own.
bool stat_is_dimmed(const struct statistic *stat, struct pair pair, int settled);

// All that can be shown of one cell.
struct figures {
    struct pair pair;
    bool dimmed;
    bool has_value;
    bool has_interval;
    bool has_estimate;
    bool has_impact;
    double value;
    struct interval interval;
    double estimate;
    double impact;
};

// Those that the pair alone gives: all but the estimate and the impact.
struct figures figures_of(const struct statistic *stat, struct pair pair);
