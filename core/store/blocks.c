#include "core/store/blocks.h"

#include <xxhash.h>

enum { BLOCK_SIZE = 64 << 10, LOOSE_HANDS_PER_PACKING = 400 };

struct block_writer block_writer_start(struct store *store, int64_t file,
                                       const struct batch *batch) {
    struct sql *sql = &store->sql;
    int64_t last = sql_first_int(sql, sql_bind(sql, "SELECT max(id) FROM blocks", NULL));
    return (struct block_writer){.store = store, .file = file, .block = last + 1, .batch = batch};
}

static uint64_t hash_of(const struct buffer *text) {
    return XXH3_64bits(text->data, text->size);
}

static void add_ready_block(struct batch *batch, struct compression *compression,
                            struct buffer *text) {
    batch->blocks = array_grow(batch->blocks, &batch->block_capacity, batch->block_count + 1,
                               sizeof *batch->blocks);
    struct ready_block *block = &batch->blocks[batch->block_count++];
    *block = (struct ready_block){.hash = hash_of(text)};
    buffer_add(&block->zstd, compress_bytes(compression, buffer_span(text)));
    text->size = 0;
}

void batch_compress(struct batch *batch, struct compression *compression) {
    struct buffer text = {0};
    for (size_t i = 0; i < batch->count; i++) {
        if (batch->entries[i].result == RESULT_READ)
            buffer_add(&text, batch->entries[i].text);
        if (text.size >= BLOCK_SIZE)
            add_ready_block(batch, compression, &text);
    }
    if (text.size)
        add_ready_block(batch, compression, &text);
    buffer_destroy(&text);
}

static struct span compressed(const struct block_writer *writer) {
    const struct batch *batch = writer->batch;
    uint64_t hash = hash_of(&writer->text);
    for (size_t i = 0; batch && i < batch->block_count; i++)
        if (batch->blocks[i].hash == hash)
            return buffer_span(&batch->blocks[i].zstd);
    return compress_bytes(&writer->store->compression, buffer_span(&writer->text));
}

static void write_block(struct block_writer *writer) {
    assert(writer->text.size > 0);
    struct store *store = writer->store;
    sql_run(&store->sql, "INSERT INTO blocks VALUES (?, ?, ?)", INT(writer->block++),
            INT(writer->file), BLOB(compressed(writer)));
    writer->text.size = 0;
}

void block_writer_add(struct block_writer *writer, struct span text) {
    buffer_add(&writer->text, text);
    if (writer->text.size >= BLOCK_SIZE)
        write_block(writer);
}

void block_writer_close(struct block_writer *writer) {
    if (writer->text.size)
        write_block(writer);
    buffer_destroy(&writer->text);
}

// The last block stays unpacked, as hands are mostly read in runs. It is known by its bytes, since
// a rebuild gives its id to another.
static bool unpack(struct store *store, struct span packed) {
    uint64_t hash = XXH3_64bits(packed.data, packed.size);
    if (store->block_text.size && hash == store->block_hash)
        return true;
    store->block_hash = hash;
    return decompress_bytes(&store->compression, packed, &store->block_text);
}

void block_read(struct store *store, int64_t block, int64_t start, int64_t size,
                struct buffer *out) {
    sqlite3_stmt *row = sql_query(&store->sql, "SELECT zstd FROM blocks WHERE id = ?", INT(block));
    const struct buffer *text = &store->block_text;
    if (sql_row(&store->sql, row) && unpack(store, sql_bytes(row, 0)) &&
        (uint64_t)start <= text->size && (uint64_t)size <= text->size - (uint64_t)start)
        buffer_add(out, (struct span){text->data + start, (size_t)size});
    else
        sql_damaged(&store->sql, "hand text");
}

// A damaged block stays as it is, for `check` to report: it must not stop play from being stored.
static void move_hand(struct block_writer *writer, sqlite3_stmt *row) {
    struct store *store = writer->store;
    if (!unpack(store, sql_bytes(row, 3)) || (int64_t)store->block_text.size != sql_int(row, 4))
        return;
    sql_run(&store->sql, "UPDATE hands SET block = ?, text_start = ? WHERE number = ?",
            INT(writer->block), INT(writer->text.size), INT(sql_int(row, 1)));
    sql_run(&store->sql, "DELETE FROM blocks WHERE id = ?", INT(sql_int(row, 2)));
    block_writer_add(writer, buffer_span(&store->block_text));
}

bool store_pack_loose_hands(struct store *store, struct error *error) {
    struct sql *sql = &store->sql;
    if (sql_first_int(sql, sql_bind(sql, "SELECT count(*) FROM loose_hands", NULL)) <
        LOOSE_HANDS_PER_PACKING)
        return sql_end(sql, error);
    sql_end(sql, error);
    sql_begin(sql, SQL_WRITE);
    struct block_writer writer = block_writer_start(store, 0, NULL);
    sqlite3_stmt *row = sql_bind(sql,
                                 "SELECT file, number, block, zstd, text_size FROM loose_hands"
                                 " CROSS JOIN hands USING (number) CROSS JOIN blocks"
                                 " ON blocks.id = block ORDER BY file, number",
                                 NULL);
    while (sql_row(sql, row)) {
        if (sql_int(row, 0) != writer.file)
            block_writer_close(&writer);
        writer.file = sql_int(row, 0);
        move_hand(&writer, row);
    }
    block_writer_close(&writer);
    sql_script(sql, "DELETE FROM loose_hands");
    return sql_end(sql, error);
}

bool store_hand_text(struct store *store, enum room_id room, struct span id, struct buffer *text,
                     struct error *error) {
    struct sql *sql = &store->sql;
    sql_begin(sql, SQL_READ);
    sqlite3_stmt *row =
        sql_query(sql, "SELECT block, text_start, text_size FROM hands WHERE room = ? AND id = ?",
                  INT(room), TEXT(id));
    if (sql_row(sql, row))
        block_read(store, sql_int(row, 0), sql_int(row, 1), sql_int(row, 2), text);
    return sql_end(sql, error);
}
