#include "hud/base/log.h"

#include <stdlib.h>
#include <time.h>
#include <uv.h>

#include "hud/base/paths.h"
#include "tail/files.h"

// At this size the file is set aside, in place of the one before it.
enum { LARGEST_LOG = 256 << 10 };

static const char *const level_names[] = {"debug", "info", "warning"};

static struct {
    bool verbose;
    bool keeping;
    uv_mutex_t lock;
    struct buffer unsaved;
} journal;

void log_set_verbose(void) {
    journal.verbose = true;
}

void log_start_keeping(void) {
    if (uv_mutex_init(&journal.lock) != 0)
        out_of_memory();
    journal.keeping = true;
}

const char *log_line_start(void) {
    return uv_guess_handle(fileno(stderr)) == UV_TTY ? "\r\033[K" : "";
}

static void keep(enum log_level level, const char *message) {
    char when[32];
    struct tm parts;
    strftime(when, sizeof when, "%Y-%m-%d %H:%M:%S", localtime_r(&(time_t){time(NULL)}, &parts));
    uv_mutex_lock(&journal.lock);
    if (journal.unsaved.size < LARGEST_LOG)
        buffer_printf(&journal.unsaved, "%s %s %s\n", level_names[level], when, message);
    uv_mutex_unlock(&journal.lock);
}

void log_write(enum log_level level, const char *format, va_list arguments) {
    char raw[8192];
    vsnprintf(raw, sizeof raw, format, arguments);
    struct buffer message = {0}, line = {0};
    utf8_add_printable(&message, span_of(raw));
    if (journal.keeping)
        keep(level, buffer_string(&message));
    if (level > LOG_DEBUG || journal.verbose) {
        buffer_printf(&line, "%spokerhud: %s%s\n", log_line_start(),
                      level == LOG_DEBUG ? "debug: " : "", buffer_string(&message));
        fputs(buffer_string(&line), stderr); // MinGW's fprintf() would write a byte at a time
        fflush(stderr);                      // Windows buffers it, unless it is a terminal
    }
    buffer_destroy(&message);
    buffer_destroy(&line);
}

void log_debug(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    log_write(LOG_DEBUG, format, arguments);
    va_end(arguments);
}

void log_warning(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    log_write(LOG_WARNING, format, arguments);
    va_end(arguments);
}

// A failure goes unsaid. Its cause, such as a full disk, is one that the database reports.
void log_save(const char *database) {
    uv_mutex_lock(&journal.lock);
    struct buffer lines = journal.unsaved;
    journal.unsaved = (struct buffer){0};
    uv_mutex_unlock(&journal.lock);
    if (lines.size == 0)
        return;
    char *path = file_beside_database(database, "log");
    char *older = file_beside_database(database, "log.old");
    struct file_info info;
    if (file_inspect(path, &info) == 0 && info.size >= LARGEST_LOG)
        file_move(path, older);
    file_append_privately(path, buffer_span(&lines));
    free(older);
    free(path);
    buffer_destroy(&lines);
}

void log_read_last(const char *database, enum log_level level, size_t count, struct buffer *out) {
    static const char *const endings[] = {"log.old", "log"};
    struct buffer text = {0}, lines = {0};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        char *path = file_beside_database(database, endings[i]);
        bool loaded = file_load(path, (size_t)4 * LARGEST_LOG, &text) == 0;
        for (struct span rest = buffer_span(&text); loaded && rest.size;) {
            struct span line = span_take_line(&rest);
            if (span_is(span_take_until(&line, ' '), level_names[level]))
                buffer_printf(&lines, "%.*s\n", SPAN_ARGS(line));
        }
        free(path);
    }
    struct span last = buffer_span(&lines);
    for (size_t left = span_count(last, '\n'); left > count; left--)
        span_take_line(&last);
    buffer_add(out, last);
    buffer_destroy(&text);
    buffer_destroy(&lines);
}
