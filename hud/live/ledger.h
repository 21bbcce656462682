// The database together with the hands that are not in it yet. Panels are counted from both, so
// they need not wait for a commit, and stay right while the database is locked or the disk is full.
#pragma once

#include "core/store/store.h"
#include "hud/live/snapshot.h"

struct ledger {
    struct store *store;
    struct batch *unsaved; // oldest first
    struct batch *last_unsaved;
    uint64_t batches_received;
    uint64_t batches_saved;
    uint64_t hands_imported;

    int64_t failing_since_ms; // 0 while writes succeed
    bool said_write_failure;
    bool said_read_failure;
};

// Takes over the batch.
void ledger_add(struct ledger *ledger, struct batch *batch);

// Stores what is waiting, and reports the hands refused. Fails if any has to wait on.
bool ledger_save(struct ledger *ledger);

void ledger_flush_counters(struct ledger *ledger, int64_t at_least);

// Fills in the players' totals, counting no unsaved hand later than `last`, if that is given.
void ledger_count(struct ledger *ledger, struct snapshot *table, const struct record *last);

// Fails if hands were left unsaved. They are still in their files, and the next run reads them.
bool ledger_close(struct ledger *ledger);
