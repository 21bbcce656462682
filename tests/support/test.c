#include "tests/support/test.h"

#include <ftw.h>
#include <unistd.h>
#include <uv.h>

#include "tail/files.h"

static struct deferred {
    void (*undo)(void *);
    void *argument;
} * deferred;
static size_t deferred_count, deferred_capacity;

_Noreturn void give_up(const char *what, const char *file, int line) {
    print_error("%s:%d: not true: %s\n", file, line, what);
    _fail(file, line);
    abort();
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (strstr(text, part))
        return;
    print_error("looked in: %s\n", text);
    give_up(part, file, line);
}

void pause_or_give_up(int waited_ms, const char *what, const char *file, int line) {
    if (waited_ms > PATIENCE_MS)
        give_up(what, file, line);
    uv_sleep(5);
}

void defer(void (*undo)(void *), void *argument) {
    deferred = grow(deferred, &deferred_capacity, deferred_count + 1, sizeof *deferred);
    deferred[deferred_count++] = (struct deferred){undo, argument};
}

void *keep(void *memory) {
    defer(free, memory);
    return memory;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    return remove(path);
}

static void remove_tree(void *path) {
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

int enter_scratch(void **state) {
    static const char *const inherited[] = {"DISPLAY", "WAYLAND_DISPLAY", "WINEPREFIX",
                                            "XDG_CONFIG_HOME", "XDG_DATA_HOME"};
    char *scratch = keep(folder_create_temporary("pokerhud-test"));
    if (!scratch)
        return -1;
    defer(remove_tree, scratch);
    for (size_t i = 0; i < COUNT_OF(inherited); i++)
        unsetenv(inherited[i]);
    setenv("HOME", scratch, true);
    return chdir(scratch);
}

int leave_scratch(void **state) {
    while (deferred_count) {
        struct deferred last = deferred[--deferred_count];
        last.undo(last.argument);
    }
    return chdir("/");
}

const char *text(const char *format, ...) {
    char *out = NULL;
    size_t size;
    FILE *stream = open_memstream(&out, &size);
    require(stream);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stream, format, arguments);
    va_end(arguments);
    fclose(stream);
    return keep(out);
}

static const char *keep_buffer(struct buffer *buffer) {
    buffer_string(buffer);
    return keep(buffer->data);
}

const char *replaced(const char *original, const char *old, const char *with) {
    assert_contains(original, old);
    struct buffer out = {0};
    for (const char *found; (found = strstr(original, old)); original = found + strlen(old))
        buffer_printf(&out, "%.*s%s", (int)(found - original), original, with);
    buffer_add(&out, span_of(original));
    return keep_buffer(&out);
}

const char *read_file(const char *path) {
    struct buffer contents = {0};
    file_load(path, INT32_MAX, &contents);
    return keep_buffer(&contents);
}

int occurrences(const char *haystack, const char *needle) {
    int count = 0;
    for (struct span rest = span_of(haystack); span_skip_past(&rest, needle);)
        count++;
    return count;
}

static void put(const char *path, const char *mode, const char *contents) {
    require(folder_create_all(keep(path_parent(path))) == 0);
    FILE *file = fopen(path, mode);
    require(file);
    fputs(contents, file);
    require(fclose(file) == 0);
}

void write_file(const char *path, const char *contents) {
    put(path, "wb", contents);
}

void append_file(const char *path, const char *contents) {
    put(path, "ab", contents);
}

void set_file_age(const char *path, int seconds) {
    struct timespec then = {.tv_sec = time(NULL) - seconds};
    require(utimensat(AT_FDCWD, path, (struct timespec[]){then, then}, 0) == 0);
}
