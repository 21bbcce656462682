// Push-or-fold ranges with the assumptions behind them, as `ranges` prints them.
#pragma once

#include "core/equity/push_fold.h"
#include "hud/base/json.h"

enum chart_kind { CHART_SHOVE, CHART_CALL, CHART_CALL_ICM, CHART_KINDS };

const char *chart_kind_name(enum chart_kind kind);

// The 25 standard ranges of one kind, as an array.
json_t *standard_charts_json(enum chart_kind kind);
