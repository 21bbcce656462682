#include "core/review/evidence.h"

#include "core/query/figures.h"

static bool holds_evidence(const void *context, const struct played_hand *hand) {
    const struct evidence *evidence = context;
    if (evidence->showdowns_only && !hand->showdown)
        return false;
    if (!evidence->cell.stat)
        return true;
    struct pair pair = hand_pair(hand, evidence->cell);
    bool taken = pair.actions > 0, passed = stat_sample(evidence->cell.stat, pair) > pair.actions;
    return (taken && evidence->answer != ANSWER_PASSED) ||
           (passed && evidence->answer != ANSWER_TAKEN);
}

struct hand_search evidence_search(const struct evidence *evidence, const struct filter *filter,
                                   size_t limit) {
    return (struct hand_search){*filter, holds_evidence, evidence, .limit = limit};
}
