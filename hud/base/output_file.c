#include "hud/base/output_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

#include "tail/files.h"

static int done_with(uv_fs_t *request, int result) {
    uv_fs_req_cleanup(request);
    return result;
}

char *draft_path_for(const char *path) {
    uv_fs_t request;
    char *draft = string_format("%s.%d.partial", path, (int)uv_os_getpid());
    done_with(&request, uv_fs_unlink(NULL, &request, draft, NULL));
    return draft;
}

static int sync_to_disk(const char *path) {
    uv_fs_t request;
    int file = done_with(&request, uv_fs_open(NULL, &request, path, UV_FS_O_RDWR, 0, NULL));
    if (file < 0)
        return file;
    int failure = done_with(&request, uv_fs_fsync(NULL, &request, file, NULL));
    done_with(&request, uv_fs_close(NULL, &request, file, NULL));
    return failure;
}

bool draft_put_in_place(const char *draft, const char *path, struct error *error) {
    uv_fs_t request;
    int failure = path ? sync_to_disk(draft) : 0;
    if (path && !failure)
        failure = file_move(draft, path);
    if (path && !failure)
        return true;
    done_with(&request, uv_fs_unlink(NULL, &request, draft, NULL));
    return path && fail_with(error, "%s could not be written: %s", path, uv_strerror(failure));
}

bool file_write_whole(const char *path, file_writer *write, void *context, struct error *error) {
    char *draft = draft_path_for(path);
    FILE *out = fopen(draft, "wb");
    bool written = out && write(context, out, error), whole = out && !ferror(out);
    if ((out && fclose(out) != 0) || !whole)
        written = fail_with(error, "%s could not be written: %s", path, strerror(errno));
    written = draft_put_in_place(draft, written ? path : NULL, error);
    free(draft);
    return written;
}

static bool write_text(void *text, FILE *out, struct error *error) {
    (void)error; // the stream is checked when it is closed
    const struct span *span = text;
    fwrite(span->data, 1, span->size, out);
    return true;
}

bool file_write_text(const char *path, struct span text, struct error *error) {
    return file_write_whole(path, write_text, &text, error);
}
