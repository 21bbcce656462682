// Allocation that cannot fail, and the few macros that every file wants.
#pragma once

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

// libuv brings in system headers that may have their own.
#undef MIN
#undef MAX
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// PRINTF_DIALECT is the build's: to MinGW, plain "printf" means a library with no %zu.
#define PRINTF_LIKE(format_at, arguments_at)                                                       \
    __attribute__((format(PRINTF_DIALECT, format_at, arguments_at)))

// These end the program when memory runs out. That loses nothing: a hand and its file's cursor are
// stored together, so the next run resumes where this one stopped.
_Noreturn void out_of_memory(void);
void *allocate(size_t count, size_t size); // zeroed
void *reallocate(void *memory, size_t count, size_t size);
char *string_copy(const char *text);
char *string_format(const char *format, ...) PRINTF_LIKE(1, 2);

// Returns `items` with room for at least `needed` of them.
void *array_grow(void *items, size_t *capacity, size_t needed, size_t item_size);

// To the system, after a job that needed much.
void return_freed_memory(void);

// MinGW's isnan() fails -Wconversion.
static inline bool is_nan(double value) {
    return __builtin_isnan(value);
}
