// The counts of the players in play. Each is read from the database once and then added to, hand by
// hand, so a live hand costs the same however many are stored. Hands count from the moment they are
// added, so panels need not wait for a commit, and stay right while the database is locked.
#pragma once

#include "core/base/map.h"
#include "core/query/catalogue.h"
#include "core/query/single_hand.h"
#include "core/study/winnings.h"
#include "hud/live/slow_counts.h"

struct live_counts {
    struct store *store;
    struct slow_counts *slow;          // NULL to count everything at once, however long it takes
    const struct catalogue *catalogue; // of the counts
    struct single_hand *single;
    struct counted_player *players;
    size_t count;
    uint64_t uses;
    struct map pending;  // the records that are counted and not yet stored, by room and id
    struct map priors;   // by scope
    struct map sittings; // by room and hero

    uint64_t losses; // how often it has had to forget
    bool failed;     // some read did, and gave no counts; for the caller to clear
    struct error error;
    bool incomplete; // some counts were empty, and are being made; likewise
};

void live_counts_init(struct live_counts *live_counts, struct store *store);
void live_counts_destroy(struct live_counts *live_counts);

// Counts a hand ahead of its storing, unless it is known already.
void live_counts_add(struct live_counts *live_counts, const struct batch_entry *entry);

// Call for each batch once it is stored, to count the hands that were not added before. If storing
// it did what was not foreseen, all is read afresh.
void live_counts_note_stored(struct live_counts *live_counts, const struct batch *batch);

// Forgets whatever another process's writing, or a change of definitions, has put out of date.
void live_counts_check(struct live_counts *live_counts);
void live_counts_note_marking(struct live_counts *live_counts);

// Frees a player's counts, which are read again if they are asked for.
void live_counts_drop(struct live_counts *live_counts, const char *name);

// How many hands those counts would have. It is never slow.
uint32_t live_counts_hands(struct live_counts *live_counts, enum room_id room, const char *name,
                           const struct filter *filter);

// These are good until the next call.
const struct counters *live_counts_counters(struct live_counts *live_counts, enum room_id room,
                                            const char *name, const struct filter *filter);
const struct winnings *live_counts_winnings(struct live_counts *live_counts, enum room_id room,
                                            const char *name, const struct filter *filter);
const struct priors *live_counts_priors(struct live_counts *live_counts, struct scope scope);

// When the sitting began in which a player played a hand at `played_at`.
int64_t live_counts_sitting_start(struct live_counts *live_counts, enum room_id room,
                                  const char *name, int64_t played_at);
