#include "core/study/sitting.h"

#include <stdlib.h>

#include "core/equity/all_in.h"

bool sitting_around(struct store *store, const struct account *account, int64_t played_at,
                    struct sitting *sitting, struct error *error) {
    enum { LONGEST = 24 * 60 * 60 };
    struct hand_search search = {
        .filter = {.from = played_at - LONGEST, .to = played_at + LONGEST}};
    struct hand_numbers hands; // the latest first
    bool read = store_search_hands(store, account->room, span_of(account->name), &search, &hands,
                                   NULL, error);
    *sitting = (struct sitting){played_at, played_at};
    for (size_t i = 0; i < hands.count; i++) {
        int64_t older = hands.items[i].played_at,
                newer = hands.items[hands.count - 1 - i].played_at;
        if (sitting_adjoins(*sitting, older))
            sitting->first = MIN(sitting->first, older);
        if (sitting_adjoins(*sitting, newer))
            sitting->last = MAX(sitting->last, newer);
    }
    free(hands.items);
    return read;
}

bool sitting_winnings(struct store *store, const struct account *account,
                      const struct filter *filter, struct winnings *winnings, struct error *error) {
    struct account one = *account;
    const struct accounts accounts = {&one, 1, 1};
    struct hand_results results;
    bool read = results_gather(&results, store, &accounts, filter, error) &&
                results_adjust(&results, store, &accounts, &(struct all_in_plan){0}, error);
    *winnings = (struct winnings){0};
    for (size_t i = 0; read && i < results.count; i++)
        winnings_add(winnings, &results.items[i]);
    free(results.items);
    return read;
}

void sitting_add_hand(struct winnings *winnings, const struct played_hand *hand,
                      const struct hand *whole, int player) {
    struct hand_result result = hand_result_of(hand);
    struct all_in all_in;
    result.adjusted = whole && !hand->in_doubt && all_in_expectation(whole, false, &all_in);
    if (result.adjusted)
        result.expected = all_in.players[player].expected;
    winnings_add(winnings, &result);
}
