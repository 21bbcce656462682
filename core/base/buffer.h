// Bytes that grow, and the variable-length integers that stored blobs are made of.
// A zeroed buffer is empty and ready for use.
#pragma once

#include "core/base/span.h"
#include "core/base/util.h"

struct buffer {
    char *data;
    size_t size;
    size_t capacity;
};

void buffer_destroy(struct buffer *buffer);

// Returns where `count` more bytes may be written. The caller adds to `size` what it wrote.
char *buffer_reserve(struct buffer *buffer, size_t count);

void buffer_add(struct buffer *buffer, struct span bytes);
void buffer_add_byte(struct buffer *buffer, unsigned byte);
void buffer_printf(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

static inline struct span buffer_span(const struct buffer *buffer) {
    return (struct span){buffer->data ? buffer->data : "", buffer->size};
}

// The contents with a NUL after them, good until the buffer next changes.
const char *buffer_string(struct buffer *buffer);

void buffer_add_varint(struct buffer *buffer, uint64_t number);
void buffer_add_signed_varint(struct buffer *buffer, int64_t number);
bool span_take_varint(struct span *bytes, uint64_t *number);
bool span_take_signed_varint(struct span *bytes, int64_t *number);
