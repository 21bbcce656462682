#include "core/base/text.h"

// The length of the well-formed character that starts `text`, or 0.
static size_t decode(struct span text, uint32_t *character) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    uint8_t lead = (uint8_t)text.data[0];
    *character = lead;
    if (lead < 0x80)
        return 1;

    size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC0 || lead > 0xF4 || length > text.size)
        return 0;
    *character = lead & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((text.data[i] & 0xC0) != 0x80)
            return 0;
        *character = *character << 6 | (uint32_t)(text.data[i] & 0x3F);
    }
    bool surrogate = *character >= 0xD800 && *character <= 0xDFFF;
    return *character < smallest[length] || *character > 0x10FFFF || surrogate ? 0 : length;
}

uint32_t utf8_take(struct span *text) {
    uint32_t character;
    size_t length = decode(*text, &character);
    *text = span_from(*text, MAX(length, 1));
    return length ? character : REPLACEMENT_CHARACTER;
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
        uint32_t character;
        size_t length = decode(text, &character);
        if (length == 0)
            return false;
        text = span_from(text, length);
    }
    return true;
}

void utf8_add(struct buffer *out, uint32_t character) {
    static const unsigned leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    int trailing = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    buffer_add_byte(out, leads[trailing] | character >> (6 * trailing));
    while (trailing-- > 0)
        buffer_add_byte(out, 0x80 | (character >> (6 * trailing) & 0x3F));
}

struct span utf8_or_windows_1252(struct span text, struct buffer *converted) {
    if (utf8_is_valid(text))
        return text;
    // The code page is Latin-1 but for these 32 bytes.
    static const uint16_t from_0x80[32] = {
        0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178,
    };
    for (size_t i = 0; i < text.size; i++) {
        uint8_t byte = (uint8_t)text.data[i];
        utf8_add(converted, byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte);
    }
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

static uint32_t take_unit(struct span *text, enum encoding encoding) {
    uint32_t first = (uint8_t)text->data[0], second = (uint8_t)text->data[1];
    *text = span_from(*text, 2);
    return encoding == ENCODING_UTF16_LE ? second << 8 | first : first << 8 | second;
}

void utf16_convert(struct buffer *text, enum encoding encoding) {
    if (encoding == ENCODING_BYTES)
        return;
    struct buffer out = {0};
    buffer_reserve(&out, text->size / 2);
    for (struct span rest = buffer_span(text); rest.size >= 2;) {
        uint32_t character = take_unit(&rest, encoding);
        if (character >> 10 == 0xD800 >> 10) {
            if (rest.size < 2)
                break;
            struct span after = rest;
            uint32_t low = take_unit(&after, encoding);
            if (low >> 10 == 0xDC00 >> 10) {
                character = 0x10000 + ((character & 0x3FF) << 10 | (low & 0x3FF));
                rest = after;
            }
        }
        utf8_add(&out, character >> 11 == 0xD800 >> 11 ? REPLACEMENT_CHARACTER : character);
    }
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

static int columns_of(uint32_t c) {
    if (c >= 0x0300 && c <= 0x036F)
        return 0;
    bool wide = (c >= 0x2E80 && c <= 0xA4CF) || (c >= 0xAC00 && c <= 0xD7A3) ||
                (c >= 0xFF00 && c <= 0xFF60) || (c >= 0x1F300 && c <= 0x3FFFD);
    return wide ? 2 : 1;
}

int utf8_columns(struct span text) {
    int columns = 0;
    while (text.size)
        columns += columns_of(utf8_take(&text));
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
