#include "core/base/span.h"

#include <assert.h>

struct span span_take_digits(struct span *text) {
    size_t count = 0;
    while (count < text->size && is_digit(text->data[count]))
        count++;
    struct span digits = span_first(*text, count);
    *text = span_from(*text, count);
    return digits;
}

bool span_take_int(struct span *text, int *number) {
    struct span rest = *text;
    struct span digits = span_take_digits(&rest);
    if (digits.size == 0 || digits.size > 9)
        return false;
    *number = 0;
    for (size_t i = 0; i < digits.size; i++)
        *number = *number * 10 + (digits.data[i] - '0');
    *text = rest;
    return true;
}

bool span_to_int(struct span text, int lowest, int highest, int *number) {
    return span_take_int(&text, number) && text.size == 0 && *number >= lowest &&
           *number <= highest;
}

struct span span_take_until(struct span *text, char separator) {
    const char *found = text->size ? memchr(text->data, separator, text->size) : NULL;
    struct span taken = found ? span_first(*text, (size_t)(found - text->data)) : *text;
    *text = span_from(*text, taken.size + (found ? 1 : 0));
    return taken;
}

// Searched a window at a time, so that text with no LF is not scanned to its end for every line.
static size_t find_line_end(struct span text) {
    enum { WINDOW = 256 };
    for (size_t at = 0; at < text.size; at += WINDOW) {
        struct span window = span_first(span_from(text, at), WINDOW);
        const char *feed = memchr(window.data, '\n', window.size);
        const char *end =
            memchr(window.data, '\r', feed ? (size_t)(feed - window.data) : window.size);
        if (end || feed)
            return (size_t)((end ? end : feed) - text.data);
    }
    return text.size;
}

struct span span_take_line(struct span *text) {
    struct span line = span_first(*text, find_line_end(*text));
    *text = span_from(*text, line.size);
    // The third is a CRLF that was converted to CRLF once more.
    (void)(span_take(text, "\n") || span_take(text, "\r\n") || span_take(text, "\r\r\n") ||
           span_take(text, "\r"));
    return line;
}

size_t span_find(struct span text, const char *needle) {
    size_t length = strlen(needle);
    for (size_t at = 0; at + length <= text.size; at++) {
        const char *first = memchr(text.data + at, needle[0], text.size - length - at + 1);
        if (!first)
            break;
        at = (size_t)(first - text.data);
        if (memcmp(first, needle, length) == 0)
            return at;
    }
    return SPAN_NONE;
}

size_t span_find_last(struct span text, const char *needle) {
    for (size_t at = text.size; at-- > 0;)
        if (text.data[at] == needle[0] && span_starts(span_from(text, at), needle))
            return at;
    return SPAN_NONE;
}

static int lower(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

bool span_starts_any_case(struct span text, const char *prefix) {
    for (size_t i = 0; prefix[i]; i++)
        if (i == text.size || lower(text.data[i]) != lower(prefix[i]))
            return false;
    return true;
}

static size_t find_with_first(struct span text, const char *needle, int first, size_t before) {
    for (size_t at = 0; at < before; at++) {
        const char *found = memchr(text.data + at, first, before - at);
        if (!found)
            break;
        at = (size_t)(found - text.data);
        if (span_starts_any_case(span_from(text, at), needle))
            return at;
    }
    return SPAN_NONE;
}

size_t span_find_any_case(struct span text, const char *needle) {
    int small = lower(needle[0]);
    size_t at = find_with_first(text, needle, small, text.size);
    if (small < 'a' || small > 'z')
        return at;
    size_t capital =
        find_with_first(text, needle, small - 'a' + 'A', at < text.size ? at : text.size);
    return capital < at ? capital : at;
}

bool span_has_one_of(struct span text, const char *const *words) {
    for (; *words; words++)
        if (span_has_any_case(text, *words))
            return true;
    return false;
}

bool span_is_number(struct span text) {
    return span_take_digits(&text).size > 0 && text.size == 0;
}

bool span_skip_past(struct span *text, const char *needle) {
    size_t at = span_find(*text, needle);
    if (at == SPAN_NONE)
        return false;
    *text = span_from(*text, at + strlen(needle));
    return true;
}

size_t span_count(struct span text, char byte) {
    enum { CHUNK = 64 }; // a loop of fixed length is vectorised
    size_t count = 0;
    for (; text.size >= CHUNK; text = span_from(text, CHUNK)) {
        uint8_t in_chunk = 0;
        for (size_t i = 0; i < CHUNK; i++)
            in_chunk = (uint8_t)(in_chunk + (text.data[i] == byte));
        count += in_chunk;
    }
    for (size_t i = 0; i < text.size; i++)
        count += text.data[i] == byte;
    return count;
}

size_t span_count_lines(struct span text) {
    size_t feeds = span_count(text, '\n');
    return feeds ? feeds : span_count(text, '\r');
}

void span_copy(struct span text, char *out, size_t capacity) {
    assert(capacity > 0);
    size_t size = text.size;
    if (size >= capacity) {
        size = capacity - 1;
        while (size > 0 && (text.data[size] & 0xC0) == 0x80)
            size--;
    }
    if (size)
        memcpy(out, text.data, size);
    out[size] = '\0';
}
