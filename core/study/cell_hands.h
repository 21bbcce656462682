// The hands behind a number.
#pragma once

#include "core/store/players.h"

enum answer { ANSWER_EITHER, ANSWER_TAKEN, ANSWER_PASSED };

struct cell_hands {
    struct stat_cell cell; // with no statistic, every hand
    enum answer answer;
    bool showdowns_only;
};

// Searches for the hands that hold it. `evidence` must outlive the search.
struct hand_search cell_hands_search(const struct cell_hands *cell_hands,
                                     const struct filter *filter, size_t limit);
