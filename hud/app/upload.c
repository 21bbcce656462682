#include "hud/app/upload.h"

#include <stdlib.h>

enum { LONGEST_HEADING = 1024, CHUNK = 1 << 20 };

// False at the body's end.
static bool read_heading(struct mg_connection *connection, struct buffer *heading) {
    heading->size = 0;
    for (char byte; heading->size < LONGEST_HEADING && mg_read(connection, &byte, 1) == 1;) {
        if (byte == '\n')
            return true;
        buffer_add_byte(heading, (uint8_t)byte);
    }
    return heading->size > 0;
}

// Readers take a table's name or a date from some files' names, so each keeps its own, less
// whatever could lead out of its folder. The caller frees it.
static char *path_for(const char *folder, size_t index, struct span name) {
    char *safe = string_format("%.*s", SPAN_ARGS(span_trim(name)));
    for (char *c = safe; *c; c++)
        if (strchr("/\\:*?\"<>|", *c) || (uint8_t)*c < ' ' || (c == safe && *c == '.'))
            *c = '_';
    char *own_folder = string_format("%s/%zu", folder, index);
    char *path = path_join(own_folder, safe[0] ? safe : "unnamed");
    folder_create_all(own_folder);
    free(own_folder);
    free(safe);
    return path;
}

static bool receive_file(struct mg_connection *connection, const char *path, int64_t size,
                         struct error *error) {
    char *chunk = reallocate(NULL, CHUNK, 1);
    int failure = file_append_privately(path, span_of(""));
    for (int count; !failure && size > 0; size -= count) {
        count = mg_read(connection, chunk, (size_t)MIN(size, CHUNK));
        failure =
            count > 0 ? file_append_privately(path, (struct span){chunk, (size_t)count}) : UV_EOF;
    }
    free(chunk);
    return !failure ||
           fail_with(error, "%s did not arrive whole (%s); import it by its path instead",
                     path_name(path), uv_strerror(failure));
}

bool upload_import(struct mg_connection *connection, struct import_job *job, struct error *error) {
    char *folder = folder_create_temporary("pokerhud-upload");
    struct names paths = {0};
    struct buffer heading = {0};
    bool sound = folder || fail_with(error, "no temporary folder could be made for the files");
    while (sound && read_heading(connection, &heading)) {
        char *name;
        int64_t size = strtoll(buffer_string(&heading), &name, 10);
        sound =
            (size >= 0 && *name == ' ') || fail_with(error, "the upload is not a list of files");
        if (!sound)
            break;
        names_add(&paths, path_for(folder, paths.count, span_of(name)));
        sound = receive_file(connection, paths.items[paths.count - 1], size, error);
    }
    buffer_destroy(&heading);
    if (sound && (paths.count || fail_with(error, "there are no files in that")))
        return import_job_start(job, paths, folder, error);
    uploads_remove(&paths, folder);
    return false;
}
