// Tournament results and the score as JSON, for the commands and the app.
#pragma once

#include "core/study/tournaments/study.h"
#include "hud/base/json.h"

json_t *tournament_json(const struct tournament *tournament);

// All that `tournaments --json` prints.
json_t *tournaments_json(const struct study *study);

// A tournament's hands, each with its level and phase. NULL if one cannot be read.
json_t *tournament_hands_json(const struct tournament *tournament, struct store *store,
                              struct error *error);
