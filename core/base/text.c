#include "core/base/text.h"

#include <utf8proc.h>

// The length of the well-formed character that starts `text`, or 0.
static size_t decode(struct span text, int32_t *character) {
    utf8proc_ssize_t length =
        utf8proc_iterate((const uint8_t *)text.data, (utf8proc_ssize_t)text.size, character);
    return (size_t)MAX(length, 0);
}

uint32_t utf8_take(struct span *text) {
    assert(text->size > 0);
    int32_t character;
    size_t length = decode(*text, &character);
    *text = span_from(*text, MAX(length, 1));
    return length ? (uint32_t)character : REPLACEMENT_CHARACTER;
}

// Nearly all of a hand history is ASCII, so that is passed eight bytes at a time.
static struct span skip_ascii(struct span text) {
    for (uint64_t word; text.size > sizeof word; text = span_from(text, sizeof word)) {
        memcpy(&word, text.data, sizeof word);
        if (word & 0x8080808080808080)
            break;
    }
    return text;
}

bool utf8_is_valid(struct span text) {
    while (text.size) {
        text = skip_ascii(text);
        size_t length = decode(text, &(int32_t){0});
        if (length == 0)
            return false;
        text = span_from(text, length);
    }
    return true;
}

void utf8_add(struct buffer *out, uint32_t character) {
    out->size +=
        (size_t)utf8proc_encode_char((int32_t)character, (uint8_t *)buffer_reserve(out, 4));
}

struct span utf8_or_windows_1252(struct span text, struct buffer *converted) {
    if (utf8_is_valid(text))
        return text;
    convert_to_utf8(text, ENCODING_BYTES, converted);
    return buffer_span(converted);
}

enum encoding encoding_of(struct span start_of_file) {
    if (span_starts(start_of_file, "\xFF\xFE"))
        return ENCODING_UTF16_LE;
    if (span_starts(start_of_file, "\xFE\xFF"))
        return ENCODING_UTF16_BE;
    const char *b = start_of_file.data;
    if (start_of_file.size < 4 || !b[0] != !b[2] || !b[1] != !b[3] || !b[0] == !b[1])
        return ENCODING_BYTES;
    return b[0] ? ENCODING_UTF16_LE : ENCODING_UTF16_BE;
}

void utf16_convert(struct buffer *text, enum encoding encoding) {
    if (encoding == ENCODING_BYTES)
        return;
    struct span whole = span_first(buffer_span(text), text->size / 2 * 2);
    size_t last_high_byte = whole.size - (encoding == ENCODING_UTF16_LE ? 1 : 2);
    if (whole.size && (whole.data[last_high_byte] & 0xFC) == 0xD8) // half of a pair
        whole.size -= 2;
    struct buffer out = {0};
    convert_to_utf8(whole, encoding, &out);
    buffer_destroy(text);
    *text = out;
}

size_t utf16_size_of(struct span utf8) {
    size_t size = 0;
    for (size_t i = 0; i < utf8.size; i++) {
        uint8_t byte = (uint8_t)utf8.data[i];
        size += byte >= 0xF0 ? 4 : (byte & 0xC0) == 0x80 ? 0 : 2;
    }
    return size;
}

static bool is_printable(uint32_t c) {
    bool control = c < 0x20 || (c >= 0x7F && c < 0xA0);
    bool directional = c == 0x061C || c == 0x200E || c == 0x200F || (c >= 0x2028 && c <= 0x202E) ||
                       (c >= 0x2066 && c <= 0x2069);
    return !control && !directional;
}

void utf8_add_printable(struct buffer *out, struct span text) {
    while (text.size) {
        uint32_t character = utf8_take(&text);
        utf8_add(out, is_printable(character) ? character : REPLACEMENT_CHARACTER);
    }
}

int utf8_columns(struct span text) {
    int columns = 0;
    while (text.size)
        columns += utf8proc_charwidth((int32_t)utf8_take(&text));
    return columns;
}

const char *path_name(const char *path) {
    const char *name = path;
    for (const char *slash; (slash = strpbrk(name, path_separators));)
        name = slash + 1;
    return name;
}

char *path_with_slashes(char *path) {
    for (char *next = path; next && (next = strpbrk(next, path_separators));)
        *next++ = '/';
    return path;
}

void add_with_plain_spaces(struct buffer *out, struct span text) {
    for (size_t at; (at = span_find(text, NO_BREAK_SPACE)) != SPAN_NONE;) {
        buffer_add(out, span_first(text, at));
        buffer_add(out, span_of(" "));
        text = span_from(text, at + strlen(NO_BREAK_SPACE));
    }
    buffer_add(out, text);
}
