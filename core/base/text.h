// Encodings. Inside the program all text is UTF-8, whatever the file held.
#pragma once

#include "core/base/buffer.h"

#define UTF8_BOM "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"

enum { REPLACEMENT_CHARACTER = 0xFFFD };

// Consumes one character from text that is not empty. A stray byte gives REPLACEMENT_CHARACTER.
uint32_t utf8_take(struct span *text);

bool utf8_is_valid(struct span text);
void utf8_add(struct buffer *out, uint32_t character);

// The text itself if it is UTF-8, or else read as Windows-1252 into `converted`, which is empty.
struct span utf8_or_windows_1252(struct span text, struct buffer *converted);

// Adds valid UTF-8 in which no character can steer a terminal or reorder the text around it.
void utf8_add_printable(struct buffer *out, struct span text);

// The part of a path after its last folder.
const char *path_name(const char *path);

// How many terminal columns the text takes.
int utf8_columns(struct span text);
