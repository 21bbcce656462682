// What an expression can ask of a hand or a decision. The parser, the evaluator and the manual all
// read this one table.
#pragma once

#include "core/query/rows.h"

enum { MOST_WORDS = 32, MOST_FIELDS = 64 };

struct field_type {
    const char *name; // "a position"
    enum {
        TYPE_TRUTH,
        TYPE_COUNT,
        TYPE_NUMBER, // the only one that does not fit a byte
        TYPE_WORD,
        TYPE_CARDS,
    } kind;
    const char *(*word)(int value); // NULL for a value that has none
    int ordered_below;              // the values that < and > apply to
};

// Where in a hand a decision can be: a bit for each street before any bet, and one for after.
typedef uint8_t moments;

enum { EVERY_MOMENT = 0xFF, BEFORE_A_BET = 0x55, AFTER_A_BET = 0xAA, AFTER_THE_FLOP = 0xFC };

static inline moments moments_of_street(int street) {
    return (moments)(3 << 2 * street);
}

struct field {
    const char *name;
    const struct field_type *type;
    bool of_decision;

    // It is the byte at that offset, unless there is a function. That gives NAN for the unknown.
    size_t offset;
    double (*compute)(const struct played_hand *hand, const struct decision *decision);

    const char *about; // NULL for one that only the parser knows of
    moments never_known;
};

// Ends in a zeroed one.
extern const struct field fields[];

const struct field *field_find(struct span name);

// Each fills in the value for every row. As a byte, the unknown is UNKNOWN.
void field_read_bytes(const struct field *field, const struct rows *rows, uint8_t *values);
void field_read_numbers(const struct field *field, const struct rows *rows, double *values);
