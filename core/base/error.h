// A failure, in words that a player can act on. Functions that can fail return false and fill one.
#pragma once

#include <stdbool.h>

#include "core/base/util.h"

struct error {
    char message[768];
    int line; // of the text being read, from 1; 0 when no one line is at fault
};

void error_set(struct error *error, int line, const char *format, ...) PRINTF_LIKE(3, 4);

// Both are false, so that a function can end with `return fail_with(error, ...)`.
#define fail_at(error, line, ...) (error_set(error, line, __VA_ARGS__), false)
#define fail_with(error, ...) fail_at(error, 0, __VA_ARGS__)
