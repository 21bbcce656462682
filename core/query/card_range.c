#include "core/query/card_range.h"

#include <ctype.h>

struct shape {
    int high, low;
    char suits; // 's', 'o', or 0 for both
};

static bool take_rank(struct span *text, int *rank) {
    static const char letters[] = "23456789TJQKA";
    const char *letter = span_take(text, "10") ? strchr(letters, 'T') : NULL;
    if (!letter && text->size) {
        letter = memchr(letters, toupper((unsigned char)text->data[0]), RANKS);
        *text = span_from(*text, 1);
    }
    *rank = letter ? (int)(letter - letters) : 0;
    return letter;
}

static bool take_shape(struct span *text, struct shape *shape) {
    int first, second;
    if (!take_rank(text, &first) || !take_rank(text, &second))
        return false;
    *shape = (struct shape){MAX(first, second), MIN(first, second), 0};
    if (span_take(text, "s") || span_take(text, "S"))
        shape->suits = 's';
    else if (span_take(text, "o") || span_take(text, "O"))
        shape->suits = 'o';
    return first != second || !shape->suits;
}

static void hold(bool *held, int high, int low, char suits) {
    card first = (card)(high * SUITS), second = (card)(low * SUITS);
    if (suits != 'o' && high != low)
        held[starting_hand_of(&(struct cards){{first, second}, 2})] = true;
    if (suits != 's')
        held[starting_hand_of(&(struct cards){{first, (card)(second + 1)}, 2})] = true;
}

// A run keeps either its high card, as in A5s-A2s, or its gap, as in 22-66 and T9s-65s.
static bool read_part(struct span part, bool *held) {
    struct shape from, to;
    if (!take_shape(&part, &from))
        return false;
    to = from;
    if (span_take(&part, "+"))
        to = from.high == from.low ? (struct shape){RANKS - 1, RANKS - 1, 0}
                                   : (struct shape){from.high, from.high - 1, from.suits};
    else if ((span_take(&part, "-") || span_take(&part, "–")) && !take_shape(&part, &to))
        return false;
    int gap = from.high - from.low;
    bool keeps_gap = to.high - to.low == gap;
    if (part.size || from.suits != to.suits ||
        !(keeps_gap || (from.high == to.high && gap && to.high != to.low)))
        return false;
    for (int low = MIN(from.low, to.low); low <= MAX(from.low, to.low); low++)
        hold(held, keeps_gap ? low + gap : from.high, low, from.suits);
    return true;
}

bool card_range_read(struct span text, bool held[STARTING_HANDS], struct span *mistake) {
    bool any = false;
    *mistake = text;
    while (text.size) {
        struct span parts = span_take_until(&text, ',');
        for (parts = span_trim(parts); parts.size; parts = span_trim(parts), any = true)
            if (!read_part(*mistake = span_take_until(&parts, ' '), held))
                return false;
    }
    return any;
}
