// The database together with the hands that are not in it yet, which wait here for as long as it is
// locked or the disk is full.
#pragma once

#include "hud/live/bulletin.h"
#include "hud/live/import_summary.h"
#include "hud/live/recall.h"

struct ledger {
    struct store *store;
    struct bulletin *bulletin;
    struct recall recall;
    struct batch *unsaved; // oldest first
    struct batch *last_unsaved;
    uint64_t batches_received;
    uint64_t batches_saved;
    struct import_summary copied; // of the batches that were copied in, until it is told

    int64_t failing_since_ms; // 0 while writes succeed
    bool said_write_failure;
    bool said_read_failure;
};

void ledger_init(struct ledger *ledger, struct store *store, struct bulletin *bulletin);

// Takes over the batch.
void ledger_add(struct ledger *ledger, struct batch *batch);

// Stores what is waiting, and reports the hands refused. Fails if any has to wait on.
bool ledger_save(struct ledger *ledger);

void ledger_pack_hands(struct ledger *ledger);

// Says so if reading has failed since the last call, or works again.
void ledger_report_reads(struct ledger *ledger);

// For when the store has come to hold other hands. Those that wait are dropped, since their cursors
// would pass over the hands before them; all are to be read from their files again.
void ledger_start_over(struct ledger *ledger);

// Says what could not be written. Fails if hands were left unsaved; they are still in their files,
// and the next run reads them.
bool ledger_close(struct ledger *ledger);
