// Exact equity: every way that a board can be completed, counted.
#pragma once

#include "core/hand/hand.h"

enum { BOARD_SIZE = 5, HOLDEM_CARDS = 2, FEWEST_OMAHA_CARDS = 4, MOST_OMAHA_CARDS = 6 };

// One bit for each card.
typedef uint64_t card_set;

card_set card_set_of(const struct cards *cards);

struct matchup {
    int count;
    struct cards hands[MAX_SEATS]; // two cards are Hold'em, and four to six Omaha
    struct cards board;
    card_set dead; // other cards that cannot come
};

struct odds {
    int64_t boards;
    // Each is from 0 to 1.
    struct chances {
        double equity; // the average share of the pot
        double win;    // alone
        double tie;
    } hands[MAX_SEATS];
};

// Fails unless the cards could have been dealt.
bool matchup_check(const struct matchup *matchup, struct error *error);

// Of a matchup that passes the check.
void matchup_odds(const struct matchup *matchup, struct odds *odds);
