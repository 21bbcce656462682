#include "tail/files.h"

#include <stdlib.h>
#include <uv.h>

#include "core/base/clock.h"

static int finish(uv_fs_t *request) {
    int result = (int)MIN(request->result, 0);
    uv_fs_req_cleanup(request);
    return result;
}

static struct file_info info_of(const uv_stat_t *status) {
    uint64_t type = status->st_mode & S_IFMT;
    return (struct file_info){
        .kind = type == S_IFREG   ? FILE_REGULAR
                : type == S_IFDIR ? FILE_FOLDER
                                  : FILE_OTHER,
        .size = (int64_t)status->st_size,
        .modified_ns = (int64_t)((uint64_t)status->st_mtim.tv_sec * 1000000000 +
                                 (uint64_t)status->st_mtim.tv_nsec),
        .inode = status->st_ino,
    };
}

int file_inspect(const char *path, struct file_info *info) {
    uv_fs_t request;
    *info = (struct file_info){0};
    if (uv_fs_stat(NULL, &request, path, NULL) == 0)
        *info = info_of(&request.statbuf);
    return finish(&request);
}

bool file_exists(const char *path, enum file_kind kind) {
    struct file_info info;
    return file_inspect(path, &info) == 0 && info.kind == kind;
}

int file_open(struct open_file *file, const char *path) {
    uv_fs_t request;
    // Without NONBLOCK, a pipe put in the file's place would hang the program.
    *file = (struct open_file){
        .descriptor = uv_fs_open(NULL, &request, path, UV_FS_O_RDONLY | UV_FS_O_NONBLOCK, 0, NULL)};
    int failure = finish(&request);
    if (failure)
        return failure;
    if (uv_fs_fstat(NULL, &request, file->descriptor, NULL) == 0)
        file->info = info_of(&request.statbuf);
    failure = finish(&request);
    if (failure)
        file_close(file);
    return failure;
}

void file_close(struct open_file *file) {
    uv_fs_t request;
    uv_fs_close(NULL, &request, file->descriptor, NULL);
    finish(&request);
}

int file_read(const struct open_file *file, int64_t offset, size_t size, struct buffer *out) {
    out->size = 0;
    while (out->size < size) {
        uv_fs_t request;
        size_t wanted = size - out->size;
        uv_buf_t room = uv_buf_init(buffer_reserve(out, wanted), (unsigned)wanted);
        int got = uv_fs_read(NULL, &request, file->descriptor, &room, 1,
                             offset + (int64_t)out->size, NULL);
        finish(&request);
        if (got <= 0)
            return got;
        out->size += (size_t)got;
    }
    return 0;
}

int file_load(const char *path, size_t limit, struct buffer *out) {
    struct open_file file;
    int failure = file_open(&file, path);
    if (failure)
        return failure;
    if (file.info.kind == FILE_FOLDER)
        failure = UV_EISDIR;
    else if (file.info.size > (int64_t)limit)
        failure = UV_EFBIG;
    else
        failure = file_read(&file, 0, (size_t)file.info.size, out);
    file_close(&file);
    return failure;
}

int file_append_privately(const char *path, struct span bytes) {
    uv_fs_t request;
    int file = uv_fs_open(NULL, &request, path, UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_APPEND,
                          0600, NULL);
    uv_fs_req_cleanup(&request);
    if (file < 0)
        return file;
    uv_buf_t buffer = uv_buf_init((char *)bytes.data, (unsigned)bytes.size);
    int written = uv_fs_write(NULL, &request, file, &buffer, 1, -1, NULL);
    uv_fs_req_cleanup(&request);
    file_close(&(struct open_file){.descriptor = file});
    return MIN(written, 0);
}

int file_move(const char *from, const char *to) {
    uv_fs_t request;
    int failure = uv_fs_rename(NULL, &request, from, to, NULL);
    uv_fs_req_cleanup(&request);
    return failure;
}

