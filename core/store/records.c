#include "core/store/records.h"

#include <xxhash.h>

void records_destroy(struct records *records) {
    buffer_destroy(&records->bytes);
}

static uint32_t checksum_of(int64_t row, struct span bytes) {
    return (uint32_t)XXH3_64bits_withSeed(bytes.data, bytes.size, (uint64_t)row);
}

void records_flush(struct records *records) {
    if (!records->changed)
        return;
    struct buffer packed = {0};
    buffer_reserve(&packed, records->bytes.size + (size_t)RECORDS_PER_ROW * LONGEST_VARINT);
    for (int i = 0; i < RECORDS_PER_ROW; i++) {
        buffer_add_varint(&packed, records->places[i].size);
        buffer_add(&packed, (struct span){records->bytes.data + records->places[i].start,
                                          records->places[i].size});
    }
    sql_run(records->sql, "REPLACE INTO records VALUES (?, ?, ?)", INT(records->row),
            INT(checksum_of(records->row, buffer_span(&packed))), BLOB(buffer_span(&packed)));
    buffer_destroy(&packed);
    records->changed = false;
}

// A damaged row is taken to be empty, so that new hands can still be stored in it.
static void load(struct records *records, int64_t number) {
    if (records->loaded && records->row == number / RECORDS_PER_ROW)
        return;
    records_flush(records);
    records->loaded = true;
    records->row = number / RECORDS_PER_ROW;
    records->bytes.size = 0;
    memset(records->places, 0, sizeof records->places);
    sqlite3_stmt *row = sql_query(
        records->sql, "SELECT checksum, records FROM records WHERE id = ?", INT(records->row));
    if (!sql_row(records->sql, row) ||
        sql_int(row, 0) != checksum_of(records->row, sql_bytes(row, 1)))
        return;
    buffer_add(&records->bytes, sql_bytes(row, 1));
    struct span rest = buffer_span(&records->bytes);
    uint64_t size;
    for (int i = 0; i < RECORDS_PER_ROW && span_take_varint(&rest, &size) && size <= rest.size;
         i++) {
        records->places[i].start = records->bytes.size - rest.size;
        records->places[i].size = (size_t)size;
        rest = span_from(rest, (size_t)size);
    }
}

bool records_get(struct records *records, int64_t number, struct stored_record *record) {
    load(records, number);
    size_t index = (size_t)number % RECORDS_PER_ROW;
    struct span rest =
        span_first(span_from(buffer_span(&records->bytes), records->places[index].start),
                   records->places[index].size);
    uint64_t scope, tournament, count, player;
    if (!span_take_varint(&rest, &scope) || !span_take_signed_varint(&rest, &record->played_at) ||
        !span_take_varint(&rest, &tournament) || !span_take_varint(&rest, &count) ||
        count > MAX_SEATS)
        return false;
    record->scope = (uint32_t)scope;
    record->tournament = (int64_t)tournament;
    record->player_count = (int)count;
    for (size_t i = 0; i < count; i++) {
        if (!span_take_varint(&rest, &player))
            return false;
        record->players[i] = (int64_t)player;
    }
    record->bytes = rest;
    return true;
}

void records_put(struct records *records, int64_t number, const struct stored_record *record) {
    load(records, number);
    struct buffer *out = &records->bytes;
    size_t index = (size_t)number % RECORDS_PER_ROW, start = out->size;
    buffer_add_varint(out, record->scope);
    buffer_add_signed_varint(out, record->played_at);
    buffer_add_varint(out, (uint64_t)record->tournament);
    buffer_add_varint(out, (uint64_t)record->player_count);
    for (int i = 0; i < record->player_count; i++)
        buffer_add_varint(out, (uint64_t)record->players[i]);
    buffer_add(out, record->bytes);
    records->places[index].start = start;
    records->places[index].size = out->size - start;
    records->changed = true;
}
