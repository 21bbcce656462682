#include "core/base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void buffer_destroy(struct buffer *buffer) {
    free(buffer->data);
    *buffer = (struct buffer){0};
}

char *buffer_reserve(struct buffer *buffer, size_t count) {
    if (!buffer->data || buffer->size + count > buffer->capacity)
        buffer->data = grow(buffer->data, &buffer->capacity, buffer->size + count, 1);
    return buffer->data + buffer->size;
}

void buffer_add(struct buffer *buffer, struct span bytes) {
    if (bytes.size == 0)
        return;
    memcpy(buffer_reserve(buffer, bytes.size), bytes.data, bytes.size);
    buffer->size += bytes.size;
}

void buffer_add_byte(struct buffer *buffer, unsigned byte) {
    *buffer_reserve(buffer, 1) = (char)byte;
    buffer->size++;
}

void buffer_printf(struct buffer *buffer, const char *format, ...) {
    for (size_t room = 256;;) {
        va_list arguments;
        va_start(arguments, format);
        int length = vsnprintf(buffer_reserve(buffer, room), room, format, arguments);
        va_end(arguments);
        if (length < 0)
            return;
        if ((size_t)length < room) {
            buffer->size += (size_t)length;
            return;
        }
        room = (size_t)length + 1;
    }
}

const char *buffer_string(struct buffer *buffer) {
    *buffer_reserve(buffer, 1) = '\0';
    return buffer->data;
}

// Seven bits a byte, lowest first; a set top bit means that more follow.
void buffer_add_varint(struct buffer *buffer, uint64_t number) {
    for (; number >= 0x80; number >>= 7)
        buffer_add_byte(buffer, (unsigned)(number & 0x7F) | 0x80);
    buffer_add_byte(buffer, (unsigned)number);
}

bool span_take_varint(struct span *bytes, uint64_t *number) {
    *number = 0;
    for (size_t i = 0; i < bytes->size && i < 10; i++) {
        uint8_t byte = (uint8_t)bytes->data[i];
        *number |= (uint64_t)(byte & 0x7F) << (7 * i);
        if (byte < 0x80) {
            *bytes = span_from(*bytes, i + 1);
            return true;
        }
    }
    return false;
}

// The sign goes in the lowest bit, so that small losses stay short.
void buffer_add_signed_varint(struct buffer *buffer, int64_t number) {
    uint64_t doubled = (uint64_t)number << 1;
    buffer_add_varint(buffer, number < 0 ? ~doubled : doubled);
}

bool span_take_signed_varint(struct span *bytes, int64_t *number) {
    uint64_t folded;
    if (!span_take_varint(bytes, &folded))
        return false;
    *number = (int64_t)(folded & 1 ? ~(folded >> 1) : folded >> 1);
    return true;
}
