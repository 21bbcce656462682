// Storing a batch: new hands, further copies of stored ones, and hands set aside.
#include <stdlib.h>
#include <xxhash.h>

#include "core/store/internal.h"

enum { BLOCK_SIZE = 64 << 10 };

struct adder {
    struct store *store;
    struct sql *sql;
    const struct batch *batch;
    int64_t file;
    int64_t block;      // the id that the gathered text will get
    struct buffer text; // gathered for that block
    struct buffer facts;
    const struct hand_header *table_header; // the last table looked up, and its id
    int64_t table;
    bool any_refused; // a new hand may replace one of them
};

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

static void close_block(struct adder *adder) {
    if (adder->text.size == 0)
        return;
    block_write(adder->store, adder->block++, adder->file, buffer_span(&adder->text));
    adder->text.size = 0;
}

static void gather_text(struct adder *adder, struct span text) {
    buffer_add(&adder->text, text);
    if (adder->text.size >= BLOCK_SIZE)
        close_block(adder);
}

static int64_t table_id(struct adder *adder, const struct hand_header *header) {
    const struct hand_header *last = adder->table_header;
    if (last && span_equals(last->table, header->table) && last->seats == header->seats &&
        span_equals(last->tournament, header->tournament) && last->fast_fold == header->fast_fold)
        return adder->table;

    const struct sql_value key[] = {INT(adder->batch->room->id), TEXT(header->tournament),
                                    TEXT(header->table), INT(header->seats),
                                    INT(header->fast_fold)};
    adder->table_header = header;
    adder->table =
        sql_first_int(adder->sql, sql_bind(adder->sql,
                                           "SELECT id FROM tables WHERE (room, tournament,"
                                           " name, seats, fast_fold) = (?, ?, ?, ?, ?)",
                                           key));
    if (!adder->table) {
        sql_row(adder->sql,
                sql_bind(adder->sql, "INSERT INTO tables VALUES (NULL, ?, ?, ?, ?, ?)", key));
        adder->table = sql_last_id(adder->sql);
    }
    return adder->table;
}

static void set_aside(struct adder *adder, const struct record *record, const char *kind) {
    struct span text = record->text;
    sql_run(adder->sql, "INSERT OR IGNORE INTO set_aside VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            TEXT(span_of(kind)), INT(adder->batch->room->id), TEXT(record->facts.header.id),
            INT(XXH3_64bits(text.data, text.size)), INT(adder->file), INT(record->line),
            TEXT(span_of(record->reason ? record->reason : "")), BLOB(text));
}

// Line ends and blank lines do not make a copy fuller.
static size_t substance_of(struct span text) {
    return text.size - span_count(text, '\r') - span_count(text, '\n') - span_count(text, ' ');
}

struct stored_hand {
    int64_t number;
    int64_t hero;
    bool same_facts;
    int64_t block;
    int64_t text_start;
    int64_t text_size;
};

static struct stored_hand find_stored(struct adder *adder, struct span id) {
    sqlite3_stmt *row =
        sql_query(adder->sql,
                  "SELECT number, hero, facts = ?, block, text_start, text_size"
                  " FROM hands WHERE room = ? AND id = ?",
                  BLOB(buffer_span(&adder->facts)), INT(adder->batch->room->id), TEXT(id));
    if (!sql_row(adder->sql, row))
        return (struct stored_hand){0};
    return (struct stored_hand){sql_int(row, 0), sql_int(row, 1), sql_int(row, 2),
                                sql_int(row, 3), sql_int(row, 4), sql_int(row, 5)};
}

static bool is_fuller(struct adder *adder, struct span text, const struct stored_hand *stored) {
    if ((int64_t)text.size == stored->text_size)
        return false;
    if (stored->block == adder->block)
        close_block(adder);
    struct buffer old = {0};
    block_read(adder->store, stored->block, stored->text_start, stored->text_size, &old);
    bool fuller = substance_of(text) > substance_of(buffer_span(&old));
    buffer_destroy(&old);
    return fuller;
}

