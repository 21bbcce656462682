#include "tail/archive.h"

#include <stdlib.h>
#include <zip.h>

#include "tail/files.h"

// Hand histories shrink about 10 times, and JSON up to 50.
enum { MOST_EXPANSION = 250, ALWAYS_ALLOWED = 32 << 20 };

struct member {
    zip_t *archive;
    zip_uint64_t index;
    int64_t size;
    zip_file_t *file;
    struct buffer window; // unpacked, from `window_start` on
    int64_t window_start;
};

static bool unpack_to(struct member *member, int64_t end, struct error *why) {
    if (!member->file && !(member->file = zip_fopen_index(member->archive, member->index, 0)))
        return fail_with(why, "cannot be read: %s", zip_strerror(member->archive));
    // Only a read past the end makes libzip compare the checksum.
    int64_t wanted =
        end + (end == member->size) - member->window_start - (int64_t)member->window.size;
    for (zip_int64_t got = 1; wanted > 0 && got > 0; wanted -= got) {
        got = zip_fread(member->file, buffer_reserve(&member->window, (size_t)wanted),
                        (zip_uint64_t)wanted);
        if (got < 0)
            return fail_with(why, "cannot be read: %s", zip_file_strerror(member->file));
        member->window.size += (size_t)got;
    }
    int64_t reached = member->window_start + (int64_t)member->window.size;
    return (reached >= end && reached <= member->size) ||
           fail_with(why, "cannot be read: it is not the size that the archive states");
}

static bool read_member(void *context, int64_t offset, size_t size, struct buffer *out,
                        struct error *why) {
    struct member *member = context;
    struct buffer *window = &member->window;
    if (!unpack_to(member, offset + (int64_t)size, why))
        return false;
    if (offset > member->window_start) {
        size_t passed = (size_t)(offset - member->window_start);
        memmove(window->data, window->data + passed, window->size - passed);
        window->size -= passed;
        member->window_start = offset;
    }
    out->size = 0;
    buffer_add(out, span_first(buffer_span(window), size));
    return true;
}

static double expanded_size(zip_t *archive) {
    double total = 0;
    zip_stat_t status;
    for (zip_uint64_t i = 0; zip_stat_index(archive, i, 0, &status) == 0; i++)
        total += (double)status.size;
    return total;
}

static void visit_members(zip_t *archive, const char *path, double total, member_visitor *visit,
                          void *context) {
    zip_stat_t status;
    bool go_on = true;
    for (zip_uint64_t i = 0; go_on && zip_stat_index(archive, i, 0, &status) == 0; i++) {
        if (!status.name || span_ends(span_of(status.name), "/") ||
            name_is_hidden(path_name(status.name)))
            continue;
        struct member member = {.archive = archive, .index = i, .size = (int64_t)status.size};
        char *member_path = path_join(path, status.name);
        go_on = visit(context, member_path, &(struct source){&member, member.size, 0, read_member},
                      (double)status.size / MAX(total, 1));
        free(member_path);
        buffer_destroy(&member.window);
        if (member.file)
            zip_fclose(member.file);
    }
}

bool archive_visit(const char *path, int64_t size, member_visitor *visit, void *context,
                   struct error *why) {
    int code;
    zip_t *archive = zip_open(path, ZIP_RDONLY, &code);
    if (!archive) {
        zip_error_t error;
        zip_error_init_with_code(&error, code);
        error_set(why, 0, "cannot be read: the archive is damaged or incomplete (%s)",
                  zip_error_strerror(&error));
        zip_error_fini(&error);
        return false;
    }
    double total = expanded_size(archive);
    bool reasonable = total <= MAX((double)size * MOST_EXPANSION, ALWAYS_ALLOWED);
    if (reasonable)
        visit_members(archive, path, total, visit, context);
    zip_discard(archive);
    return reasonable || fail_with(why,
                                   "not read: the archive expands more than %d times, which no "
                                   "hand histories do",
                                   MOST_EXPANSION);
}
