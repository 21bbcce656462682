#include "core/study/curve.h"

#include <assert.h>

static void add(struct curve_point *point, enum curve_line line, money amount, double blind) {
    point->sums[line] += amount;
    point->blinds[line] += blind > 0 ? (double)amount / blind : 0;
}

size_t curve_of(struct curve_point points[MOST_CURVE_POINTS], const struct hand_results *results,
                const struct winnings *money_kind) {
    struct curve_point point = {0};
    size_t count = 0;
    for (size_t i = 0; i < results->count; i++) {
        const struct hand_result *result = &results->items[i];
        if (!same_group(result, &money_kind->first, BY_MONEY_KIND))
            continue;
        double blind = (double)result->big_blind;
        add(&point, LINE_NET, result->net, blind);
        add(&point, LINE_EV, result->expected, blind);
        add(&point, result->showdown ? LINE_SHOWDOWN : LINE_NON_SHOWDOWN, result->net, blind);
        point.last_played_at = result->played_at;
        if (!point.first_played_at)
            point.first_played_at = result->played_at;
        if (!curve_keeps(point.hands++, money_kind->hands))
            continue;
        assert(count < MOST_CURVE_POINTS);
        points[count++] = point;
        point.first_played_at = 0;
    }
    return count;
}
