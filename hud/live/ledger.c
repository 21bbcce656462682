#include "hud/live/ledger.h"

#include <inttypes.h>

#include "core/base/clock.h"
#include "core/base/text.h"
#include "hud/say.h"

// Another process's import takes the lock in turns, which is no cause for alarm.
enum { SHORT_FAILURE_MS = 1500 };

void ledger_init(struct ledger *ledger, struct store *store, struct bulletin *bulletin) {
    *ledger = (struct ledger){.store = store, .bulletin = bulletin};
    recall_init(&ledger->recall, store);
}

void ledger_add(struct ledger *ledger, struct batch *batch) {
    *(ledger->unsaved ? &ledger->last_unsaved->next : &ledger->unsaved) = batch;
    ledger->last_unsaved = batch;
    ledger->batches_received++;
}

static bool note_write(struct ledger *ledger, bool succeeded, const struct error *error) {
    if (succeeded) {
        if (ledger->said_write_failure) {
            say("the database can be written again, and has caught up");
            bulletin_withdraw(ledger->bulletin, TOPIC_DATABASE);
        }
        ledger->said_write_failure = false;
        ledger->failing_since_ms = 0;
    } else if (!ledger->failing_since_ms) {
        ledger->failing_since_ms = steady_clock_ms();
    } else if (!ledger->said_write_failure &&
               steady_clock_ms() - ledger->failing_since_ms > SHORT_FAILURE_MS) {
        bulletin_post(ledger->bulletin, TOPIC_DATABASE,
                      "%s. Panels go on, and hands will be stored as soon as they can be",
                      error->message);
        ledger->said_write_failure = true;
    }
    return succeeded;
}

static void drop_oldest(struct ledger *ledger) {
    struct batch *batch = ledger->unsaved;
    ledger->unsaved = batch->next;
    batch_free(batch);
}

static void note_fates(struct ledger *ledger, const struct batch *batch) {
    struct bulletin *bulletin = ledger->bulletin;
    if (batch->copied)
        import_summary_add_batch(&ledger->copied, batch);
    else
        say_refusals(batch);
    for (const struct record *record = batch->records; record < batch->records + batch->count;
         record++) {
        bulletin->hands_added += record->fate == FATE_IMPORTED;
        if (record->fate != FATE_REFUSED || batch->copied)
            continue;
        bulletin->hands_refused++;
        error_set(&bulletin->notices[TOPIC_REFUSED], 0,
                  "Hands refused: %" PRIu64 ". The last is on line %" PRId64 " of %s: %s",
                  bulletin->hands_refused, record->line, path_name(batch->path), record->reason);
    }
}

static bool save_waiting(struct ledger *ledger, struct error *error) {
    while (ledger->unsaved && store_add(ledger->store, ledger->unsaved, error)) {
        note_fates(ledger, ledger->unsaved);
        recall_settle(&ledger->recall, ledger->unsaved);
        ledger->batches_saved++;
        drop_oldest(ledger);
    }
    return !ledger->unsaved;
}

bool ledger_save(struct ledger *ledger) {
    struct error error;
    return !ledger->unsaved || note_write(ledger, save_waiting(ledger, &error), &error);
}

void ledger_pack_hands(struct ledger *ledger) {
    struct error error;
    if (!ledger->unsaved)
        note_write(ledger, store_pack_loose_hands(ledger->store, &error), &error);
}

void ledger_report_reads(struct ledger *ledger) {
    struct recall *recall = &ledger->recall;
    if (recall->failed)
        bulletin_post(ledger->bulletin, TOPIC_DATABASE, "%s. Panels lack some numbers meanwhile",
                      recall->error.message);
    else if (ledger->said_read_failure)
        bulletin_withdraw(ledger->bulletin, TOPIC_DATABASE);
    ledger->said_read_failure = recall->failed;
    recall->failed = false;
}

static void forget_all(struct ledger *ledger) {
    while (ledger->unsaved)
        drop_oldest(ledger);
    recall_destroy(&ledger->recall);
}

void ledger_start_over(struct ledger *ledger) {
    struct slow_counts *slow = ledger->recall.slow;
    forget_all(ledger);
    slow_counts_drop(slow, true);
    recall_init(&ledger->recall, ledger->store);
    ledger->recall.slow = slow;
    ledger->batches_saved = ledger->batches_received;
    ledger->failing_since_ms = 0;
}

bool ledger_close(struct ledger *ledger) {
    struct error error;
    bool saved = save_waiting(ledger, &error);
    if (!saved)
        say("%s. Some hands could not be stored; the next run will read them from their files",
            error.message);
    else if (!store_pack_loose_hands(ledger->store, &error))
        say("%s. The last write failed, but every hand read so far was stored before it",
            error.message);
    forget_all(ledger);
    return saved;
}
