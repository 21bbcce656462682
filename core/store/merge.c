#include "core/store/merge.h"

#include <stdlib.h>

#include "core/hand/record.h"
#include "core/store/blocks.h"
#include "core/store/merge_internal.h"
#include "core/store/moved_sites.h"
#include "core/store/scan.h"

enum { BATCH_BYTES = 1 << 20 };

// Texts of one file, gathered until they make a batch.
struct feed {
    struct store *from;
    struct store *to;
    const struct merge_listener *listener;
    struct error *error;
    bool failed;
    int64_t done;
    int64_t total;

    struct batch *batch;
    struct piece {
        const struct room *reader;
        size_t size;
        int64_t line;
        struct assumed_zone zone;
    } * pieces;
    size_t count;
    size_t capacity;
};

static void send_batch(struct feed *feed) {
    struct batch *batch = feed->batch;
    if (!batch)
        return;
    struct span rest = buffer_span(&batch->bytes);
    for (size_t i = 0; i < feed->count; i++) {
        const struct piece *piece = &feed->pieces[i];
        scan_stored_text(batch, FRAME_HAND, piece->reader, span_first(rest, piece->size),
                         piece->line, piece->zone);
        rest = span_from(rest, piece->size);
    }
    feed->done += (int64_t)feed->count;
    feed->failed =
        feed->failed || feed->from->sql.failed || !store_add_text(feed->to, batch, feed->error);
    if (!feed->failed)
        feed->listener->stored(feed->listener->context, batch, feed->done, feed->total);
    batch_free(batch);
    feed->batch = NULL;
    feed->count = 0;
}

static void start_batch(struct feed *feed, struct span path, const struct room *room) {
    send_batch(feed);
    char *copy = string_format("%.*s", SPAN_ARGS(path));
    feed->batch = batch_new(copy);
    feed->batch->room = room;
    free(copy);
}

// The row begins with the file's path, the stored room, the line and the zone.
static void feed_hand(struct feed *feed, sqlite3_stmt *row, struct span text) {
    struct span path = sql_bytes(row, 0);
    const struct room *reader = reader_of(text, sql_int(row, 1));
    if (!reader) {
        sql_damaged(&feed->from->sql, "rooms");
        return;
    }
    if (!feed->batch || feed->batch->bytes.size >= BATCH_BYTES || !span_is(path, feed->batch->path))
        start_batch(feed, path, reader);
    buffer_add(&feed->batch->bytes, text);
    feed->pieces = array_grow(feed->pieces, &feed->capacity, feed->count + 1, sizeof *feed->pieces);
    feed->pieces[feed->count++] =
        (struct piece){reader, text.size, sql_int(row, 2), zone_of(row, 3)};
}

// In the order of their files, which also packs together the hands that were stored one by one.
static void feed_counted_hands(struct feed *feed) {
    struct sql *sql = &feed->from->sql;
    struct buffer text = {0};
    sqlite3_stmt *row = sql_bind(
        sql,
        "SELECT path, room, 1, zone, block, text_start, text_size FROM (SELECT file, room, zone,"
        " block, text_start, text_size FROM hands JOIN blocks ON blocks.id = block"
        " ORDER BY file, room, number LIMIT -1) LEFT JOIN files ON files.id = file",
        NULL);
    while (!feed->failed && sql_row(sql, row)) {
        text.size = 0;
        block_read(feed->from, sql_int(row, 4), sql_int(row, 5), sql_int(row, 6), &text);
        feed_hand(feed, row, buffer_span(&text));
    }
    send_batch(feed);
    buffer_destroy(&text);
}

static void feed_hands_set_aside(struct feed *feed) {
    struct sql *sql = &feed->from->sql;
    sqlite3_stmt *row = sql_bind(sql,
                                 "SELECT path, room, line, NULL, text FROM set_aside"
                                 " LEFT JOIN files ON files.id = file ORDER BY set_aside.rowid",
                                 NULL);
    while (!feed->failed && sql_row(sql, row))
        feed_hand(feed, row, sql_bytes(row, 4));
    send_batch(feed);
}

