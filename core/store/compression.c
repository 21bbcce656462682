#include "core/store/compression.h"

enum { LEVEL = 1, LARGEST = 16 << 20 };

void compression_destroy(struct compression *compression) {
    ZSTD_freeCCtx(compression->compressor);
    ZSTD_freeDCtx(compression->decompressor);
    buffer_destroy(&compression->packed);
}

struct span compress_bytes(struct compression *compression, struct span bytes) {
    if (!compression->compressor) {
        compression->compressor = ZSTD_createCCtx();
        if (!compression->compressor)
            out_of_memory();
        ZSTD_CCtx_setParameter(compression->compressor, ZSTD_c_compressionLevel, LEVEL);
        ZSTD_CCtx_setParameter(compression->compressor, ZSTD_c_checksumFlag, 1);
    }
    size_t bound = ZSTD_compressBound(bytes.size);
    char *packed = buffer_reserve(&compression->packed, bound);
    size_t size = ZSTD_compress2(compression->compressor, packed, bound, bytes.data, bytes.size);
    if (ZSTD_isError(size)) // with room for the worst case, nothing else can fail
        out_of_memory();
    return (struct span){packed, size};
}

bool decompress_bytes(struct compression *compression, struct span packed, struct buffer *out) {
    if (!compression->decompressor)
        compression->decompressor = ZSTD_createDCtx();
    if (!compression->decompressor)
        out_of_memory();

    out->size = 0;
    unsigned long long size = ZSTD_getFrameContentSize(packed.data, packed.size);
    if (size > LARGEST ||
        ZSTD_decompressDCtx(compression->decompressor, buffer_reserve(out, (size_t)size),
                            (size_t)size, packed.data, packed.size) != size)
        return false;
    out->size = (size_t)size;
    return true;
}
