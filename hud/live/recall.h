// The counts of the players in play. Each is read from the database once and then added to, hand by
// hand, so a live hand costs the same however many are stored. Hands count from the moment they are
// admitted, so panels need not wait for a commit, and stay right while the database is locked.
#pragma once

#include "core/base/map.h"
#include "core/query/catalogue.h"
#include "core/query/lone_hand.h"
#include "hud/live/slow_counts.h"

struct recall {
    struct store *store;
    struct slow_counts *slow;          // NULL to count everything at once, however long it takes
    const struct catalogue *catalogue; // of the counts
    struct lone_hand *lone;
    struct recalled *players;
    size_t count;
    uint64_t uses;
    struct map admitted; // the records that are counted and not yet stored, by room and id
    struct map priors;   // by scope
    struct map sittings; // by room and hero

    uint64_t losses; // how often it has had to forget
    bool failed;     // some read did, and gave no counts; for the caller to clear
    struct error error;
    bool incomplete; // some counts were empty, and are being made; likewise
};

void recall_init(struct recall *recall, struct store *store);
void recall_destroy(struct recall *recall);

// Counts a hand ahead of its storing, unless it is known already.
void recall_admit(struct recall *recall, const struct record *record);

// Call for each batch once it is stored, to count the hands that were not admitted. If storing it
// did what was not foreseen, all is read afresh.
void recall_settle(struct recall *recall, const struct batch *batch);

// Forgets whatever another process's writing, or a change of definitions, has put out of date.
void recall_check(struct recall *recall);
void recall_note_marking(struct recall *recall);

// Frees a player's counts, which are read again if they are asked for.
void recall_drop(struct recall *recall, const char *name);

// How many hands those counts would have. It is never slow.
uint32_t recall_hands(struct recall *recall, enum room_id room, const char *name,
                      const struct filter *filter);

// These are good until the next call.
const struct counters *recall_counters(struct recall *recall, enum room_id room, const char *name,
                                       const struct filter *filter);
const struct priors *recall_priors(struct recall *recall, struct scope scope);

// When the sitting began in which a player played a hand at `played_at`.
int64_t recall_sitting_start(struct recall *recall, enum room_id room, const char *name,
                             int64_t played_at);
