// The shape of a room's titles, from one window that the player has attached to its table.
#pragma once

#include "hud/live/title_fit.h"

// Fails with why nothing can be learnt, or need be.
bool title_learn(const struct title_rules *rules, const struct title *title,
                 const struct table_key *table, struct title_rule *shape, struct error *why_not);
