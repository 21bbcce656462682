// Part of a statistic's opportunities, such as those in position, or on the button when short.
#pragma once

#include "core/hand/hand.h"

#define BIT(value) (1U << (value))

enum pot_type { POT_LIMPED, POT_SINGLE_RAISED, POT_THREE_BET };
enum side { OUT_OF_POSITION, IN_POSITION };
enum bet_size { BET_SMALL, BET_MEDIUM, BET_LARGE };

// Of the effective stack in big blinds. 10, 15 and 25 begin their brackets, and 40 ends its own.
enum bracket {
    BRACKET_UNDER_10,
    BRACKET_10_TO_15,
    BRACKET_15_TO_25,
    BRACKET_25_TO_40,
    BRACKET_OVER_40
};

enum split_part {
    SPLIT_STREET,
    SPLIT_POSITION,
    SPLIT_POT_TYPE,
    SPLIT_SIDE,
    SPLIT_BRACKET,
    SPLIT_OPENER,
    SPLIT_SIDE_TO_RAISER,
    SPLIT_MULTIWAY,
    SPLIT_SIZE,
    SPLIT_PARTS
};

// For each part, BIT() of the values wanted, or 0 for any. So a zeroed split is the total.
struct split {
    uint8_t part[SPLIT_PARTS];
};

// Where one opportunity falls: its value in every part.
typedef uint32_t split_key;

enum { BITS_PER_SPLIT_PART = 3, ANY_SPLIT_VALUE = 7 };

static_assert(SPLIT_PARTS * BITS_PER_SPLIT_PART <= 32, "every part fits in a key");

static inline split_key split_key_of(enum split_part part, unsigned value) {
    return value * BIT(part * BITS_PER_SPLIT_PART);
}

static inline unsigned split_key_part(split_key key, enum split_part part) {
    return key >> part * BITS_PER_SPLIT_PART & ANY_SPLIT_VALUE;
}

static inline bool among(unsigned wanted, unsigned value) {
    return wanted == 0 || (wanted & BIT(value));
}

// Of the parts that it narrows. A key of the split has a wanted value in each of them.
bool split_holds(const struct split *split, split_key key);
bool split_is_total(const struct split *split);

struct split_word {
    const char *word;  // in a cell's name
    const char *label; // on a panel
    const char *title; // in a menu
    enum split_part part;
    uint8_t values;
};

// Part by part, and ending in a zeroed one.
extern const struct split_word split_words[];

const char *split_part_title(enum split_part part);

// The word after `word` among those that say what the split wants, or the first after NULL.
const struct split_word *split_next_word(const struct split *split, const struct split_word *word);

// "flop", "srp", "btn". NULL for a value with no word of its own.
const char *split_word(enum split_part part, int value);

enum bracket bracket_of(money effective_stack, money big_blind);
enum bet_size bet_size_of(money bet, money pot);
