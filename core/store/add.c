// Storing a batch: new hands, further copies of stored ones, and hands set aside.
#include <stdlib.h>
#include <xxhash.h>

#include "core/base/text.h"
#include "core/store/blocks.h"
#include "core/store/pending.h"
#include "core/store/recount.h"

// A hand's players as they are stored.
struct packed_hand {
    struct buffer bodies;
    size_t ends[MAX_SEATS];
    int32_t fingerprint; // the same for every copy that agrees on the play
};

struct adder {
    struct store *store;
    struct sql *sql;
    struct batch *batch;
    int64_t file;
    struct block_writer blocks;
    struct packed_hand packed;
    struct pending_writer pending;
    struct replaced_hands replaced;
    uint32_t scope; // of the run of new hands that `scopes` does not count yet
    int64_t scope_hands;
    int64_t hero;     // the last one noted
    bool any_refused; // a new hand may replace one of them
    bool any_forum_copies;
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

static int64_t name_file(struct sql *sql, const struct batch *batch) {
    const struct sql_value path = TEXT(span_of(batch->path));
    sql_row(sql,
            sql_bind(sql, "INSERT OR IGNORE INTO files VALUES (NULL, ?, 0, 0, 0, 0, 0)", &path));
    return sql_first_int(sql, sql_bind(sql, "SELECT id FROM files WHERE path = ?", &path));
}

static bool was_read(const struct record *record) {
    return record->facts.player_count > 0; // unlike one skipped, or refused as text
}

static enum room_id room_of(const struct record *record) {
    return record->facts.header.scope.part[SCOPE_ROOM];
}

static void set_aside(struct adder *adder, const struct record *record, const char *kind) {
    struct span text = record->text;
    sql_run(adder->sql, "INSERT OR IGNORE INTO set_aside VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            TEXT(span_of(kind)), INT(room_of(record)), TEXT(record->facts.header.id),
            INT(XXH3_64bits(text.data, text.size)), INT(adder->file), INT(record->line),
            TEXT(span_of(record->reason ? record->reason : "")), BLOB(text));
}

// Aliases are left out of the fingerprint, since each export may make up its own.
static void pack_hand(struct packed_hand *packed, const struct facts *facts) {
    uint64_t names = 0;
    packed->bodies.size = 0;
    for (int i = 0; i < facts->player_count; i++) {
        const struct player_facts *player = &facts->players[i];
        body_pack(facts, player, &packed->bodies);
        packed->ends[i] = packed->bodies.size;
        if (!player->alias)
            names = XXH3_64bits_withSeed(player->name.data, player->name.size, names);
    }
    packed->fingerprint =
        (int32_t)XXH3_64bits_withSeed(packed->bodies.data, packed->bodies.size, names);
}

static int64_t id_of(struct adder *adder, const struct facts *facts, int player) {
    if (player == NOBODY || facts->players[player].alias)
        return 0;
    return player_id_ensure(adder->store, facts->header.scope.part[SCOPE_ROOM],
                            facts->players[player].name);
}

static int64_t note_hero(struct adder *adder, const struct facts *facts) {
    int64_t hero = id_of(adder, facts, facts->hero);
    if (hero && hero != adder->hero) {
        sql_run(adder->sql, "UPDATE players SET hero = 1 WHERE id = ? AND NOT hero", INT(hero));
        adder->hero = hero;
    }
    return hero;
}

static void count_scope(struct adder *adder) {
    if (adder->scope_hands)
        scope_add_hands(adder->sql, adder->scope, adder->scope_hands);
    adder->scope_hands = 0;
}

static struct scope scope_of(struct adder *adder, const struct facts *facts,
                             struct tournament *tournament) {
    struct scope scope = facts->header.scope;
    if (scope.part[SCOPE_FORMAT] != FORMAT_CASH)
        *tournament =
            tournament_ensure(adder->store, scope.part[SCOPE_ROOM], facts->header.tournament,
                              scope.part[SCOPE_FORMAT] == FORMAT_SPIN);
    if (tournament->not_spin)
        scope.part[SCOPE_FORMAT] = FORMAT_TOURNAMENT;
    return scope;
}

enum entries { ENTRIES_NEW, ENTRIES_OVER_DOUBT, ENTRIES_REFILED };

static void add_entries(struct adder *adder, const struct facts *facts, int64_t number,
                        enum entries kind) {
    struct tournament tournament = {0};
    struct scope scope = scope_of(adder, facts, &tournament);
    if (scope_pack(scope) != adder->scope)
        count_scope(adder);
    adder->scope = scope_pack(scope);
    adder->scope_hands += kind == ENTRIES_NEW;

