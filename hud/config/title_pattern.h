// A window's title as a run of characters, and the patterns of titles.ini that are tried on it.
#pragma once

#include "core/base/buffer.h"
#include "core/base/error.h"

enum { LONGEST_TITLE = 512, NO_TABLE_NUMBER = -1 };

// With one kind of space, dash and apostrophe, and no invisible marks.
struct title {
    int length;
    int32_t chars[LONGEST_TITLE];
};

struct title_part {
    int start, end;
};

struct title_match {
    struct title_part part;
    struct title_part player; // what {player} stood for
    int table;                // what {table} stood for, or NO_TABLE_NUMBER
    bool open[LONGEST_TITLE]; // the characters that the pattern left open: under a * or a {word}
};

void title_read(struct title *title, struct span text);
void title_write(const struct title *title, struct title_part part, struct buffer *out);

// These allow any index. Outside the title there is the character 0.
int32_t title_char(const struct title *title, int at);
bool title_has_letter(const struct title *title, int at);
bool title_has_digit(const struct title *title, int at);

static inline bool title_has_letter_or_digit(const struct title *title, int at) {
    return title_has_letter(title, at) || title_has_digit(title, at);
}

// Whether `at` is within a word or a number. Scripts without spaces have a word at every character.
bool title_is_mid_word(const struct title *title, int at);

// Each gives where such a thing ends if one starts at `at`, and otherwise `at`.
int title_word_end(const struct title *title, int at);
int title_digits_end(const struct title *title, int at);
int title_number_end(const struct title *title, int at);
int title_stakes_end(const struct title *title, int at);
int title_gap_end(const struct title *title, int at);

// A short number that is no part of a time, an amount or the blinds; or NO_TABLE_NUMBER.
int title_bare_number(const struct title *title, int at);

// Fails for a pattern with a placeholder that is not known.
bool title_pattern_check(const char *pattern, struct error *error);

// `name` is what {name} or {id} must stand for. With NULL they stand for any name and any id.
bool title_has_shape(const struct title *title, const char *pattern, const struct title_part *name,
                     struct title_match *match);

// These look for whole words: the first starting at `at`, and the second from there on.
bool title_has_phrase_at(const struct title *title, int at, const char *pattern,
                         const struct title_part *name, struct title_match *match);
bool title_find_phrase(const struct title *title, int at, const char *pattern,
                       const struct title_part *name, struct title_match *match);
