// The field and the profit beside a cell, as JSON.
#pragma once

#include "core/study/player_stats.h"
#include "hud/base/json.h"

// Adds their fields to a cell's object, if the subject was loaded in full.
void add_cell_study_json(json_t *json, const struct player_stats *subject, struct stat_cell cell);
