// All that is worked out about a player's tournaments: results, leaks, accuracy and the score.
#pragma once

#include "core/study/tournaments/score.h"

struct study {
    struct tournaments tournaments;
    struct filter hands; // of those tournaments, that the rest is about
    struct leaks leaks;
    struct accuracy accuracy;
    struct score score;
};

// Grading tens of thousands of decisions takes seconds.
struct study_listener {
    void (*progress)(void *context, int64_t done, int64_t total);
    void *context;
};

// The results cover all that the filter wants. Unless it says otherwise, the rest leaves out play
// money and games other than Hold'em, where anything is then left. `accounts` must outlive the
// study, and `listener` may be NULL. Destroy it even on failure.
bool study_load(struct study *study, struct store *store, const struct accounts *accounts,
                const struct filter *filter, const struct study_listener *listener,
                struct error *error);
void study_destroy(struct study *study);