static void feed_summaries(struct feed *feed) {
    struct sql *sql = &feed->from->sql;
    sqlite3_stmt *row = sql_bind(sql,
                                 "SELECT path, room, text, zone FROM summaries LEFT JOIN files"
                                 " ON files.id = file ORDER BY summaries.rowid",
                                 NULL);
    while (!feed->failed && sql_row(sql, row)) {
        const struct room *room = reader_of(span_of(""), sql_int(row, 1));
        if (!room) {
            sql_damaged(sql, "rooms");
            return;
        }
        start_batch(feed, sql_bytes(row, 0), room);
        scan_stored_text(feed->batch, FRAME_SUMMARY, room, sql_bytes(row, 2), 1, zone_of(row, 3));
        send_batch(feed);
    }
}

// The source is held for reading. Summaries go first, since they say which hands are not spins.
static bool feed_text(struct store *from, struct store *to, const struct merge_listener *listener,
                      struct error *error) {
    struct sql *sql = &from->sql;
    struct feed feed = {.from = from, .to = to, .listener = listener, .error = error};
    feed.total = sql_first_int(
        sql, sql_bind(sql, "SELECT (SELECT count(*) FROM hands) + count(*) FROM set_aside", NULL));
    feed_summaries(&feed);
    feed_counted_hands(&feed);
    feed_hands_set_aside(&feed);
    free(feed.pieces);
    // A hand whose block is gone would otherwise drop out unseen.
    if (!feed.failed && feed.done != feed.total)
        sql_damaged(sql, "hand text");
    return sql_end(sql, error) && !feed.failed;
}

bool store_merge(struct store *store, const char *other_path, const struct merge_listener *listener,
                 struct error *error) {
    struct store *other = store_open_to_read(other_path, error);
    if (!other)
        return false;
    sql_hold(&other->sql, SQL_READ);
    bool merged =
        merge_typed(other, store, listener, error) && feed_text(other, store, listener, error);
    merged = sql_release(&other->sql, error) && merged;
    store_close(other);
    return merged;
}

int64_t derivation_revision(void) {
    return READERS_REVISION * 1000 + RECORDS_REVISION;
}

bool store_needs_rebuild(struct store *store) {
    struct sql *sql = &store->sql;
    int64_t revision = sql_first_int(sql, sql_bind(sql, "SELECT revision FROM derivation", NULL));
    struct error ignored; // whatever reads next meets the same failure, and reports it
    return sql_end(sql, &ignored) && revision < derivation_revision();
}

// A second connection goes on seeing the database as it was, so a rebuild is a merge of the old
// into the emptied new. Players keep their ids, which other processes may remember.
bool store_rebuild(struct store *store, const struct merge_listener *listener,
                   struct error *error) {
    struct store *old = store_open(store->sql.path, error);
    if (!old)
        return false;
    struct sql *sql = &store->sql;
    sql_hold(sql, SQL_WRITE);
    sql_hold(&old->sql, SQL_READ);
    sql_script(sql, "DELETE FROM hands; DELETE FROM blocks; DELETE FROM set_aside;"
                    "DELETE FROM summaries; DELETE FROM tournaments; DELETE FROM records;"
                    "DELETE FROM lists; DELETE FROM counts; DELETE FROM priors; DELETE FROM scopes;"
                    "DELETE FROM all_ins; DELETE FROM loose_hands;"
                    " UPDATE players SET hero = 0 WHERE hero");
    sql_run(sql, "UPDATE derivation SET revision = ?", INT(derivation_revision()));
    note_rewrite(sql);
    move_typed_to_own_rooms(sql);
    if (!feed_text(old, store, listener, error))
        sql_fail(sql, error);
    sql_release(&old->sql, &(struct error){0});
    store_close(old);

    bool rebuilt = sql_release(sql, error);
    map_clear(&store->player_ids);
    return rebuilt;
}
