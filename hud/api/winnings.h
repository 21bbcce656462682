// Winnings as rows of JSON, for the command and the app.
#pragma once

#include "core/study/breakdown.h"
#include "hud/base/json.h"

json_t *winnings_json(const struct winnings *winnings);

// A row for each account, scope and currency.
json_t *winnings_lines_json(const struct hand_results *results, const struct accounts *accounts);

// A row for each kind of money.
json_t *winnings_totals_json(const struct hand_results *results);

// A row for each kind of money in each sitting, oldest first.
json_t *sittings_json(const struct hand_results *results);

json_t *breakdown_group_json(const struct breakdown_group *group, enum breakdown_kind kind);
