// Where a history's bytes come from: a file, or a member of an archive.
#pragma once

#include "core/base/error.h"
#include "tail/files.h"

struct source {
    void *context;
    int64_t size;
    int64_t modified_ns;

    // Replaces the buffer's contents with up to `size` bytes. An archive's member cannot go back
    // before the offset of its last read.
    bool (*read)(void *context, int64_t offset, size_t size, struct buffer *out, struct error *why);
};

// The source reads through `file`, which the caller closes.
bool source_open_file(const char *path, struct open_file *file, struct source *source,
                      struct error *why);
