// The cards behind a number, as JSON.
#pragma once

#include "core/study/known_range.h"
#include "hud/base/json.h"

// A row for each size of bet that has any, with a count for each made hand.
json_t *made_hands_json(const struct known_range *range);

json_t *known_range_json(const struct known_range *range);