// A copy that agrees on every fact changes no counter, so counters are never subtracted from.
static void add_copy(struct adder *adder, struct record *record, int64_t hero) {
    const struct hand_header *header = &record->facts.header;
    struct stored_hand stored = find_stored(adder, header->id);
    record->fate = FATE_DUPLICATE;
    if (!stored.same_facts) {
        record->fate = FATE_REFUSED;
        record->reason = string_format("hand %.*s is already stored, with different play; the "
                                       "stored one stays counted, and this text is kept",
                                       SPAN_ARGS(header->id));
        set_aside(adder, record, "conflict");
    } else if (hero && stored.hero && hero != stored.hero) {
        set_aside(adder, record, "other hero");
    } else if ((hero || !stored.hero) && is_fuller(adder, record->text, &stored)) {
        sql_run(adder->sql,
                "UPDATE hands SET hero = ?, block = ?, text_start = ?, text_size = ?"
                " WHERE number = ?",
                INT(hero), INT(adder->block), INT(adder->text.size), INT(record->text.size),
                INT(stored.number));
        gather_text(adder, record->text);
    }
}

static void add_hand(struct adder *adder, struct record *record) {
    const struct facts *facts = &record->facts;
    const struct hand_header *header = &facts->header;
    enum room_id room = adder->batch->room->id;
    int64_t players[MAX_SEATS] = {0};
    for (int i = 0; i < facts->player_count; i++)
        players[i] = player_id_ensure(adder->store, room, facts->players[i].name);
    int64_t hero = facts->hero == NOBODY ? 0 : players[facts->hero];
    adder->facts.size = 0;
    facts_pack(facts, players, &adder->facts);

    sql_run(adder->sql,
            "INSERT INTO hands (room, id, scope, played_at, table_id, currency, big_blind, hero,"
            " facts, block, text_start, text_size) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
            " ON CONFLICT DO NOTHING",
            INT(room), TEXT(header->id), INT(scope_pack(header->scope)), INT(header->played_at),
            INT(table_id(adder, header)), INT(header->currency), INT(header->big_blind), INT(hero),
            BLOB(buffer_span(&adder->facts)), INT(adder->block), INT(adder->text.size),
            INT(record->text.size));
    if (sqlite3_changes(adder->sql->db) == 0) {
        add_copy(adder, record, hero);
        return;
    }
    record->fate = FATE_IMPORTED;
    gather_text(adder, record->text);
    if (adder->any_refused)
        sql_run(adder->sql, "DELETE FROM set_aside WHERE kind = 'refused' AND room = ? AND id = ?",
                INT(room), TEXT(header->id));
}

// After a rollback, so that the batch can be offered again.
static void forget_fates(struct batch *batch) {
    for (size_t i = 0; i < batch->count; i++) {
        struct record *record = &batch->records[i];
        bool was_read = record->facts.player_count > 0; // unlike one skipped, or refused as text
        if (was_read) {
            record->fate = FATE_READ;
            free(record->reason);
            record->reason = NULL;
        }
    }
}

bool store_add(struct store *store, struct batch *batch, struct error *error) {
    struct sql *sql = &store->sql;
    sql_begin(sql, SQL_WRITE);
    struct adder adder = {.store = store, .sql = sql, .batch = batch};
    adder.file = save_cursor(sql, batch);
    adder.block = sql_first_int(sql, sql_bind(sql, "SELECT max(id) FROM blocks", NULL)) + 1;
    adder.any_refused =
        sql_first_int(sql, sql_bind(sql, "SELECT 1 FROM set_aside WHERE kind = 'refused'", NULL));

    for (size_t i = 0; i < batch->count && !sql->failed; i++) {
        struct record *record = &batch->records[i];
        if (record->fate == FATE_READ)
            add_hand(&adder, record);
        else
            set_aside(&adder, record, record->fate == FATE_SKIPPED ? "skipped" : "refused");
        adder.any_refused |= record->fate == FATE_REFUSED;
    }
    close_block(&adder);
    buffer_destroy(&adder.text);
    buffer_destroy(&adder.facts);

    if (sql_end(sql, error))
        return true;
    map_clear(&store->player_ids);
    forget_fates(batch);
    return false;
}
