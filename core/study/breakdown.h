// Winnings in groups: by starting hand, position, stakes, month or opponent.
#pragma once

#include "core/base/map.h"
#include "core/study/winnings.h"

enum breakdown_kind { BY_CARDS, BY_POSITION, BY_STAKES, BY_MONTH, BY_OPPONENT };

// The words of the kinds, ending in NULL.
extern const char *const breakdown_words[];

struct breakdown_group {
    const char *key; // "AKs", "btn", "0.10", "2026-03", a name; or "unknown"
    int64_t order;
    double rank; // by the last sort, lowest first
    struct winnings winnings;
};

// Each group is of one kind of money, as with BY_MONEY_KIND. A hand counts once for each opponent
// who was dealt in, and for no alias.
struct breakdown {
    struct map groups;
    struct breakdown_group *
        *list; // kind of money by kind of money; in the key's order, or by hands
    size_t count;
};

// Destroy it even on failure.
bool breakdown_load(struct breakdown *breakdown, enum breakdown_kind kind, struct store *store,
                    const struct hand_results *results, const struct accounts *accounts,
                    struct error *error);

// The highest first, unless reversed.
void breakdown_sort(struct breakdown *breakdown, enum winnings_order order, bool reversed);

void breakdown_destroy(struct breakdown *breakdown);
