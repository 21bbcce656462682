#include "tail/encodings.h"

enum { TELLING_PAIRS = 12 };

static bool is_plain_ascii(char byte) {
    return (byte >= ' ' && byte <= '~') || byte == '\r' || byte == '\n';
}

static bool starts_as_utf16(struct span bytes) {
    for (int pair = 0; pair < TELLING_PAIRS; pair++, bytes = span_from(bytes, 2))
        if (bytes.size < 2 || !is_plain_ascii(bytes.data[0]) || bytes.data[1])
            return false;
    return true;
}

static size_t run_of_bytes(struct span bytes, enum encoding *next) {
    for (struct span rest = bytes; rest.size;) {
        struct span before = span_take_until(&rest, '\0');
        size_t letter = (size_t)(before.data - bytes.data) + before.size - 1;
        if (before.size == 0 || !starts_as_utf16(span_from(bytes, letter)))
            continue;
        before = span_first(bytes, letter);
        bool big_endian = before.size >= 3 && memcmp(bytes.data + letter - 3, "\xFE\xFF", 3) == 0;
        *next = big_endian ? ENCODING_UTF16_BE : ENCODING_UTF16_LE;
        return letter - (big_endian ? 3 : span_ends(before, "\xFF\xFE") ? 2 : 0);
    }
    return bytes.size;
}

// Other text taken for UTF-16 has two letters in each character, or a byte-order mark backwards.
static size_t run_of_utf16(struct span bytes, enum encoding encoding, enum encoding *next) {
    bool big_endian = encoding == ENCODING_UTF16_BE;
    size_t end_of_latin = 0, pairs = 0;
    for (size_t at = 0; at + 2 <= bytes.size; at += 2) {
        char high = bytes.data[at + !big_endian], low = bytes.data[at + big_endian];
        if (high == '\xFF' && low == '\xFE') {
            *next = big_endian ? ENCODING_UTF16_LE : ENCODING_UTF16_BE;
            return at;
        }
        end_of_latin = high ? end_of_latin : at + 2;
        pairs = is_plain_ascii(high) && is_plain_ascii(low) ? pairs + 1 : 0;
        if (pairs == TELLING_PAIRS) {
            *next = ENCODING_BYTES;
            return end_of_latin;
        }
    }
    return bytes.size;
}

size_t encoding_run(struct span bytes, enum encoding encoding, enum encoding *next) {
    return encoding == ENCODING_BYTES ? run_of_bytes(bytes, next)
                                      : run_of_utf16(bytes, encoding, next);
}
