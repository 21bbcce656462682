// zstd, with a checksum, for hands' text and closed logs. A zeroed struct is ready for use.
#pragma once

#include <zstd.h>

#include "core/base/buffer.h"

struct compression {
    ZSTD_CCtx *compressor;
    ZSTD_DCtx *decompressor;
    struct buffer packed;
};

void compression_destroy(struct compression *compression);

// Good until the next call.
struct span compress_bytes(struct compression *compression, struct span bytes);

// Replaces `out`. Fails, leaving it empty, on damaged bytes.
bool decompress_bytes(struct compression *compression, struct span packed, struct buffer *out);
