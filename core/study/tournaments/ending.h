// What a tournament's own hands add to its result: its name and kind, a finish that they state,
// bounties that its summary leaves out, and where its final table began.
#pragma once

#include "core/study/tournaments/tournament.h"

// `stored` is room to work in.
bool read_ending(struct tournament *tournament, struct store *store, struct stored_hand *stored,
                 struct error *error);
