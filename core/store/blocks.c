// Hands' original text, compressed together: a hand alone takes about three times the room.
#include <stdlib.h>
#include <xxhash.h>

#include "core/store/internal.h"

enum { COMPRESSION_LEVEL = 1, LARGEST_BLOCK = 16 << 20 };

void block_write(struct store *store, int64_t block, int64_t file, struct span text) {
    if (!store->compressor) {
        store->compressor = ZSTD_createCCtx();
        if (!store->compressor)
            out_of_memory();
        ZSTD_CCtx_setParameter(store->compressor, ZSTD_c_compressionLevel, COMPRESSION_LEVEL);
        ZSTD_CCtx_setParameter(store->compressor, ZSTD_c_checksumFlag, 1);
    }
    size_t bound = ZSTD_compressBound(text.size);
    char *packed = reallocate(NULL, bound, 1);
    size_t size = ZSTD_compress2(store->compressor, packed, bound, text.data, text.size);
    if (ZSTD_isError(size)) // with room for the worst case, nothing else can fail
        out_of_memory();
    sql_run(&store->sql, "INSERT INTO blocks VALUES (?, ?, ?)", INT(block), INT(file),
            BLOB(((struct span){packed, size})));
    free(packed);
}

// The last block stays unpacked, as hands are mostly read in runs. It is known by its bytes, since
// a rebuild gives its id to another.
static bool unpack(struct store *store, struct span packed) {
    struct buffer *text = &store->block_text;
    uint64_t hash = XXH3_64bits(packed.data, packed.size);
    if (text->size && hash == store->block_hash)
        return true;
    if (!store->decompressor)
        store->decompressor = ZSTD_createDCtx();
    if (!store->decompressor)
        out_of_memory();

    text->size = 0;
    unsigned long long size = ZSTD_getFrameContentSize(packed.data, packed.size);
    if (size > LARGEST_BLOCK ||
        ZSTD_decompressDCtx(store->decompressor, buffer_reserve(text, (size_t)size), (size_t)size,
                            packed.data, packed.size) != size)
        return false;
    text->size = (size_t)size;
    store->block_hash = hash;
    return true;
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