int folder_list(const char *path, struct names *names) {
    uv_fs_t request;
    if (uv_fs_scandir(NULL, &request, path, 0, NULL) >= 0)
        for (uv_dirent_t entry; uv_fs_scandir_next(&request, &entry) == 0;)
            names_add(names, string_copy(entry.name));
    return finish(&request);
}

int folder_create_all(const char *path) {
    char *partial = string_copy(path);
    int failure = 0;
    for (size_t length = 1; length <= strlen(path); length++) {
        if (!strchr(path_separators, path[length])) // which has a NUL too
            continue;
        partial[length] = '\0';
        if (!file_exists(partial, FILE_FOLDER)) {
            uv_fs_t request;
            uv_fs_mkdir(NULL, &request, partial, 0700, NULL);
            int result = finish(&request);
            failure = failure ? failure : result;
        }
        partial[length] = path[length];
    }
    free(partial);
    // The start of a path, such as a server's name, need not be a folder.
    return file_exists(path, FILE_FOLDER) ? 0 : failure;
}

char *folder_create_temporary(const char *name) {
    char base[4096];
    size_t size = sizeof base;
    if (uv_os_tmpdir(base, &size) != 0)
        return NULL;
    uv_fs_t request;
    char *pattern = string_format("%s/%s-XXXXXX", base, name);
    char *path = uv_fs_mkdtemp(NULL, &request, pattern, NULL) ? NULL : string_copy(request.path);
    finish(&request);
    free(pattern);
    return path_with_slashes(path);
}

void folder_remove_flat(const char *path) {
    uv_fs_t request;
    struct names names = {0};
    folder_list(path, &names);
    for (size_t i = 0; i < names.count; i++) {
        char *file = path_join(path, names.items[i]);
        uv_fs_unlink(NULL, &request, file, NULL);
        finish(&request);
        free(file);
    }
    names_destroy(&names);
    uv_fs_rmdir(NULL, &request, path, NULL);
    finish(&request);
}

char *path_resolve(const char *path) {
    uv_fs_t request;
    char *resolved = uv_fs_realpath(NULL, &request, path, NULL) ? NULL : string_copy(request.ptr);
    finish(&request);
    return path_with_slashes(resolved);
}

char *path_join(const char *folder, const char *name) {
    bool has_slash = *path_name(folder) == '\0';
    struct buffer path = {0}; // several times as fast as printf, which a large folder feels
    buffer_add(&path, span_of(folder));
    buffer_add(&path, span_of(has_slash ? "" : "/"));
    buffer_add(&path, span_of(name));
    buffer_string(&path);
    return path.data;
}

char *path_parent(const char *path) {
    int length = (int)(path_name(path) - path);
    return length == 0 ? string_copy(".") : string_format("%.*s", MAX(length - 1, 1), path);
}

void names_add(struct names *names, char *name) {
    names->items = array_grow(names->items, &names->capacity, names->count + 1, sizeof(char *));
    names->items[names->count++] = name;
}

bool names_have(const struct names *names, const char *name) {
    for (size_t i = 0; i < names->count; i++)
        if (strcmp(names->items[i], name) == 0)
            return true;
    return false;
}

bool names_remove(struct names *names, const char *name) {
    for (size_t i = 0; i < names->count; i++)
        if (strcmp(names->items[i], name) == 0) {
            free(names->items[i]);
            memmove(&names->items[i], &names->items[i + 1],
                    (--names->count - i) * sizeof *names->items);
            return true;
        }
    return false;
}

void names_destroy(struct names *names) {
    for (size_t i = 0; i < names->count; i++)
        free(names->items[i]);
    free(names->items);
    *names = (struct names){0};
}

int64_t file_written_ms(const struct file_info *info) {
    int64_t age_ms = wall_clock_ms() - info->modified_ns / 1000000;
    return steady_clock_ms() - MAX(age_ms, 0);
}
