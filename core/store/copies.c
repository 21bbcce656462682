// Further copies of hands that are stored: which of the two is kept, and which contradict each
// other.
#include "core/base/text.h"
#include "core/store/adder.h"

// Line ends and blank lines do not make a copy fuller.
static size_t substance_of(struct span text) {
    return text.size - span_count(text, '\r') - span_count(text, '\n') - span_count(text, ' ');
}

struct hand_row {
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

static struct hand_row stored_hand_of(sqlite3_stmt *row) {
    return (struct hand_row){sql_int(row, 0), sql_int(row, 1), sql_int(row, 2), sql_int(row, 3),
                             sql_int(row, 4), sql_int(row, 5), zone_of(row, 6)};
}

static struct hand_row find_stored(struct adder *adder, const struct batch_entry *entry) {
    sqlite3_stmt *row = sql_query(adder->sql, STORED_HANDS " WHERE room = ? AND id = ?",
                                  INT(room_of(entry)), TEXT(entry->facts.header.id));
    return sql_row(adder->sql, row) ? stored_hand_of(row) : (struct hand_row){0};
}

static void read_stored_text(struct adder *adder, const struct hand_row *stored,
                             struct buffer *text) {
    if (stored->block == adder->blocks.block)
        block_writer_close(&adder->blocks);
    block_read(adder->store, stored->block, stored->text_start, stored->text_size, text);
}

static bool is_fuller(struct adder *adder, struct span text, const struct hand_row *stored) {
    if ((int64_t)text.size == stored->text_size)
        return false;
    struct buffer old = {0};
    read_stored_text(adder, stored, &old);
    bool fuller = substance_of(text) > substance_of(buffer_span(&old));
    buffer_destroy(&old);
    return fuller;
}

static void replace_text(struct adder *adder, const struct batch_entry *entry, int64_t number,
                         int64_t hero) {
    sql_run(adder->sql,
            "UPDATE hands SET hero = ?, fingerprint = ?, block = ?, text_start = ?, text_size = ?,"
            " zone = ?, likeness = ? WHERE number = ?",
            INT(hero), INT(entry->facts.fingerprint), INT(adder->blocks.block),
            INT(adder->blocks.text.size), INT(entry->text.size),
            zone_value(entry->facts.header.zone), INT(entry->facts.header.likeness), INT(number));
    block_writer_add(&adder->blocks, entry->text);
    recorder_note_change(&adder->recorder, number);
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
static bool differ_by_doubt(struct adder *adder, const struct batch_entry *entry,
                            const struct hand_row *stored) {
    struct buffer text = {0};
    struct reread old = {0}, new = {0};
    read_stored_text(adder, stored, &text);
    bool agree = reread(adder, buffer_span(&text), &old) &&
                 (entry->doubt || hand_is_in_doubt(&old.hand)) &&
                 reread(adder, entry->text, &new) && hands_agree_on_play(&old.hand, &new.hand);
    buffer_destroy(&old.utf8);
    buffer_destroy(&new.utf8);
    buffer_destroy(&text);
    return agree;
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
static bool was_stored_with_more(struct adder *adder, const struct batch_entry *entry,
                                 const struct hand_row *stored) {
    int64_t file =
        sql_first_int(adder->sql, sql_query(adder->sql, "SELECT file FROM blocks WHERE id = ?",
                                            INT(stored->block)));
    return file == adder->file && !entry->doubt && differ_by_doubt(adder, entry, stored);
}

// A hand that was read while it was being written may have balanced without its last lines.
// Returns whether one copy is the other cut short, and then the longer is the one stored.
static bool keep_longer_copy(struct adder *adder, const struct batch_entry *entry,
                             const struct hand_row *stored, int64_t hero) {
    struct buffer text = {0};
    read_stored_text(adder, stored, &text);
    bool shorter = begins_with(buffer_span(&text), entry->text);
    bool longer = begins_with(entry->text, buffer_span(&text));
    buffer_destroy(&text);
    if (shorter && !longer)
        return !was_stored_with_more(adder, entry, stored);
    if (longer && !shorter)
        replace_text(adder, entry, stored->number, hero);
    return longer != shorter;
}

// A sound copy takes the place of one in doubt, and never the reverse.
static void add_differing_copy(struct adder *adder, struct batch_entry *entry,
                               const struct hand_row *stored, int64_t hero) {
    if (!differ_by_doubt(adder, entry, stored)) {
        entry->result = RESULT_REFUSED;
        entry->reason = string_format("hand %.*s is already stored, with different play; the "
                                      "stored one stays counted, and this text is kept",
                                      SPAN_ARGS(entry->facts.header.id));
        adder_set_aside(adder, entry, "conflict");
    } else if (!entry->doubt) {
        replace_text(adder, entry, stored->number, hero);
    }
}

// A copy that agrees on the play and the money may still show more cards.
void adder_add_copy(struct adder *adder, struct batch_entry *entry, int64_t hero) {
    struct hand_row stored = find_stored(adder, entry);
    struct hand_header *header = &entry->facts.header;
    change_assumed_zone(&header->played_at, &header->zone, stored.zone);
    entry->result = RESULT_DUPLICATE;
    if (stored.fingerprint != entry->facts.fingerprint) {
        if (!keep_longer_copy(adder, entry, &stored, hero))
            add_differing_copy(adder, entry, &stored, hero);
        return;
    }
    if (hero && stored.hero && hero != stored.hero) {
        adder_set_aside(adder, entry, "other hero");
        recorder_note_change(&adder->recorder, stored.number);
    } else if ((hero || !stored.hero) && is_fuller(adder, entry->text, &stored)) {
        replace_text(adder, entry, stored.number, hero);
    }
}

// What was marked on the copy is then marked on the original.
static void replace_forum_copy(struct adder *adder, const struct batch_entry *entry, int64_t number,
                               const struct hand_header *copy) {
    struct sql *sql = adder->sql;
    const struct sql_value values[] = {INT(room_of(entry)), TEXT(entry->facts.header.id),
                                       INT(copy->scope.part[SCOPE_ROOM]), TEXT(copy->id)};
    sql_row(sql,
            sql_bind(sql, "UPDATE OR IGNORE marks SET room = ?, id = ? WHERE room = ? AND id = ?",
                     values));
    sql_row(sql,
            sql_bind(sql, "UPDATE OR IGNORE tags SET room = ?, id = ? WHERE room = ? AND id = ?",
                     values));
    sql_run(sql, "UPDATE hands SET room = ?, id = ? WHERE number = ?", values[0], values[1],
            INT(number));
    replace_text(adder, entry, number, adder_note_hero(adder, &entry->facts));
}

// Whether the record and a stored hand are a forum's copy and its original, which is then the one
// stored. Few databases ever hold such a copy, so only those that do pay for the index.
bool adder_pair_with_forum_copy(struct adder *adder, const struct batch_entry *entry) {
    const struct hand_header *header = &entry->facts.header;
    if (header->forum_copy && !adder->any_forum_copies)
        sql_script(adder->sql, "CREATE INDEX hands_by_likeness ON hands (likeness)");
    adder->any_forum_copies |= header->forum_copy;
    if (!adder->any_forum_copies)
        return false;
    sqlite3_stmt *row = sql_query(adder->sql, STORED_HANDS " WHERE likeness = ? AND id != ?",
                                  INT(header->likeness), TEXT(header->id));
    bool paired = false;
    while (!paired && sql_row(adder->sql, row)) {
        struct hand_row stored = stored_hand_of(row);
        struct buffer text = {0};
        struct reread other = {0};
        read_stored_text(adder, &stored, &text);
        paired = reread(adder, buffer_span(&text), &other) &&
                 other.hand.header.forum_copy != header->forum_copy &&
                 hands_are_of_one_day(&other.hand.header, header) &&
                 !find_stored(adder, entry).number;
        if (paired && !header->forum_copy)
            replace_forum_copy(adder, entry, stored.number, &other.hand.header);
        buffer_destroy(&other.utf8);
        buffer_destroy(&text);
    }
    return paired;
}
