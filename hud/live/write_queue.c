#include "hud/live/write_queue.h"

#include <inttypes.h>

#include "core/base/clock.h"
#include "core/base/text.h"
#include "hud/base/say.h"

// Another process's import takes the lock in turns, which is no cause for alarm.
enum { SHORT_FAILURE_MS = 1500 };

void write_queue_init(struct write_queue *write_queue, struct store *store, struct status *status) {
    *write_queue = (struct write_queue){.store = store, .status = status};
    live_counts_init(&write_queue->live_counts, store);
}

void write_queue_add(struct write_queue *write_queue, struct batch *batch) {
    assert(!batch->next);
    assert(write_queue->batches_saved <= write_queue->batches_received);
    *(write_queue->unsaved ? &write_queue->last_unsaved->next : &write_queue->unsaved) = batch;
    write_queue->last_unsaved = batch;
    write_queue->batches_received++;
}

static bool note_write(struct write_queue *write_queue, bool succeeded, const struct error *error) {
    if (succeeded) {
        if (write_queue->said_write_failure) {
            say("the database can be written again, and has caught up");
            status_withdraw(write_queue->status, TOPIC_DATABASE);
        }
        write_queue->said_write_failure = false;
        write_queue->failing_since_ms = 0;
    } else if (!write_queue->failing_since_ms) {
        write_queue->failing_since_ms = steady_clock_ms();
    } else if (!write_queue->said_write_failure &&
               steady_clock_ms() - write_queue->failing_since_ms > SHORT_FAILURE_MS) {
        status_post(write_queue->status, TOPIC_DATABASE,
                    "%s. Panels go on, and hands will be stored as soon as they can be",
                    error->message);
        write_queue->said_write_failure = true;
    }
    return succeeded;
}

static void drop_oldest(struct write_queue *write_queue) {
    assert(write_queue->unsaved);
    struct batch *batch = write_queue->unsaved;
    write_queue->unsaved = batch->next;
    batch_free(batch);
}

static void note_results(struct write_queue *write_queue, const struct batch *batch) {
    struct status *status = write_queue->status;
    if (batch->copied)
        import_summary_add_batch(&write_queue->copied, batch);
    else
        say_refusals(batch);
    for (const struct batch_entry *entry = batch->entries; entry < batch->entries + batch->count;
         entry++) {
        status->hands_added += entry->result == RESULT_IMPORTED;
        if (entry->result != RESULT_REFUSED || batch->copied)
            continue;
        status->hands_refused++;
        error_set(&status->notices[TOPIC_REFUSED], 0,
                  "Hands refused: %" PRIu64 ". The last is on line %" PRId64 " of %s: %s",
                  status->hands_refused, entry->line, path_name(batch->path), entry->reason);
    }
}

static bool save_waiting(struct write_queue *write_queue, struct error *error) {
    while (write_queue->unsaved && store_add(write_queue->store, write_queue->unsaved, error)) {
        note_results(write_queue, write_queue->unsaved);
        live_counts_note_stored(&write_queue->live_counts, write_queue->unsaved);
        write_queue->batches_saved++;
        drop_oldest(write_queue);
    }
    return !write_queue->unsaved;
}

bool write_queue_save(struct write_queue *write_queue) {
    struct error error;
    return !write_queue->unsaved ||
           note_write(write_queue, save_waiting(write_queue, &error), &error);
}

void write_queue_pack_hands(struct write_queue *write_queue) {
    struct error error;
    if (!write_queue->unsaved)
        note_write(write_queue, store_pack_loose_hands(write_queue->store, &error), &error);
}

void write_queue_report_reads(struct write_queue *write_queue) {
    struct live_counts *live_counts = &write_queue->live_counts;
    if (live_counts->failed)
        status_post(write_queue->status, TOPIC_DATABASE, "%s. Panels lack some numbers meanwhile",
                    live_counts->error.message);
    else if (write_queue->said_read_failure)
        status_withdraw(write_queue->status, TOPIC_DATABASE);
    write_queue->said_read_failure = live_counts->failed;
    live_counts->failed = false;
}

static void forget_all(struct write_queue *write_queue) {
    while (write_queue->unsaved)
        drop_oldest(write_queue);
    live_counts_destroy(&write_queue->live_counts);
}

void write_queue_start_over(struct write_queue *write_queue) {
    struct slow_counts *slow = write_queue->live_counts.slow;
    forget_all(write_queue);
    slow_counts_drop(slow, true);
    live_counts_init(&write_queue->live_counts, write_queue->store);
    write_queue->live_counts.slow = slow;
    write_queue->batches_saved = write_queue->batches_received;
    write_queue->failing_since_ms = 0;
}

bool write_queue_close(struct write_queue *write_queue) {
    struct error error;
    bool saved = save_waiting(write_queue, &error);
    if (!saved)
        say("%s. Some hands could not be stored; the next run will read them from their files",
            error.message);
    else if (!store_pack_loose_hands(write_queue->store, &error))
        say("%s. The last write failed, but every hand read so far was stored before it",
            error.message);
    forget_all(write_queue);
    return saved;
}
