#include "tail/source.h"

#include <uv.h>

static bool explain(int failure, struct error *why) {
    return failure == 0 ||
           fail_with(why, "cannot be read: %s",
                     failure == UV_ESPIPE ? "it is a folder, pipe or device, not a file"
                                          : uv_strerror(failure));
}

static bool read_file(void *file, int64_t offset, size_t size, struct buffer *out,
                      struct error *why) {
    return explain(file_read(file, offset, size, out), why);
}

bool source_open_file(const char *path, struct open_file *file, struct source *source,
                      struct error *why) {
    if (!explain(file_open(file, path), why))
        return false;
    *source = (struct source){file, file->info.size, file->info.modified_ns, read_file};
    if (file->info.kind == FILE_REGULAR)
        return true;
    file_close(file);
    return explain(UV_ESPIPE, why);
}
