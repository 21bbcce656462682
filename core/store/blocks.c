// Hands' original text, compressed together: a hand alone takes about three times the room.
#include <stdlib.h>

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

static bool unpack(struct span packed, struct buffer *text) {
    unsigned long long size = ZSTD_getFrameContentSize(packed.data, packed.size);
    if (size > LARGEST_BLOCK)
        return false;
    text->size = (size_t)size;
    text->data = allocate(text->size, 1);
    return ZSTD_decompress(text->data, text->size, packed.data, packed.size) == size;
}

void block_read(struct store *store, int64_t block, int64_t start, int64_t size,
                struct buffer *out) {
    sqlite3_stmt *row = sql_query(&store->sql, "SELECT zstd FROM blocks WHERE id = ?", INT(block));
    struct buffer text = {0};
    if (sql_row(&store->sql, row) && unpack(sql_bytes(row, 0), &text) &&
        (uint64_t)start <= text.size && (uint64_t)size <= text.size - (uint64_t)start)
        buffer_add(out, (struct span){text.data + start, (size_t)size});
    else
        sql_damaged(&store->sql, "hand text");
    buffer_destroy(&text);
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
