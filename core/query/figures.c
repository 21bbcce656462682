#include "core/query/figures.h"

#include <math.h>

// Rounded in integers: in floating point, an exact half such as 6.25 may fall either way.
bool stat_value(const struct statistic *stat, struct pair pair, int decimals, double *value) {
    assert(stat->ratio || pair.actions <= pair.opportunities);
    assert(decimals >= 0);
    if (pair.opportunities == 0)
        return false;
    uint64_t scale = 1;
    for (int i = 0; i < decimals; i++)
        scale *= 10;
    uint64_t numerator = pair.actions * scale * (stat->ratio ? 1 : 100);
    uint64_t rounded = (numerator + pair.opportunities / 2) / pair.opportunities;
    *value = (double)rounded / (double)scale;
    return true;
}

struct figure_text stat_format(const struct statistic *stat, struct pair pair, int decimals) {
    struct figure_text figure;
    double value;
    if (stat_value(stat, pair, decimals, &value))
        snprintf(figure.text, sizeof figure.text, "%.*f", decimals, value);
    else
        snprintf(figure.text, sizeof figure.text, "%s", pair.actions ? "∞" : "–");
    return figure;
}

struct figure_text stat_format_or_counts(const struct statistic *stat, struct pair pair,
                                         int decimals) {
    uint32_t sample = stat_sample(stat, pair);
    struct figure_text figure = stat_format(stat, pair, decimals);
    if (sample > 0 && sample < FEWEST_FOR_PERCENTAGE)
        snprintf(figure.text, sizeof figure.text, "%u%c%u", (unsigned)pair.actions,
                 stat->ratio ? ':' : '/', (unsigned)pair.opportunities);
    return figure;
}

bool stat_interval(const struct statistic *stat, struct pair pair, struct interval *interval) {
    if (pair.opportunities == 0 || stat->ratio)
        return false;
    const double z = Z_OF_95_PERCENT;
    double n = pair.opportunities;
    double p = pair.actions / n;
    double centre = p + z * z / (2 * n);
    double reach = z * sqrt(p * (1 - p) / n + z * z / (4 * n * n));
    double to_percent = 100 / (1 + z * z / n);
    interval->low = pair.actions == 0 ? 0 : (centre - reach) * to_percent;
    interval->high = fmin((centre + reach) * to_percent, 100);
    return true;
}

uint32_t stat_sample(const struct statistic *stat, struct pair pair) {
    return pair.opportunities + (stat->ratio ? pair.actions : 0);
}

bool stat_is_dimmed(const struct statistic *stat, struct pair pair, int settled) {
    return stat_sample(stat, pair) < (uint32_t)MAX(settled, 1);
}

struct figures figures_of(const struct statistic *stat, struct pair pair) {
    struct figures figures = {.pair = pair,
                              .dimmed = stat_is_dimmed(stat, pair, SETTLED_OPPORTUNITIES)};
    figures.has_value = stat_value(stat, pair, stat->decimals, &figures.value);
    figures.has_interval = stat_interval(stat, pair, &figures.interval);
    return figures;
}
