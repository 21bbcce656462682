#include "core/study/sitting.h"

#include <stdlib.h>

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
