// A borrowed run of bytes. Readers scan with these, so that reading a hand copies nothing.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

struct span {
    const char *data;
    size_t size;
};

#define SPAN_NONE SIZE_MAX

// The two arguments of a "%.*s".
#define SPAN_ARGS(span) (int)(span).size, (span).data

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline struct span span_of(const char *text) {
    return (struct span){text, strlen(text)};
}

static inline struct span span_first(struct span text, size_t count) {
    return (struct span){text.data, count < text.size ? count : text.size};
}

static inline struct span span_from(struct span text, size_t offset) {
    return (struct span){text.data + offset, text.size - offset};
}

static inline bool span_equals(struct span a, struct span b) {
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

static inline bool span_is(struct span text, const char *other) {
    return span_equals(text, span_of(other));
}

// Written so that a literal is compared in place, with no call.
static inline bool span_starts(struct span text, const char *prefix) {
    size_t size = strlen(prefix);
    return size <= text.size && (size == 0 || memcmp(text.data, prefix, size) == 0);
}

static inline bool span_ends(struct span text, const char *suffix) {
    size_t size = strlen(suffix);
    return size <= text.size && span_is(span_from(text, text.size - size), suffix);
}

// Each span_take* consumes what it names from the front of `text`, or leaves `text` as it was.
static inline bool span_take_span(struct span *text, struct span prefix) {
    if (!span_equals(span_first(*text, prefix.size), prefix))
        return false;
    *text = span_from(*text, prefix.size);
    return true;
}

static inline bool span_take(struct span *text, const char *prefix) {
    return span_take_span(text, span_of(prefix));
}

struct span span_take_digits(struct span *text);
bool span_take_int(struct span *text, int *number);

// The whole text as a number from `lowest` to `highest`.
bool span_to_int(struct span text, int lowest, int highest, int *number);

// Up to the next `separator` or the end. The separator is consumed and not returned.
struct span span_take_until(struct span *text, char separator);

// Up to the next LF, CRLF or lone CR, or the end. The line's end is consumed and not returned.
struct span span_take_line(struct span *text);

// Offsets of `needle`, or SPAN_NONE.
size_t span_find(struct span text, const char *needle);
size_t span_find_last(struct span text, const char *needle);
size_t span_find_any_case(struct span text, const char *needle);

static inline bool span_has(struct span text, const char *needle) {
    return span_find(text, needle) != SPAN_NONE;
}

static inline bool span_has_any_case(struct span text, const char *needle) {
    return span_find_any_case(text, needle) != SPAN_NONE;
}

// Whether the text has any of the words, whose list ends in NULL, in any case.
bool span_has_one_of(struct span text, const char *const *words);
#define span_mentions(text, ...) span_has_one_of(text, (const char *const[]){__VA_ARGS__, NULL})

bool span_is_number(struct span text);

bool span_starts_any_case(struct span text, const char *prefix);

static inline bool span_is_any_case(struct span text, const char *other) {
    return text.size == strlen(other) && span_starts_any_case(text, other);
}

// Consumes everything up to and including the first `needle`.
bool span_skip_past(struct span *text, const char *needle);

static inline bool is_blank_or_line_end(char c) {
    return (unsigned char)c <= ' ' &&
           (c == ' ' || c == '\t' || c == '\r' || c == '\n' || c == '\0');
}

// Without the blanks, line ends and NUL padding at either end.
static inline struct span span_trim(struct span text) {
    while (text.size && is_blank_or_line_end(text.data[0]))
        text = span_from(text, 1);
    while (text.size && is_blank_or_line_end(text.data[text.size - 1]))
        text.size--;
    return text;
}

size_t span_count(struct span text, char byte);
size_t span_count_lines(struct span text); // that have ended

// As a C string. What does not fit is cut between UTF-8 characters.
void span_copy(struct span text, char *out, size_t capacity);