    const struct packed_hand *packed = &adder->packed;
    struct stamp stamp = {number, facts->header.played_at, tournament.number};
    for (int i = 0; i < facts->player_count; i++) {
        size_t start = i ? packed->ends[i - 1] : 0;
        int64_t player = id_of(adder, facts, i);
        if (player && kind == ENTRIES_OVER_DOUBT)
            replaced_hands_add(&adder->replaced, number, player, scope);
        if (player)
            pending_add(&adder->pending, player, adder->scope, stamp,
                        (struct span){packed->bodies.data + start, packed->ends[i] - start});
    }
    adder->store->hands_since_filing++;
}

// Line ends and blank lines do not make a copy fuller.
static size_t substance_of(struct span text) {
    return text.size - span_count(text, '\r') - span_count(text, '\n') - span_count(text, ' ');
}

struct stored_hand {
    int64_t number;
    int64_t hero;
    int64_t fingerprint;
    int64_t block;
    int64_t text_start;
    int64_t text_size;
    struct assumed_zone zone;
};

#define STORED_HANDS                                                                               \
    "SELECT number, hero, fingerprint, block, text_start, text_size, zone FROM hands"

static struct stored_hand stored_hand_of(sqlite3_stmt *row) {
    return (struct stored_hand){sql_int(row, 0), sql_int(row, 1), sql_int(row, 2), sql_int(row, 3),
                                sql_int(row, 4), sql_int(row, 5), zone_of(row, 6)};
}

static struct stored_hand find_stored(struct adder *adder, const struct record *record) {
    sqlite3_stmt *row = sql_query(adder->sql, STORED_HANDS " WHERE room = ? AND id = ?",
                                  INT(room_of(record)), TEXT(record->facts.header.id));
    return sql_row(adder->sql, row) ? stored_hand_of(row) : (struct stored_hand){0};
}

static void read_stored_text(struct adder *adder, const struct stored_hand *stored,
                             struct buffer *text) {
    if (stored->block == adder->blocks.block)
        block_writer_close(&adder->blocks);
    block_read(adder->store, stored->block, stored->text_start, stored->text_size, text);
}

static bool is_fuller(struct adder *adder, struct span text, const struct stored_hand *stored) {
    if ((int64_t)text.size == stored->text_size)
        return false;
    struct buffer old = {0};
    read_stored_text(adder, stored, &old);
    bool fuller = substance_of(text) > substance_of(buffer_span(&old));
    buffer_destroy(&old);
    return fuller;
}

static void replace_text(struct adder *adder, const struct record *record, int64_t number,
                         int64_t hero) {
    sql_run(adder->sql,
            "UPDATE hands SET hero = ?, fingerprint = ?, block = ?, text_start = ?, text_size = ?,"
            " zone = ?, likeness = ? WHERE number = ?",
            INT(hero), INT(adder->packed.fingerprint), INT(adder->blocks.block),
            INT(adder->blocks.text.size), INT(record->text.size),
            zone_value(record->facts.header.zone), INT(record->facts.header.likeness), INT(number));
    block_writer_add(&adder->blocks, record->text);
}

struct reread {
    struct buffer utf8;
    struct hand hand;
};

static bool reread(const struct adder *adder, struct span text, struct reread *out) {
    text = utf8_or_windows_1252(text, &out->utf8);
    return room_read(reader_of(text, adder->batch->room->id), text,
                     span_of(path_name(adder->batch->path)), &out->hand,
                     &(struct error){0}) == READ_OK;
}

// Whether two copies differ only in amounts, which in at least one of them are in doubt.
static bool differ_by_doubt(struct adder *adder, const struct record *record,
                            const struct stored_hand *stored) {
    struct buffer text = {0};
    struct reread old = {0}, new = {0};
    read_stored_text(adder, stored, &text);
    bool agree = reread(adder, buffer_span(&text), &old) &&
                 (record->doubt || hand_is_in_doubt(&old.hand)) &&
                 reread(adder, record->text, &new) && hands_agree_on_play(&old.hand, &new.hand);
    buffer_destroy(&old.utf8);
    buffer_destroy(&new.utf8);
    buffer_destroy(&text);
    return agree;
}

static void write_gathered(struct adder *adder) {
    count_scope(adder);
    pending_write(&adder->pending, adder->store);
    recount_without(adder->store, &adder->replaced);
}

// Whether `text` begins with all of `start`, however each is spaced.
static bool begins_with(struct span text, struct span start) {
    while ((start = span_trim(start)).size) {
        text = span_trim(text);
        if (!span_take_span(&text, span_trim(span_take_line(&start))))
            return false;
    }
    return true;
}

// Where no blank line parts two hands, the first may have been stored with the start of the second,
// which put it in doubt.
static bool was_stored_with_more(struct adder *adder, const struct record *record,
                                 const struct stored_hand *stored) {
    int64_t file =
        sql_first_int(adder->sql, sql_query(adder->sql, "SELECT file FROM blocks WHERE id = ?",
                                            INT(stored->block)));
    return file == adder->file && !record->doubt && differ_by_doubt(adder, record, stored);
}

// A hand that was read while it was being written may have balanced without its last lines.
// Returns whether one copy is the other cut short, and then the longer is the one stored.
static bool keep_longer_copy(struct adder *adder, const struct record *record,
                             const struct stored_hand *stored, int64_t hero) {
    struct buffer text = {0};
    read_stored_text(adder, stored, &text);
    bool shorter = begins_with(buffer_span(&text), record->text);
    bool longer = begins_with(record->text, buffer_span(&text));
    buffer_destroy(&text);
    if (shorter && !longer)
        return !was_stored_with_more(adder, record, stored);
    if (longer && !shorter) {
        write_gathered(adder);
        for (int i = 0; i < record->facts.player_count; i++)
            replaced_hands_add(&adder->replaced, stored->number, id_of(adder, &record->facts, i),
                               scope_of(adder, &record->facts, &(struct tournament){0}));
        adder->replaced.all_copies = true;
        write_gathered(adder);
        replace_text(adder, record, stored->number, hero);
        add_entries(adder, &record->facts, stored->number, ENTRIES_REFILED);
        sql_run(adder->sql, "DELETE FROM all_ins WHERE hand = ?", INT(stored->number));
        adder->batch->recounted = true;
    }
    return longer != shorter;
}

// A sound copy takes the place of one in doubt, and never the reverse.
static void add_differing_copy(struct adder *adder, struct record *record,
                               const struct stored_hand *stored, int64_t hero) {
    if (!differ_by_doubt(adder, record, stored)) {
        record->fate = FATE_REFUSED;
        record->reason = string_format("hand %.*s is already stored, with different play; the "
                                       "stored one stays counted, and this text is kept",
                                       SPAN_ARGS(record->facts.header.id));
        set_aside(adder, record, "conflict");
    } else if (!record->doubt) {
        replace_text(adder, record, stored->number, hero);
        add_entries(adder, &record->facts, stored->number, ENTRIES_OVER_DOUBT);
        adder->batch->recounted = true;
    }
}

// A copy that agrees on the play and the money changes no counter. It may show more cards, though.
static void add_copy(struct adder *adder, struct record *record, int64_t hero) {
    struct stored_hand stored = find_stored(adder, record);
    struct hand_header *header = &record->facts.header;
    change_assumed_zone(&header->played_at, &header->zone, stored.zone);
    record->fate = FATE_DUPLICATE;
    if (stored.fingerprint != adder->packed.fingerprint) {
        if (!keep_longer_copy(adder, record, &stored, hero))
            add_differing_copy(adder, record, &stored, hero);
        return;
    }
    if (hero && stored.hero && hero != stored.hero)
        set_aside(adder, record, "other hero");
    else if ((hero || !stored.hero) && is_fuller(adder, record->text, &stored))
        replace_text(adder, record, stored.number, hero);
    else
        return;
    sql_run(adder->sql, "DELETE FROM all_ins WHERE hand = ?", INT(stored.number));
}

// The copy's names may differ from the original's.
static void replace_forum_copy(struct adder *adder, const struct record *record, int64_t number,
                               const struct hand *copy) {
    struct facts old;
    facts_observe(&old, copy);
    struct scope scope = scope_of(adder, &old, &(struct tournament){0});
    write_gathered(adder);
    for (int i = 0; i < old.player_count; i++)
        replaced_hands_add(&adder->replaced, number, id_of(adder, &old, i), scope);
    adder->replaced.all_copies = true;
    write_gathered(adder);
    scope_add_hands(adder->sql, scope_pack(scope), -1);

    const struct sql_value room = INT(room_of(record)), id = TEXT(record->facts.header.id);
    sql_run(adder->sql, "UPDATE OR IGNORE marks SET room = ?, id = ? WHERE room = ? AND id = ?",
            room, id, INT(scope.part[SCOPE_ROOM]), TEXT(copy->header.id));
    sql_run(adder->sql, "UPDATE hands SET room = ?, id = ? WHERE number = ?", room, id,
            INT(number));
    sql_run(adder->sql, "DELETE FROM all_ins WHERE hand = ?", INT(number));
    pack_hand(&adder->packed, &record->facts);
    replace_text(adder, record, number, note_hero(adder, &record->facts));
    add_entries(adder, &record->facts, number, ENTRIES_NEW);
    adder->batch->recounted = true;
}

// Whether the record and a stored hand are a forum's copy and its original, which is then the one
// stored. Few databases ever hold such a copy, so only those that do pay for the index.
static bool pair_with_forum_copy(struct adder *adder, const struct record *record) {
    const struct hand_header *header = &record->facts.header;
    if (header->forum_copy && !adder->any_forum_copies)
        sql_script(adder->sql, "CREATE INDEX hands_by_likeness ON hands (likeness)");
    adder->any_forum_copies |= header->forum_copy;
    if (!adder->any_forum_copies)
        return false;
    sqlite3_stmt *row = sql_query(adder->sql, STORED_HANDS " WHERE likeness = ? AND id != ?",
                                  INT(header->likeness), TEXT(header->id));
    bool paired = false;
    while (!paired && sql_row(adder->sql, row)) {
        struct stored_hand stored = stored_hand_of(row);
        struct buffer text = {0};
        struct reread other = {0};
        read_stored_text(adder, &stored, &text);
        paired = reread(adder, buffer_span(&text), &other) &&
                 other.hand.header.forum_copy != header->forum_copy &&
                 hands_are_of_one_day(&other.hand.header, header) &&
                 !find_stored(adder, record).number;
        if (paired && !header->forum_copy)
            replace_forum_copy(adder, record, stored.number, &other.hand);
        buffer_destroy(&other.utf8);
        buffer_destroy(&text);
    }
    return paired;
}

// The file may have ended within this hand when it was last read, even before its id.
static void drop_refusal_of_its_start(struct adder *adder, const struct record *record) {
    const char *postamble = record->reader->framing.postamble;
    sql_run(adder->sql,
            "DELETE FROM set_aside WHERE file = ?1 AND line = ?2 AND +kind = 'refused'"
            " AND substr(text, 1, length(text) - ?4) = substr(?3, 1, length(text) - ?4)",
            INT(adder->file), INT(record->line), BLOB(record->text),
            INT(postamble ? strlen(postamble) : 0));
}

static void add_hand(struct adder *adder, struct record *record) {
    const struct facts *facts = &record->facts;
    const struct sql_value room = INT(room_of(record)), id = TEXT(facts->header.id);
    if (adder->any_refused)
        drop_refusal_of_its_start(adder, record);
    if (pair_with_forum_copy(adder, record)) {
        record->fate = FATE_DUPLICATE;
        return;
    }
    int64_t hero = note_hero(adder, facts);
    pack_hand(&adder->packed, facts);
    sql_run(adder->sql, "INSERT OR IGNORE INTO hands VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            room, id, INT(hero), INT(adder->packed.fingerprint), INT(adder->blocks.block),
            INT(adder->blocks.text.size), INT(record->text.size), zone_value(facts->header.zone),
            INT(facts->header.likeness));
    if (sqlite3_changes(adder->sql->db) == 0) {
        add_copy(adder, record, hero);
        return;
    }
    record->fate = FATE_IMPORTED;
    int64_t number = sql_last_id(adder->sql);
    add_entries(adder, facts, number, ENTRIES_NEW);
    if (adder->batch->count == 1)
        sql_run(adder->sql, "INSERT INTO loose_hands VALUES (?)", INT(number));
    block_writer_add(&adder->blocks, record->text);
    if (adder->any_refused)
        sql_run(adder->sql, "DELETE FROM set_aside WHERE kind = 'refused' AND room = ? AND id = ?",
                room, id);
}

// After a rollback, so that the batch can be offered again.
static void forget_fates(struct batch *batch) {
    for (size_t i = 0; i < batch->count; i++) {
        struct record *record = &batch->records[i];
        if (was_read(record)) {
            record->fate = FATE_READ;
            free(record->reason);
            record->reason = NULL;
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
    adder->blocks = block_writer_start(adder->store, adder->file);
    if (batch->summary_count)
        write_gathered(adder); // a summary may recount the hands of the batches before it
    for (size_t i = 0; i < batch->summary_count; i++)
        summary_add(adder->store, adder->file, &batch->summaries[i]);

    for (size_t i = 0; i < batch->count && !adder->sql->failed; i++) {
        struct record *record = &batch->records[i];
        if (record->fate == FATE_READ)
            add_hand(adder, record);
        else
            set_aside(adder, record, record->fate == FATE_SKIPPED ? "skipped" : "refused");
        adder->any_refused |= record->fate == FATE_REFUSED;
    }
    block_writer_close(&adder->blocks);
    adder->store->hands_this_turn += batch_weight(batch);
}

static bool add_batches(struct store *store, struct batch *const *batches, size_t count,
                        file_noter *note_file, struct error *error) {
    struct sql *sql = &store->sql;
    give_others_a_turn(store);
    store_reconnect_if_read_only(store);
    sql_begin(sql, SQL_WRITE);
    struct adder adder = {.store = store, .sql = sql, .replaced = NO_REPLACED_HANDS};
    adder.any_refused =
        sql_first_int(sql, sql_bind(sql, "SELECT 1 FROM set_aside WHERE kind = 'refused'", NULL));
    adder.any_forum_copies = sql_first_int(
        sql, sql_bind(sql, "SELECT 1 FROM sqlite_schema WHERE name = 'hands_by_likeness'", NULL));
    for (size_t i = 0; i < count; i++)
        add_batch(&adder, batches[i], note_file);
    write_gathered(&adder);
    buffer_destroy(&adder.packed.bodies);

    if (sql_end(sql, error))
        return true;
    map_clear(&store->player_ids);
    for (size_t i = 0; i < count; i++)
        forget_fates(batches[i]);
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
