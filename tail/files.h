// The file system, through libuv, so that paths are UTF-8 everywhere and a file opened here never
// blocks the client that is writing it. Functions that give an int give 0 or a libuv error.
#pragma once

#include "core/base/text.h"

enum file_kind { FILE_OTHER, FILE_REGULAR, FILE_FOLDER };

struct file_info {
    enum file_kind kind;
    int64_t size;
    int64_t modified_ns;
    uint64_t inode;
};

struct open_file {
    int descriptor;
    struct file_info info;
};

struct names {
    char **items;
    size_t count;
    size_t capacity;
};

int file_inspect(const char *path, struct file_info *info);
bool file_exists(const char *path, enum file_kind kind);

int file_open(struct open_file *file, const char *path);
void file_close(struct open_file *file);

// Replaces the buffer's contents with up to `size` bytes from `offset`.
int file_read(const struct open_file *file, int64_t offset, size_t size, struct buffer *out);

// The whole of a file of at most `limit` bytes.
int file_load(const char *path, size_t limit, struct buffer *out);

// A new file can be read only by this user.
int file_append_privately(const char *path, struct span bytes);

// Over any that is there.
int file_move(const char *from, const char *to);

// Adds the names in a folder, sorted.
int folder_list(const char *path, struct names *names);
int folder_create_all(const char *path);

// A new folder that only this user can enter, or NULL. The caller frees the path.
char *folder_create_temporary(const char *name);

// Removes a folder that holds only files.
void folder_remove_flat(const char *path);

// Absolute and free of links, or NULL if there is no such file. The caller frees it.
char *path_resolve(const char *path);
char *path_join(const char *folder, const char *name);
char *path_parent(const char *path);

// Such as .DS_Store, or an editor's or a sync tool's working copy. No client writes these.
static inline bool name_is_hidden(const char *name) {
    return name[0] == '.';
}

// Takes over `name`.
void names_add(struct names *names, char *name);
bool names_have(const struct names *names, const char *name);
bool names_remove(struct names *names, const char *name); // false if it is not there
void names_destroy(struct names *names);

// When a file was last written, on the steady clock. It is never in the future.
int64_t file_written_ms(const struct file_info *info);
