#include "tests/support/test.h"

#include <time.h>
#include <uv.h>
#include <zip.h>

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
    if (!text)
        give_up(part, file, line);
    if (strstr(text, part))
        return;
    print_error("looked in: %s\n", text);
    give_up(part, file, line);
}

void pause_or_give_up(int waited_ms, const char *what, const char *file, int line) {
    if (waited_ms > TIMEOUT_MS)
        give_up(what, file, line);
    uv_sleep(5);
}

void defer(void (*undo)(void *), void *argument) {
    deferred = array_grow(deferred, &deferred_capacity, deferred_count + 1, sizeof *deferred);
    deferred[deferred_count++] = (struct deferred){undo, argument};
}

void *keep(void *memory) {
    defer(free, memory);
    return memory;
}

#define FILE_CALL(function, ...) finished(&request, function(NULL, &request, __VA_ARGS__, NULL))

static int finished(uv_fs_t *request, int result) {
    uv_fs_req_cleanup(request);
    return result;
}

// Whatever cannot be unlinked is a folder, and goes once all that it holds has gone.
static void remove_tree(void *root) {
    uv_fs_t request;
    struct names paths = {0};
    names_add(&paths, string_copy(root));
    for (size_t i = 0; i < paths.count; i++) {
        struct names names = {0};
        if (FILE_CALL(uv_fs_unlink, paths.items[i]) != 0)
            folder_list(paths.items[i], &names);
        for (size_t j = 0; j < names.count; j++)
            names_add(&paths, path_join(paths.items[i], names.items[j]));
        names_destroy(&names);
    }
    for (size_t i = paths.count; i-- > 0;)
        FILE_CALL(uv_fs_rmdir, paths.items[i]);
    names_destroy(&paths);
}

// Windows will not remove the working folder.
static void step_outside(void *unused) {
    uv_chdir("..");
}

int enter_scratch(void **state) {
    static const char *const inherited[] = {"DISPLAY", "WAYLAND_DISPLAY", "WINEPREFIX",
                                            "XDG_CONFIG_HOME", "XDG_DATA_HOME"};
    char *scratch = keep(folder_create_temporary("pokerhud-test"));
    if (!scratch)
        return -1;
    defer(remove_tree, scratch);
    for (size_t i = 0; i < COUNT_OF(inherited); i++)
        uv_os_unsetenv(inherited[i]);
    uv_os_setenv("HOME", scratch);
    // Windows' own folders are put where the other systems have them.
    uv_os_setenv("USERPROFILE", scratch);
    uv_os_setenv("APPDATA", text("%s/.config", scratch));
    uv_os_setenv("LOCALAPPDATA", text("%s/.local/share", scratch));
    defer(step_outside, NULL);
    return uv_chdir(scratch);
}

int leave_scratch(void **state) {
    while (deferred_count) {
        struct deferred last = deferred[--deferred_count];
        last.undo(last.argument);
    }
    return 0;
}

const char *text(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *out = allocate(size, 1);
    va_start(arguments, format);
    vsnprintf(out, size, format, arguments);
    va_end(arguments);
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

void write_zip(const char *path, const char *const *pairs) {
    zip_t *archive = zip_open(path, ZIP_CREATE, NULL);
    for (; *pairs; pairs += 2)
        require(zip_file_add(archive, pairs[0],
                             zip_source_buffer(archive, pairs[1], strlen(pairs[1]), 0), 0) >= 0);
    require(zip_close(archive) == 0);
}

void set_file_age(const char *path, int seconds) {
    uv_fs_t request;
    double then = (double)(time(NULL) - seconds);
    require(FILE_CALL(uv_fs_utime, path, then, then) == 0);
}

void move_file(const char *from, const char *to) {
    uv_fs_t request;
    require(FILE_CALL(uv_fs_rename, from, to) == 0);
}

void link_file(const char *existing, const char *name) {
    uv_fs_t request;
    require(FILE_CALL(uv_fs_link, existing, name) == 0);
}
