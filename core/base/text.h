// Encodings. Inside the program all text is UTF-8, whatever the file held.
#pragma once

#include "core/base/convert.h"

#define UTF8_BOM "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"

// A web page or an e-mail may have turned spaces into no-break ones.
void add_with_plain_spaces(struct buffer *out, struct span text);

enum { REPLACEMENT_CHARACTER = 0xFFFD };

// Consumes one character from text that is not empty. A stray byte gives REPLACEMENT_CHARACTER.
uint32_t utf8_take(struct span *text);

// As span_trim(), and without byte-order marks at either end.
static inline struct span utf8_trim(struct span text) {
    text = span_trim(text);
    while (text.size && text.data[0] == UTF8_BOM[0] && span_take(&text, UTF8_BOM))
        text = span_trim(text);
    while (text.size && text.data[text.size - 1] == UTF8_BOM[2] && span_ends(text, UTF8_BOM))
        text = span_trim(span_first(text, text.size - strlen(UTF8_BOM)));
    return text;
}

bool utf8_is_valid(struct span text);
void utf8_add(struct buffer *out, uint32_t character);

// The text itself if it is UTF-8, or else read as Windows-1252 into `converted`, which is empty.
struct span utf8_or_windows_1252(struct span text, struct buffer *converted);

// By a byte-order mark, or else by the NULs that ASCII letters have in UTF-16.
enum encoding encoding_of(struct span start_of_file);

// Makes UTF-16 into UTF-8, less any character that is cut short at the end. Bytes stay as they are.
void utf16_convert(struct buffer *text, enum encoding encoding);

// How many bytes of UTF-16 some converted text came from.
size_t utf16_size_of(struct span utf8);

// Adds valid UTF-8 in which no character can steer a terminal or reorder the text around it.
void utf8_add_printable(struct buffer *out, struct span text);

// What may end a folder's name on this system. The paths that we make have '/' on every one.
extern const char path_separators[];

// The part of a path after its last folder.
const char *path_name(const char *path);

// Turns the system's other separators, in place, and returns `path`, which may be NULL.
char *path_with_slashes(char *path);

// How many terminal columns the text takes.
int utf8_columns(struct span text);
