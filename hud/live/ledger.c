#include "hud/live/ledger.h"

#include "core/base/map.h"
#include "hud/say.h"
#include "tail/files.h"

// Another process's import takes the lock in turns, which is no cause for alarm.
enum { SHORT_FAILURE_MS = 1500 };

void ledger_add(struct ledger *ledger, struct batch *batch) {
    *(ledger->unsaved ? &ledger->last_unsaved->next : &ledger->unsaved) = batch;
    ledger->last_unsaved = batch;
    ledger->batches_received++;
}

static bool note_write(struct ledger *ledger, bool succeeded, const struct error *error) {
    if (succeeded) {
        if (ledger->said_write_failure)
            say("the database can be written again, and has caught up");
        ledger->said_write_failure = false;
        ledger->failing_since_ms = 0;
    } else if (!ledger->failing_since_ms) {
        ledger->failing_since_ms = wall_clock_ms();
    } else if (!ledger->said_write_failure &&
               wall_clock_ms() - ledger->failing_since_ms > SHORT_FAILURE_MS) {
        say("%s. Panels go on, and hands will be stored as soon as they can be", error->message);
        ledger->said_write_failure = true;
    }
    return succeeded;
}

static void drop_oldest(struct ledger *ledger) {
    struct batch *batch = ledger->unsaved;
    ledger->unsaved = batch->next;
    batch_free(batch);
}

bool ledger_save(struct ledger *ledger) {
    if (!ledger->unsaved)
        return true;
    struct error error;
    while (ledger->unsaved && store_add(ledger->store, ledger->unsaved, &error)) {
        say_refusals(ledger->unsaved);
        for (size_t i = 0; i < ledger->unsaved->count; i++)
            ledger->hands_imported += ledger->unsaved->records[i].fate == FATE_IMPORTED;
        ledger->batches_saved++;
        drop_oldest(ledger);
    }
    return note_write(ledger, !ledger->unsaved, &error);
}

void ledger_flush_counters(struct ledger *ledger, int64_t at_least) {
    struct error error;
    if (!ledger->unsaved)
        note_write(ledger, store_flush_counters(ledger->store, at_least, &error), &error);
}

struct count {
    struct store *store;
    struct snapshot *table;
    struct map seen_ids;
    struct error error;
};

static bool count_unsaved(struct count *count, const struct record *record) {
    const struct hand_header *header = &record->facts.header;
    struct snapshot *table = count->table;
    if (record->fate != FATE_READ || scope_pack(header->scope) != scope_pack(table->scope) ||
        map_find(&count->seen_ids, header->id))
        return true;
    map_add(&count->seen_ids, header->id);

    bool stored;
    if (!store_has_hand(count->store, header, &stored, &count->error))
        return false;
    for (int i = 0; i < table->player_count && !stored; i++) {
        const struct player_facts *player =
            facts_find_player(&record->facts, span_of(table->players[i].name));
        if (player)
            totals_add_hand(&table->players[i].totals, player);
    }
    return true;
}

static bool count_all(struct count *count, const struct batch *unsaved, const struct record *last) {
    struct snapshot *table = count->table;
    struct span names[MAX_SEATS];
    struct totals totals[MAX_SEATS];
    for (int i = 0; i < table->player_count; i++)
        names[i] = span_of(table->players[i].name);
    if (!store_totals(count->store, table->scope, names, table->player_count, totals,
                      &count->error))
        return false;
    for (int i = 0; i < table->player_count; i++)
        table->players[i].totals = totals[i];

    for (const struct batch *batch = unsaved; batch; batch = batch->next)
        for (size_t i = 0; i < batch->count; i++) {
            if (!count_unsaved(count, &batch->records[i]))
                return false;
            if (&batch->records[i] == last)
                return true;
        }
    return true;
}

void ledger_count(struct ledger *ledger, struct snapshot *table, const struct record *last) {
    struct count count = {ledger->store, table, .seen_ids = MAP_OF(char)};
    bool counted = count_all(&count, ledger->unsaved, last);
    map_clear(&count.seen_ids);
    if (!counted && !ledger->said_read_failure)
        say("%s. Panels show no numbers meanwhile", count.error.message);
    ledger->said_read_failure = !counted;
    for (int i = 0; i < table->player_count && !counted; i++)
        table->players[i].totals = (struct totals){0};
}

bool ledger_close(struct ledger *ledger) {
    bool saved = ledger_save(ledger);
    if (saved)
        ledger_flush_counters(ledger, 1);
    else
        say("some hands could not be stored; the next run will read them from their files");
    while (ledger->unsaved)
        drop_oldest(ledger);
    return saved;
}
