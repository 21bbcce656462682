// Storing a batch: its summaries, its new hands, and those set aside.
#include <stdlib.h>
#include <xxhash.h>

#include "core/store/accounts_internal.h"
#include "core/store/adder.h"

static int64_t save_cursor(struct sql *sql, const struct batch *batch) {
    const struct cursor *cursor = &batch->cursor;
    return sql_first_int(
        sql, sql_query(sql,
                       "INSERT INTO files (path, offset, lines, hash, size, modified_ns)"
                       " VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (path) DO UPDATE"
                       " SET offset = ?2, lines = ?3, hash = ?4, size = ?5, modified_ns = ?6"
                       " RETURNING id",
                       TEXT(span_of(batch->path)), INT(cursor->offset), INT(cursor->lines),
                       INT(cursor->hash), INT(cursor->size), INT(cursor->modified_ns)));
}

static int64_t name_file(struct sql *sql, const struct batch *batch) {
    const struct sql_value path = TEXT(span_of(batch->path));
    sql_row(sql,
            sql_bind(sql, "INSERT OR IGNORE INTO files VALUES (NULL, ?, 0, 0, 0, 0, 0)", &path));
    return sql_first_int(sql, sql_bind(sql, "SELECT id FROM files WHERE path = ?", &path));
}

static bool was_read(const struct batch_entry *entry) {
    return entry->facts.player_count > 0; // unlike one skipped, or refused as text
}

void adder_set_aside(struct adder *adder, const struct batch_entry *entry, const char *kind) {
    struct span text = entry->text;
    sql_run(adder->sql, "INSERT OR IGNORE INTO set_aside VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            TEXT(span_of(kind)), INT(room_of(entry)), TEXT(entry->facts.header.id),
            INT(XXH3_64bits(text.data, text.size)), INT(adder->file), INT(entry->line),
            TEXT(span_of(entry->reason ? entry->reason : "")), BLOB(text));
}

static int64_t id_of(struct adder *adder, const struct facts *facts, int player) {
    if (player == NOBODY || facts->players[player].alias)
        return 0;
    return player_id_ensure(adder->store, facts->header.scope.part[SCOPE_ROOM],
                            facts->players[player].name);
}

int64_t adder_note_hero(struct adder *adder, const struct facts *facts) {
    int64_t hero = id_of(adder, facts, facts->hero);
    if (hero && hero != adder->hero) {
        sql_run(adder->sql, "UPDATE players SET hero = 1 WHERE id = ? AND NOT hero", INT(hero));
        adder->hero = hero;
    }
    return hero;
}

// The file may have ended within this hand when it was last read, even before its id.
static void drop_refusal_of_its_start(struct adder *adder, const struct batch_entry *entry) {
    const char *postamble = entry->reader->framing.postamble;
    sql_run(adder->sql,
            "DELETE FROM set_aside WHERE file = ?1 AND line = ?2 AND +kind = 'refused'"
            " AND substr(text, 1, length(text) - ?4) = substr(?3, 1, length(text) - ?4)",
            INT(adder->file), INT(entry->line), BLOB(entry->text),
            INT(postamble ? strlen(postamble) : 0));
}

static void add_hand(struct adder *adder, struct batch_entry *entry) {
    assert(entry->result == RESULT_READ && was_read(entry));
    assert(adder->sql->writing || adder->sql->failed);
    const struct facts *facts = &entry->facts;
    const struct sql_value room = INT(room_of(entry)), id = TEXT(facts->header.id);
    if (adder->any_refused)
        drop_refusal_of_its_start(adder, entry);
    if (adder_pair_with_forum_copy(adder, entry)) {
        entry->result = RESULT_DUPLICATE;
        return;
    }
    int64_t hero = adder_note_hero(adder, facts);
    sql_run(adder->sql, "INSERT OR IGNORE INTO hands VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            room, id, INT(hero), INT(facts->fingerprint), INT(adder->blocks.block),
            INT(adder->blocks.text.size), INT(entry->text.size), zone_value(facts->header.zone),
            INT(facts->header.likeness));
    if (sqlite3_changes(adder->sql->db) == 0) {
        adder_add_copy(adder, entry, hero);
        return;
    }
    entry->result = RESULT_IMPORTED;
    int64_t number = sql_last_id(adder->sql);
    recorder_add(&adder->recorder, number, facts);
    if (adder->batch->count == 1)
        sql_run(adder->sql, "INSERT INTO loose_hands VALUES (?)", INT(number));
    block_writer_add(&adder->blocks, entry->text);
    if (adder->any_refused)
        sql_run(adder->sql, "DELETE FROM set_aside WHERE kind = 'refused' AND room = ? AND id = ?",
                room, id);
}

