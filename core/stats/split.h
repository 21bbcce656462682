// Part of a statistic's opportunities, such as those in position, or on the button when short.
#pragma once

#include "core/stats/facts.h"

#define BIT(value) (1U << (value))

enum side { OUT_OF_POSITION, IN_POSITION };

// Of the effective stack in big blinds. 15 and 25 begin their brackets, and 40 ends its own.
enum bracket { BRACKET_UNDER_15, BRACKET_15_TO_25, BRACKET_25_TO_40, BRACKET_OVER_40 };

enum split_part {
    SPLIT_STREET,
    SPLIT_POSITION, // before the flop
    SPLIT_POT_TYPE, // after it
    SPLIT_SIDE,
    SPLIT_BRACKET,
    SPLIT_PARTS
};

// For each part, BIT() of the values wanted, or 0 for any. So a zeroed split is the total.
struct split {
    uint8_t part[SPLIT_PARTS];
};

// What one cell of a panel or a table shows.
struct stat_cell {
    const struct statistic *stat;
    struct split split;
};

struct stat_cell_name {
    char text[160];
};

static inline bool among(unsigned wanted, unsigned value) {
    return wanted == 0 || (wanted & BIT(value));
}

enum bracket bracket_of(money effective_stack, money big_blind);

// "btn", "ip", "srp", "under15". NULL past a part's last value.
const char *split_word(enum split_part part, int value);

// Whether a statistic's opportunities differ in that part.
bool stat_splits_by(const struct statistic *stat, enum split_part part);

// Reads an id and any split words, joined by dots: "three_bet.btn.ip". Words of one part add up, as
// in "rfi.co.btn".
bool stat_cell_parse(struct span text, struct stat_cell *cell, struct error *error);
struct stat_cell_name stat_cell_name(struct stat_cell cell);
