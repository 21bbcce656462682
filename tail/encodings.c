#include "tail/encodings.h"

enum { TELLING_PAIRS = 12 };

static bool is_plain_ascii(char byte) {
    return (byte >= ' ' && byte <= '~') || byte == '\r' || byte == '\n';
}

// The high byte of a Latin or a Cyrillic letter, which no text in bytes has.
static bool is_high_byte(char byte) {
    return byte == 0x00 || byte == 0x04;
}

static bool starts_as_utf16(struct span bytes) {
    for (int pair = 0; pair < TELLING_PAIRS; pair++, bytes = span_from(bytes, 2))
        if (bytes.size < 2 || !is_plain_ascii(bytes.data[0]) || bytes.data[1])
            return false;
    return true;
}

// `letter` is a Latin letter's low byte, somewhere in the first line of the UTF-16.
static size_t start_of_utf16(struct span bytes, size_t letter, enum encoding *next) {
    while (letter >= 2 && is_high_byte(bytes.data[letter - 1]) && bytes.data[letter - 2] != '\0' &&
           !span_ends(span_first(bytes, letter - 1), "\xFE\xFF"))
        letter -= 2;
    bool big_endian = letter >= 1 && is_high_byte(bytes.data[letter - 1]);
    *next = big_endian ? ENCODING_UTF16_BE : ENCODING_UTF16_LE;
    struct span before = span_first(bytes, letter - big_endian);
    return before.size - (span_ends(before, big_endian ? "\xFE\xFF" : "\xFF\xFE") ? 2 : 0);
}

static size_t run_of_bytes(struct span bytes, enum encoding *next) {
    for (struct span rest = bytes; rest.size;) {
        struct span before = span_take_until(&rest, '\0');
        size_t end = (size_t)(before.data - bytes.data) + before.size;
        if (before.size && starts_as_utf16(span_from(bytes, end - 1)))
            return start_of_utf16(bytes, end - 1, next);
    }
    return bytes.size;
}

// Bytes taken for UTF-16 have two letters in each character, and the other byte order has the
// letter in the high byte.
static size_t run_of_utf16(struct span bytes, enum encoding encoding, enum encoding *next) {
    bool big_endian = encoding == ENCODING_UTF16_BE;
    size_t end_of_letters = 0, odd_pairs = 0;
    for (size_t at = 0; at + 2 <= bytes.size; at += 2) {
        char high = bytes.data[at + !big_endian], low = bytes.data[at + big_endian];
        bool currency_sign = high == 0x20 && (low & 0xE0) == 0xA0; // U+20A0 to U+20BF
        end_of_letters =
            is_high_byte(high) || (currency_sign && at == end_of_letters) ? at + 2 : end_of_letters;
        odd_pairs = is_plain_ascii(high) && (!low || is_plain_ascii(low)) ? odd_pairs + 1 : 0;
        if (odd_pairs == TELLING_PAIRS) {
            *next = low ? ENCODING_BYTES : big_endian ? ENCODING_UTF16_LE : ENCODING_UTF16_BE;
            return end_of_letters;
        }
    }
    return bytes.size;
}

size_t encoding_run(struct span bytes, enum encoding encoding, enum encoding *next) {
    return encoding == ENCODING_BYTES ? run_of_bytes(bytes, next)
                                      : run_of_utf16(bytes, encoding, next);
}