// After a rollback, so that the batch can be offered again.
static void forget_results(struct batch *batch) {
    for (size_t i = 0; i < batch->count; i++) {
        struct batch_entry *entry = &batch->entries[i];
        if (was_read(entry)) {
            entry->result = RESULT_READ;
            free(entry->reason);
            entry->reason = NULL;
        }
    }
}

// SQLite's lock has no queue, so a writer who never pauses starves every other.
static void give_others_a_turn(struct store *store) {
    enum { PAUSE_MS = 3 };
    if (store->in_bulk && !store->sql.held && store->hands_this_turn >= BULK_HANDS_PER_TURN) {
        store->hands_this_turn = 0;
        sqlite3_sleep(PAUSE_MS);
    }
}

typedef int64_t file_noter(struct sql *sql, const struct batch *batch);

static void add_batch(struct adder *adder, struct batch *batch, file_noter *note_file) {
    adder->batch = batch;
    adder->file = note_file(adder->sql, batch);
    adder->blocks = block_writer_start(adder->store, adder->file, batch);
    for (size_t i = 0; i < batch->summary_count; i++) {
        int64_t no_spin = summary_add(adder->store, adder->file, &batch->summaries[i]);
        if (no_spin)
            recorder_note_tournament(&adder->recorder, no_spin);
    }

    for (size_t i = 0; i < batch->count && !adder->sql->failed; i++) {
        struct batch_entry *entry = &batch->entries[i];
        if (entry->result == RESULT_READ)
            add_hand(adder, entry);
        else
            adder_set_aside(adder, entry, entry->result == RESULT_SKIPPED ? "skipped" : "refused");
        adder->any_refused |= entry->result == RESULT_REFUSED;
    }
    block_writer_close(&adder->blocks);
    batch->recounted = recorder_redo_changed(&adder->recorder);
    adder->store->hands_this_turn += batch_weight(batch);
}

static bool add_batches(struct store *store, struct batch *const *batches, size_t count,
                        file_noter *note_file, struct error *error) {
    struct sql *sql = &store->sql;
    give_others_a_turn(store);
    store_reconnect_if_read_only(store);
    sql_begin(sql, SQL_WRITE);
    struct adder adder = {.store = store, .sql = sql, .recorder = recorder_start(store)};
    struct hands_version found = hands_version_of(sql);
    store->overtaken |= !sql->failed && memcmp(&found, &store->version, sizeof found) != 0;
    adder.any_refused =
        sql_first_int(sql, sql_bind(sql, "SELECT 1 FROM set_aside WHERE kind = 'refused'", NULL));
    adder.any_forum_copies = sql_first_int(
        sql, sql_bind(sql, "SELECT 1 FROM sqlite_schema WHERE name = 'hands_by_likeness'", NULL));
    for (size_t i = 0; i < count; i++)
        add_batch(&adder, batches[i], note_file);
    recorder_finish(&adder.recorder);
    struct hands_version left = hands_version_of(sql);

    if (sql_end(sql, error)) {
        store->version = left;
        return true;
    }
    map_clear(&store->player_ids);
    for (size_t i = 0; i < count; i++)
        forget_results(batches[i]);
    return false;
}

bool store_add(struct store *store, struct batch *batch, struct error *error) {
    return add_batches(store, &batch, 1, save_cursor, error);
}

bool store_add_all(struct store *store, struct batch *const *batches, size_t count,
                   struct error *error) {
    return add_batches(store, batches, count, save_cursor, error);
}

bool store_add_text(struct store *store, struct batch *batch, struct error *error) {
    return add_batches(store, &batch, 1, name_file, error);
}
