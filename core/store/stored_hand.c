#include "core/store/stored_hand.h"

#include <stdlib.h>

#include "core/base/text.h"
#include "core/store/blocks.h"

void stored_hand_destroy(struct stored_hand *stored) {
    buffer_destroy(&stored->text);
    buffer_destroy(&stored->path);
    buffer_destroy(&stored->tags);
    facts_destroy(&stored->facts);
    if (stored->single)
        single_hand_destroy(stored->single);
    free(stored->single);
    stored->single = NULL;
}

int stored_hand_find_player(const struct stored_hand *stored, struct span name) {
    for (int i = 0; i < stored->hand.player_count; i++)
        if (span_equals(stored->hand.players[i].name, name))
            return i;
    return NOBODY;
}

const struct room *reader_of(struct span text, int64_t stored_room) {
    const struct room *room = room_recognise(text);
    if (room || stored_room < 0 || (size_t)stored_room >= room_count())
        return room;
    return room_get((enum room_id)stored_room);
}

// Leaves the text in UTF-8.
static bool read_again(struct stored_hand *stored, int64_t room) {
    struct buffer converted = {0};
    utf8_or_windows_1252(buffer_span(&stored->text), &converted);
    if (converted.data) {
        buffer_destroy(&stored->text);
        stored->text = converted;
    }
    struct span text = buffer_span(&stored->text);
    const struct room *reader = reader_of(text, room);
    struct error why;
    return reader && room_read(reader, text, span_of(path_name(buffer_string(&stored->path))),
                               &stored->hand, &why) == READ_OK;
}

static void add_other_heroes_cards(struct sql *sql, int64_t room, struct stored_hand *stored) {
    sqlite3_stmt *row = sql_query(sql,
                                  "SELECT text, path FROM set_aside JOIN files ON files.id = file"
                                  " WHERE kind = 'other hero' AND room = ? AND set_aside.id = ?",
                                  INT(room), TEXT(stored->hand.header.id));
    while (sql_row(sql, row)) {
        struct stored_hand other = {0};
        buffer_add(&other.text, sql_bytes(row, 0));
        buffer_add(&other.path, sql_bytes(row, 1));
        int count = read_again(&other, room) ? other.hand.player_count : 0;
        for (int i = 0; i < count; i++) {
            int same = stored_hand_find_player(stored, other.hand.players[i].name);
            if (same != NOBODY &&
                other.hand.players[i].hole.count > stored->hand.players[same].hole.count)
                stored->hand.players[same].hole = other.hand.players[i].hole;
        }
        stored_hand_destroy(&other);
    }
}

static void settle_format(struct sql *sql, struct hand_header *header) {
    if (header->scope.part[SCOPE_FORMAT] == FORMAT_SPIN &&
        sql_first_int(sql,
                      sql_query(sql, "SELECT not_spin FROM tournaments WHERE room = ? AND id = ?",
                                INT(header->scope.part[SCOPE_ROOM]), TEXT(header->tournament))))
        header->scope.part[SCOPE_FORMAT] = FORMAT_TOURNAMENT;
}

static void read_tags(struct sql *sql, int64_t room, struct stored_hand *stored) {
    sqlite3_stmt *row =
        sql_query(sql, "SELECT tag FROM tags WHERE room = ? AND id = ? ORDER BY tag", INT(room),
                  TEXT(stored->hand.header.id));
    while (sql_row(sql, row)) {
        buffer_add(&stored->tags, sql_bytes(row, 0));
        buffer_add_byte(&stored->tags, '\0');
    }
}

bool stored_hand_read(struct store *store, int64_t number, struct stored_hand *stored) {
    struct sql *sql = &store->sql;
    stored->text.size = stored->path.size = stored->tags.size = 0;
    sqlite3_stmt *row =
        sql_query(sql,
                  "SELECT block, text_start, text_size, room, path, (room, hands.id) IN marks, zone"
                  " FROM hands JOIN blocks ON blocks.id = block JOIN files ON files.id = file "
                  "WHERE number = ?",
                  INT(number));
    if (!sql_row(sql, row)) {
        sql_damaged(sql, "hand numbers");
        return false;
    }
    int64_t room = sql_int(row, 3);
    block_read(store, sql_int(row, 0), sql_int(row, 1), sql_int(row, 2), &stored->text);
    buffer_add(&stored->path, sql_bytes(row, 4));
    stored->marked = sql_int(row, 5);
    if (read_again(stored, room)) {
        struct hand_header *header = &stored->hand.header;
        change_assumed_zone(&header->played_at, &header->zone, zone_of(row, 6));
        add_other_heroes_cards(sql, room, stored);
        settle_format(sql, header);
        if (stored->marked)
            read_tags(sql, room, stored);
    } else {
        sql_damaged(sql, "hand text");
    }
    return !sql->failed;
}

bool store_read_hand(struct store *store, int64_t number, struct stored_hand *stored,
                     struct error *error) {
    sql_begin(&store->sql, SQL_READ);
    stored_hand_read(store, number, stored);
    return sql_end(&store->sql, error);
}

const struct played_hand *stored_hand_part(struct stored_hand *stored, int player) {
    if (!stored->single)
        stored->single = allocate(1, sizeof *stored->single);
    stored->single->marked = stored->marked;
    stored->single->tags = buffer_span(&stored->tags);
    facts_observe(&stored->facts, &stored->hand);
    return single_hand_part(stored->single, &stored->facts, player);
}

static void add_numbers(struct sql *sql, sqlite3_stmt *row, struct hand_numbers *found) {
    while (sql_row(sql, row)) {
        found->items =
            array_grow(found->items, &found->capacity, found->count + 1, sizeof *found->items);
        found->items[found->count++] = (struct dated_hand){.number = sql_int(row, 0)};
    }
}

bool store_find_hands(struct store *store, struct span id, struct hand_numbers *found,
                      struct error *error) {
    struct sql *sql = &store->sql;
    *found = (struct hand_numbers){0};
    for (int room = 0; scope_value_name(SCOPE_ROOM, room); room++)
        add_numbers(sql,
                    sql_query(sql, "SELECT number FROM hands WHERE room = ? AND id = ?", INT(room),
                              TEXT(id)),
                    found);
    return sql_end(sql, error);
}

bool store_marked_hands(struct store *store, struct hand_numbers *found, struct error *error) {
    struct sql *sql = &store->sql;
    *found = (struct hand_numbers){0};
    add_numbers(sql,
                sql_bind(sql,
                         "SELECT number FROM marks CROSS JOIN hands USING (room, id)"
                         " ORDER BY +number DESC",
                         NULL),
                found);
    return sql_end(sql, error);
}
