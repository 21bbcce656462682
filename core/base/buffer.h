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
static inline char *buffer_reserve(struct buffer *buffer, size_t count) {
    if (!buffer->data || buffer->size + count > buffer->capacity)
        buffer->data = array_grow(buffer->data, &buffer->capacity, buffer->size + count, 1);
    return buffer->data + buffer->size;
}

static inline void buffer_add_byte(struct buffer *buffer, unsigned byte) {
    *buffer_reserve(buffer, 1) = (char)byte;
    buffer->size++;
}

void buffer_add(struct buffer *buffer, struct span bytes);
void buffer_printf(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

static inline struct span buffer_span(const struct buffer *buffer) {
    return (struct span){buffer->data ? buffer->data : "", buffer->size};
}

// The contents with a NUL after them, good until the buffer next changes.
const char *buffer_string(struct buffer *buffer);

enum { LONGEST_VARINT = 10 };

// Seven bits a byte, lowest first; a set top bit means that more follow.
static inline void buffer_add_varint(struct buffer *buffer, uint64_t number) {
    char *start = buffer_reserve(buffer, LONGEST_VARINT), *next = start;
    for (; number >= 0x80; number >>= 7)
        *next++ = (char)(number | 0x80);
    *next++ = (char)number;
    buffer->size += (size_t)(next - start);
}

static inline bool span_take_varint(struct span *bytes, uint64_t *number) {
    uint64_t sum = 0;
    for (size_t i = 0; i < bytes->size && i < LONGEST_VARINT; i++) {
        uint8_t byte = (uint8_t)bytes->data[i];
        sum |= (uint64_t)(byte & 0x7F) << (7 * i);
        if (byte < 0x80) {
            *number = sum;
            *bytes = span_from(*bytes, i + 1);
            return true;
        }
    }
    return false;
}

// The sign goes in the lowest bit, so that small losses stay short.
static inline void buffer_add_signed_varint(struct buffer *buffer, int64_t number) {
    uint64_t doubled = (uint64_t)number << 1;
    buffer_add_varint(buffer, number < 0 ? ~doubled : doubled);
}

static inline bool span_take_signed_varint(struct span *bytes, int64_t *number) {
    uint64_t folded;
    if (!span_take_varint(bytes, &folded))
        return false;
    *number = (int64_t)(folded & 1 ? ~(folded >> 1) : folded >> 1);
    return true;
}
