// The sitting that a player is in.
#pragma once

#include "core/study/results.h"

struct sitting {
    int64_t first, last; // Unix seconds
};

// The one with a hand played at that time, stored or not. At most a day either side is looked at.
bool sitting_around(struct store *store, const struct account *account, int64_t played_at,
                    struct sitting *sitting, struct error *error);

static inline bool sitting_adjoins(struct sitting sitting, int64_t played_at) {
    return in_one_sitting(played_at, sitting.first) && in_one_sitting(sitting.last, played_at);
}
