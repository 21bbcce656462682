// The sitting that a player is in.
#pragma once

#include "core/study/winnings.h"

struct sitting {
    int64_t first, last; // Unix seconds
};

// The one with a hand played at that time, stored or not. At most a day either side is looked at.
bool sitting_around(struct store *store, const struct account *account, int64_t played_at,
                    struct sitting *sitting, struct error *error);

static inline bool sitting_adjoins(struct sitting sitting, int64_t played_at) {
    return in_one_sitting(played_at, sitting.first) && in_one_sitting(sitting.last, played_at);
}

// Sums the stored hands that the filter wants, with all-ins adjusted as `winnings` does.
bool sitting_winnings(struct store *store, const struct account *account,
                      const struct filter *filter, struct winnings *winnings, struct error *error);

// Adds one more. `whole` is needed only after an all-in, and `player` is an index into it.
void sitting_add_hand(struct winnings *winnings, const struct played_hand *hand,
                      const struct hand *whole, int player);
