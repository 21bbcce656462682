// What the program tells of itself, by level. Any thread may write, and whatever a name or a path
// holds, it cannot steer the terminal.
#pragma once

#include <stdarg.h>

#include "core/base/buffer.h"

enum log_level {
    LOG_DEBUG, // on standard error only with --verbose
    LOG_INFO,
    LOG_WARNING,
};

// Call these two before any other thread starts.
void log_set_verbose(void);
void log_start_keeping(void);

void log_write(enum log_level level, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
void log_debug(const char *format, ...) PRINTF_LIKE(1, 2);
void log_warning(const char *format, ...) PRINTF_LIKE(1, 2);

// Lines are kept in memory until this adds them to the log of a database, so that the thread that
// paints never waits for a file.
void log_save(const char *database);

// Adds the last lines of a level from the log of a database, whichever runs wrote them.
void log_read_last(const char *database, enum log_level level, size_t count, struct buffer *out);

// What a line on a terminal starts with, to clear any progress bar.
const char *log_line_start(void);
