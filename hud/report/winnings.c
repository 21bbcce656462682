// The heroes' sums, curves and sittings.
#include <stdlib.h>

#include "hud/api/winnings.h"
#include "hud/report/report_internal.h"

enum { MOST_SITTINGS = 1000, MOST_CURVES = 12 };

// Net, all-in EV, showdown and non-showdown.
enum { LINES = 4 };

static json_t *point_json(size_t hands, int64_t played_at, const money *sums,
                          const double *blinds) {
    json_t *point = json_pack("[II]", (json_int_t)hands, (json_int_t)played_at);
    for (int line = 0; line < LINES; line++)
        json_array_append_new(point, json_figure((double)sums[line] / 100, 2));
    for (int line = 0; line < LINES; line++)
        json_array_append_new(point, json_figure(blinds[line], 1));
    return point;
}

static json_t *curve_json(const struct hand_results *results, const struct winnings *money_kind) {
    json_t *points = json_array();
    money sums[LINES] = {0};
    double blinds[LINES] = {0};
    size_t hands = 0;
    for (const struct hand_result *result = results->items; hands < money_kind->hands; result++) {
        if (!same_group(result, &money_kind->first, BY_MONEY_KIND))
            continue;
        const money parts[LINES] = {result->net, result->expected,
                                    result->showdown ? result->net : 0,
                                    result->showdown ? 0 : result->net};
        for (int line = 0; line < LINES; line++) {
            sums[line] += parts[line];
            blinds[line] += result->big_blind ? (double)parts[line] / (double)result->big_blind : 0;
        }
        if (curve_keeps(hands++, money_kind->hands))
            json_array_append_new(points, point_json(hands, result->played_at, sums, blinds));
    }
    return points;
}

json_t *winnings_section(struct page_builder *builder) {
    const struct hand_results *results = &builder->results;
    struct winnings_list money_kinds = {0};
    if (results->count)
        winnings_group(&money_kinds, results->items, results->count, BY_MONEY_KIND);
    json_t *curves = json_array(), *sittings = sittings_json(results);
    for (size_t i = 0; i < MIN(money_kinds.count, MOST_CURVES); i++) {
        json_array_append_new(curves, curve_json(results, &money_kinds.items[i]));
        if (money_kinds.items[i].hands >= MOST_CURVE_POINTS)
            note_cap(builder,
                     "Long curves are thinned to at most %d points, so a brief peak may not show. "
                     "Each point, and each figure, is exact.",
                     MOST_CURVE_POINTS);
    }
    if (money_kinds.count > MOST_CURVES)
        note_cap(builder, "Only the %d largest kinds of money have curves.", MOST_CURVES);
    keep_latest_rows(builder, sittings, MOST_SITTINGS, "sittings");
    free(money_kinds.items);
    return json_pack("{so so so so}", "list", winnings_lines_json(results, &builder->heroes),
                     "totals", winnings_totals_json(results), "sittings", sittings, "curves",
                     curves);
}
