#include "hud/api/winnings.h"

#include <math.h>
#include <stdlib.h>

#include "hud/api/stats.h"

static void add_rate(json_t *row, const char *const keys[3], struct spread spread, uint32_t hands) {
    struct interval interval = {0};
    bool bounded = win_rate_interval(spread, hands, &interval);
    json_object_set_new(row, keys[0],
                        hands ? json_figure(win_rate(spread, hands), 2) : json_null());
    json_object_set_new(row, keys[1], json_figure_if(bounded, interval.low, 2));
    json_object_set_new(row, keys[2], json_figure_if(bounded, interval.high, 2));
}

static json_t *money_per(money amount, double units) {
    return units > 0 ? json_money(llround((double)amount / units)) : json_null();
}

// A chip's worth changes with the blinds, so only cash games have rates in money.
json_t *winnings_json(const struct winnings *winnings) {
    const struct hand_result *first = &winnings->first;
    bool cash = first->scope.part[SCOPE_FORMAT] == FORMAT_CASH;
    double hours = cash ? (double)winnings->seconds / 3600 : 0;
    uint32_t summed = winnings->hands - winnings->doubtful;
    bool has_sum = summed && !winnings->mixes_levels;
    json_t *row = json_pack(
        "{ss ss ss sI sI so so sI so so so so so sI so so so}", "format",
        scope_name(first->scope, SCOPE_FORMAT), "money", scope_name(first->scope, SCOPE_MONEY),
        "currency", currency_code(first->currency), "hands", (json_int_t)winnings->hands,
        "doubtful", (json_int_t)winnings->doubtful, "from", json_time(winnings->first_played_at),
        "to", json_time(winnings->last_played_at), "minutes",
        (json_int_t)(winnings->seconds + 30) / 60, "net", json_money_if(has_sum, winnings->net),
        "showdown", json_money_if(has_sum, winnings->showdown), "non_showdown",
        json_money_if(has_sum, winnings->net - winnings->showdown), "rake",
        json_money_if(has_sum, winnings->rake), "ev", json_money_if(has_sum, winnings->expected),
        "all_ins", (json_int_t)winnings->adjusted_hands, "net_per_100",
        money_per(winnings->net, cash ? summed / 100.0 : 0), "net_per_hour",
        money_per(winnings->dated_net, summed ? hours : 0), "hands_per_hour",
        hours > 0 ? json_integer(llround(winnings->dated_hands / hours)) : json_null());
    double net = winnings->actual_blinds.sum, showdown = winnings->showdown_blinds.sum;
    json_object_update_new(
        row, json_pack("{so so so so}", "net_bb", json_figure_if(summed, net, 2), "ev_bb",
                       json_figure_if(summed, winnings->expected_blinds.sum, 2), "showdown_bb",
                       json_figure_if(summed, showdown, 2), "non_showdown_bb",
                       json_figure_if(summed, net - showdown, 2)));
    json_object_update_new(
        row, json_pack("{so so so}", "rake_bb", json_figure_if(summed, winnings->rake_in_blinds, 2),
                       "luck", json_money_if(has_sum, winnings->net - winnings->expected),
                       "luck_bb", json_figure_if(summed, net - winnings->expected_blinds.sum, 2)));
    add_rate(row, (const char *const[]){"bb_per_100", "bb_per_100_low", "bb_per_100_high"},
             winnings->actual_blinds, summed);
    add_rate(row, (const char *const[]){"ev_bb_per_100", "ev_bb_per_100_low", "ev_bb_per_100_high"},
             winnings->expected_blinds, summed);
    return row;
}

json_t *winnings_lines_json(const struct hand_results *results, const struct accounts *accounts) {
    struct winnings_list list = {0};
    winnings_group(&list, results->items, results->count, BY_SCOPE);
    json_t *rows = json_array();
    for (size_t i = 0; i < list.count; i++) {
        const struct hand_result *first = &list.items[i].first;
        json_t *row =
            json_pack("{so}", "player", json_text(span_of(accounts->items[first->account].name)));
        json_object_update_new(row, scope_json(first->scope));
        json_object_update_new(row, winnings_json(&list.items[i]));
        json_array_append_new(rows, row);
    }
    free(list.items);
    return rows;
}

static void add_money_kinds(json_t *rows, const struct hand_result *results, size_t count) {
    struct winnings_list list = {0};
    winnings_group(&list, results, count, BY_MONEY_KIND);
    for (size_t i = 0; i < list.count; i++)
        json_array_append_new(rows, winnings_json(&list.items[i]));
    free(list.items);
}

json_t *winnings_totals_json(const struct hand_results *results) {
    json_t *rows = json_array();
    if (results->count)
        add_money_kinds(rows, results->items, results->count);
    return rows;
}

json_t *sittings_json(const struct hand_results *results) {
    json_t *rows = json_array();
    json_int_t sitting = 1;
    for (size_t first = 0, end; first < results->count; first = end, sitting++) {
        end = results_sitting_end(results, first);
        size_t row = json_array_size(rows);
        add_money_kinds(rows, results->items + first, end - first);
        for (; row < json_array_size(rows); row++)
            json_object_set_new(json_array_get(rows, row), "sitting", json_integer(sitting));
    }
    return rows;
}

json_t *breakdown_group_json(const struct breakdown_group *group, enum breakdown_kind kind) {
    const char *room = scope_name(group->winnings.first.scope, SCOPE_ROOM);
    json_t *row = json_pack("{so ss*}", "key", json_text(span_of(group->key)), "room",
                            kind == BY_OPPONENT ? room : NULL);
    json_object_update_new(row, winnings_json(&group->winnings));
    return row;
}
