#include "core/base/util.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

_Noreturn void out_of_memory(void) {
    fputs("pokerhud: out of memory, threads or file descriptors\n", stderr);
    _Exit(EXIT_FAILURE);
}

void *allocate(size_t count, size_t size) {
    void *memory = calloc(MAX(count, 1), size);
    if (!memory)
        out_of_memory();
    return memory;
}

void *reallocate(void *memory, size_t count, size_t size) {
    assert(size > 0);
    void *moved = count <= SIZE_MAX / size ? realloc(memory, MAX(count, 1) * size) : NULL;
    if (!moved)
        out_of_memory();
    return moved;
}

char *string_copy(const char *text) {
    return string_format("%s", text);
}

char *string_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0)
        out_of_memory();

    char *text = allocate((size_t)length + 1, 1);
    va_start(arguments, format);
    vsnprintf(text, (size_t)length + 1, format, arguments);
    va_end(arguments);
    return text;
}

void *array_grow(void *items, size_t *capacity, size_t needed, size_t item_size) {
    if (items && needed <= *capacity)
        return items;
    *capacity = MAX(needed, *capacity * 2);
    return reallocate(items, *capacity, item_size);
}
