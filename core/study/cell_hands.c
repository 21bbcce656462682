#include "core/study/cell_hands.h"

#include "core/query/figures.h"

static bool holds_evidence(const void *context, const struct played_hand *hand) {
    const struct cell_hands *cell_hands = context;
    if (cell_hands->showdowns_only && !hand->showdown)
        return false;
    if (!cell_hands->cell.stat)
        return true;
    struct pair pair = hand_pair(hand, cell_hands->cell);
    bool taken = pair.actions > 0, passed = stat_sample(cell_hands->cell.stat, pair) > pair.actions;
    return (taken && cell_hands->answer != ANSWER_PASSED) ||
           (passed && cell_hands->answer != ANSWER_TAKEN);
}

struct hand_search cell_hands_search(const struct cell_hands *cell_hands,
                                     const struct filter *filter, size_t limit) {
    return (struct hand_search){*filter, holds_evidence, cell_hands, .limit = limit};
}
