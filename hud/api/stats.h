// A player's statistics as JSON, for the commands and the app.
#pragma once

#include "core/query/figures.h"
#include "core/study/player_stats.h"
#include "hud/base/json.h"

// With a key for each part.
json_t *scope_json(struct scope scope);

json_t *figures_json(const struct statistic *stat, const struct figures *figures);

json_t *cell_json(const struct player_stats *subject, struct stat_cell cell);

// One object for each cell of the tables, naming its category, row, column and cell.
json_t *table_cells_json(const struct player_stats *subject);

json_t *player_stats_json(const struct player_stats *subject);
