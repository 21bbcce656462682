#include "hud/api/stats.h"

#include "core/query/tables.h"
#include "hud/api/cell_study.h"

json_t *scope_json(struct scope scope) {
    json_t *json = json_object();
    for (enum scope_part part = 0; part < SCOPE_PARTS; part++)
        json_object_set_new(json, scope_part_name(part), json_string(scope_name(scope, part)));
    return json;
}

json_t *figures_json(const struct statistic *stat, const struct figures *figures) {
    int decimals = stat->decimals;
    json_t *json =
        json_pack("{sI sI so so so so sb}", "actions", (json_int_t)figures->pair.actions,
                  "opportunities", (json_int_t)figures->pair.opportunities, "value",
                  json_figure_if(figures->has_value, figures->value, decimals), "low",
                  json_figure_if(figures->has_interval, figures->interval.low, decimals), "high",
                  json_figure_if(figures->has_interval, figures->interval.high, decimals),
                  "estimate", json_figure_if(figures->has_estimate, figures->estimate, decimals),
                  "dimmed", figures->dimmed);
    json_object_set_new(json, "text", json_string(stat_format(stat, figures->pair, decimals).text));
    if (figures->has_impact)
        json_object_set_new(json, "impact", json_figure(figures->impact, 2));
    return json;
}

json_t *cell_json(const struct player_stats *subject, struct stat_cell cell) {
    struct figures figures = player_stats_figures(subject, cell);
    json_t *json = figures_json(cell.stat, &figures);
    add_cell_study_json(json, subject, cell);
    return json;
}

static json_t *splits_json(const struct player_stats *subject, const struct statistic *stat) {
    json_t *splits = json_object();
    for (const struct split_word *word = NULL; (word = stat_next_split(stat, word));) {
        struct stat_cell cell = {.stat = stat};
        cell.split.part[word->part] = word->values;
        json_object_set_new(splits, word->word, cell_json(subject, cell));
    }
    return splits;
}

static void add_row_cells(json_t *cells, const struct player_stats *subject,
                          const struct stat_table *table, const struct stat_row *row) {
    for (const struct stat_column *column = stat_table_columns(table); column->heading; column++) {
        struct stat_cell cell;
        if (!stat_table_cell(row, column, &cell))
            continue;
        json_t *json = json_pack("{ss ss ss ss}", "category", table->name, "row", row->name,
                                 "column", column->heading, "cell", stat_cell_name(cell).text);
        json_object_update_new(json, cell_json(subject, cell));
        json_array_append_new(cells, json);
    }
}

json_t *table_cells_json(const struct player_stats *subject) {
    json_t *cells = json_array();
    for (const struct stat_table *table = stat_tables(); table->name; table++)
        for (const struct stat_row *row = table->rows;
             row->name && stat_table_is_shown(table, subject->formats); row++)
            add_row_cells(cells, subject, table, row);
    return cells;
}

json_t *player_stats_json(const struct player_stats *subject) {
    json_t *scopes = json_array(), *stats = json_object();
    for (size_t i = 0; i < subject->profiles.count; i++) {
        const struct profile *profile = &subject->profiles.items[i];
        json_t *scope = scope_json(profile->scope);
        json_object_set_new(scope, "hands", json_integer(profile->counters.hands));
        json_object_set_new(scope, "included",
                            json_boolean(player_stats_include(subject, profile)));
        json_array_append_new(scopes, scope);
    }
    for (const struct statistic *stat = stat_next(NULL); stat; stat = stat_next(stat)) {
        json_t *total = cell_json(subject, (struct stat_cell){.stat = stat});
        json_object_set_new(total, "splits", splits_json(subject, stat));
        json_object_set_new(stats, stat->id, total);
    }
    return json_pack("{so so? sb sI sI sb so so so}", "player",
                     json_text(span_of(subject->account.name)), "label",
                     subject->label.size ? json_text(buffer_span(&subject->label)) : NULL, "hero",
                     subject->account.hero, "hands", (json_int_t)subject->counters.hands,
                     "doubtful", (json_int_t)subject->counters.doubtful, "warning",
                     subject->counters.hands < CONVERGED_HANDS, "scopes", scopes, "stats", stats,
                     "tables", table_cells_json(subject));
}
