#pragma once

#include "core/base/buffer.h"

// Rank times four plus suit. Rank 0 is the deuce; suits run clubs, diamonds, hearts, spades.
typedef uint8_t card;

enum { RANKS = 13, SUITS = 4, DECK_SIZE = RANKS * SUITS, MAX_CARDS = 7 };

// A player's hole cards, a board, or a Hold'em hand made of both.
struct cards {
    card cards[MAX_CARDS];
    int count;
};

static inline int card_rank(card c) {
    return c / SUITS;
}

static inline int card_suit(card c) {
    return c % SUITS;
}

char card_rank_letter(card c);

struct card_text {
    char text[3];
};

struct card_text card_format(card c);

// Reads "As Kd", "[As Kd] [7h]" or "[ 10s, KKaro ]". Anything else in the text fails it and leaves
// `out` alone.
bool cards_read(struct span text, struct cards *out);

// Adds "As Kd".
void cards_write(struct buffer *out, const card *cards, int count);
