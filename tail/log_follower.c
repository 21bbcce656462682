#include "tail/log_follower.h"

#include <stdlib.h>

#include "core/base/clock.h"

// Hours of play at several tables, and a few milliseconds to read.
enum { MOST_READ = 1 << 20 };

static const struct log_listener nobody;

static bool is_later(const char *name, const char *other) {
    return !other || strlen(name) > strlen(other) ||
           (strlen(name) == strlen(other) && strcmp(name, other) > 0);
}

char *log_newest_in(const struct log_format *format, const char *folder) {
    struct names names = {0};
    const char *newest = NULL;
    folder_list(folder, &names);
    for (size_t i = 0; i < names.count; i++)
        if (format->names_file(names.items[i]) && is_later(names.items[i], newest))
            newest = names.items[i];
    char *name = newest ? string_copy(newest) : NULL;
    names_destroy(&names);
    return name;
}

size_t log_read_end(const struct log_format *format, struct log_reader *reader, const char *path,
                    int64_t *offset, const struct log_listener *listener) {
    struct open_file file;
    if (!file_exists(path, FILE_REGULAR) || file_open(&file, path) != 0)
        return 0;
    struct buffer bytes = {0};
    int64_t size = file.info.size, start = MAX(size < *offset ? 0 : *offset, size - MOST_READ);
    if (start < size)
        file_read(&file, start, (size_t)(size - start), &bytes);
    file_close(&file);
    size_t end = span_find_last(buffer_span(&bytes), "\n");
    struct span lines = span_first(buffer_span(&bytes), end == SPAN_NONE ? 0 : end + 1);
    *offset = bytes.size == MOST_READ && !lines.size ? size : start + (int64_t)lines.size;
    size_t count = format->read(reader, lines, listener);
    buffer_destroy(&bytes);
    return count;
}

static void read_more(struct log_follower *follower, const struct log_listener *listener) {
    if (!follower->name)
        return;
    char *path = path_join(follower->folder, follower->name);
    log_read_end(follower->format, follower->reader, path, &follower->offset, listener);
    free(path);
}

static void leave_file(struct log_follower *follower) {
    if (follower->reader)
        follower->format->close(follower->reader, &nobody);
    free(follower->name);
    follower->name = NULL;
    follower->reader = NULL;
}

// A file that was last written long ago has been copied in, and its lines are old.
static void turn_to_newest(struct log_follower *follower) {
    enum { OLD_MS = 60 * 1000 };
    char *newest = log_newest_in(follower->format, follower->folder);
    if (!newest || (follower->name && strcmp(newest, follower->name) == 0)) {
        free(newest);
        return;
    }
    leave_file(follower);
    follower->name = newest;
    follower->reader = follower->format->open();
    follower->offset = 0;
    char *path = path_join(follower->folder, newest);
    struct file_info info;
    if (file_inspect(path, &info) == 0 && steady_clock_ms() - file_written_ms(&info) > OLD_MS)
        read_more(follower, &nobody);
    free(path);
}

static void catch_up(struct log_follower *follower, bool look_for_newer) {
    if (look_for_newer)
        turn_to_newest(follower);
    read_more(follower, &follower->listener);
    follower->caught_up(follower->listener.context);
}

void log_follower_poll(struct log_follower *follower) {
    if (!follower->stopped)
        catch_up(follower, true);
}

static void on_change(uv_fs_event_t *handle, const char *name, int events, int status) {
    (void)events, (void)status;
    struct log_follower *follower = handle->data;
    catch_up(follower, !name || !follower->name || strcmp(name, follower->name) != 0);
}

struct log_follower *log_follower_new(uv_loop_t *loop, const struct log_format *format,
                                      const char *folder, struct log_listener listener,
                                      void (*caught_up)(void *context)) {
    struct log_follower *follower = allocate(1, sizeof *follower);
    *follower = (struct log_follower){.format = format, listener, caught_up, string_copy(folder)};
    uv_fs_event_init(loop, &follower->watch);
    follower->watch.data = follower;
    uv_fs_event_start(&follower->watch, on_change, folder, 0);
    turn_to_newest(follower);
    read_more(follower, &nobody);
    return follower;
}

void log_follower_stop(struct log_follower *follower) {
    follower->stopped = true;
    uv_fs_event_stop(&follower->watch);
}

void log_follower_free(struct log_follower *follower) {
    leave_file(follower);
    free(follower->folder);
    free(follower);
}
