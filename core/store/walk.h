// Going through one player's hands, which lie in three places: closed logs, whose counts are
// already summed; the open log beside those sums; and the pending entries.
#pragma once

#include "core/store/pending.h"

// Fill in the first three, inside a transaction.
struct walk {
    struct store *store;
    const struct filter *filter; // may be narrowed on the way
    struct pending pending;      // with at least the players who will be walked

    int64_t player;
    int64_t last_scope;
    struct counters sums;
    struct buffer closed_log;
};

void walk_destroy(struct walk *walk);

void walk_start(struct walk *walk, int64_t player);

// The player's next scope that the filter wants.
bool walk_next_scope(struct walk *walk, struct scope *scope);

// Each wanted hand, the most lately stored logs first.
typedef void entry_taker(void *context, struct entry *entry);
void walk_hands(struct walk *walk, struct scope scope, entry_taker *take, void *context);

// These add the wanted hands, and use the sums where they can.
void walk_counts(struct walk *walk, struct scope scope, struct tally *tally);
void walk_totals(struct walk *walk, struct scope scope, struct totals *totals);

// Each entry of one log that the filter wants.
void walk_log(struct walk *walk, struct scope scope, struct span log, entry_taker *take,
              void *context);
