// The database together with the hands that are not in it yet, which wait here for as long as it is
// locked or the disk is full.
#pragma once

#include "hud/live/import_summary.h"
#include "hud/live/live_counts.h"
#include "hud/live/status.h"

struct write_queue {
    struct store *store;
    struct status *status;
    struct live_counts live_counts;
    struct batch *unsaved; // oldest first
    struct batch *last_unsaved;
    uint64_t batches_received;
    uint64_t batches_saved;
    struct import_summary copied; // of the batches that were copied in, until it is told

    int64_t failing_since_ms; // 0 while writes succeed
    bool said_write_failure;
    bool said_read_failure;
};

void write_queue_init(struct write_queue *write_queue, struct store *store, struct status *status);

// Takes over the batch.
void write_queue_add(struct write_queue *write_queue, struct batch *batch);

// Stores what is waiting, and reports the hands refused. Fails if any has to wait on.
bool write_queue_save(struct write_queue *write_queue);

void write_queue_pack_hands(struct write_queue *write_queue);

// Says so if reading has failed since the last call, or works again.
void write_queue_report_reads(struct write_queue *write_queue);

// For when the store has come to hold other hands. Those that wait are dropped, since their cursors
// would pass over the hands before them; all are to be read from their files again.
void write_queue_start_over(struct write_queue *write_queue);

// Says what could not be written. Fails if hands were left unsaved; they are still in their files,
// and the next run reads them.
bool write_queue_close(struct write_queue *write_queue);
