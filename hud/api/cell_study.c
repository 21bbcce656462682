#include "hud/api/cell_study.h"

static json_t *value_json(const struct statistic *stat, struct pair pair) {
    double value = 0;
    bool known = stat_value(stat, pair, stat->decimals, &value);
    return json_figure_if(known, value, stat->decimals);
}

void add_cell_study_json(json_t *json, const struct player_stats *subject, struct stat_cell cell) {
    static const char *const differences[] = {
        [MORE_THAN_FIELD] = "more", [LESS_THAN_FIELD] = "less"};
    if (!subject->in_full)
        return;
    struct field_figures field = player_stats_field(subject, cell);
    json_object_set_new(json, "field", value_json(cell.stat, field.everyone));
    json_object_set_new(json, "field_sample", json_integer(stat_sample(cell.stat, field.everyone)));
    json_object_set_new(json, "regulars", value_json(cell.stat, field.regulars));
    json_object_set_new(json, "differs",
                        field.difference ? json_string(differences[field.difference])
                                         : json_null());
    if (!subject->account.hero)
        return;
    struct profit_figures profit = player_stats_profit(subject, cell);
    json_object_set_new(json, "profit", json_figure_if(profit.known, profit.value, 2));
    json_object_set_new(json, "profit_low",
                        json_figure_if(profit.has_interval, profit.interval.low, 2));
    json_object_set_new(json, "profit_high",
                        json_figure_if(profit.has_interval, profit.interval.high, 2));
    json_object_set_new(json, "profit_adjusted", json_figure_if(profit.known, profit.adjusted, 2));
}
