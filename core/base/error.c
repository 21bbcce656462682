#include "core/base/error.h"

#include <stdarg.h>
#include <stdio.h>

void error_set(struct error *error, int line, const char *format, ...) {
    // Written aside, so that a new message may quote the old one.
    struct error fresh = {.line = line};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    va_end(arguments);
    *error = fresh;
}
