// PokerStars tournament hands and summaries, written to order. The blinds are 50 and 100.
#pragma once

#include "core/hand/hand.h"
#include "tests/support/test.h"

// Players are numbered in order of acting before the flop, so the big blind is the last.
struct deal {
    // A letter each: folds, calls or checks, raises the minimum, or shoves. Whoever then owes chips
    // folds, and the rest check to the end.
    const char *choices;
    int hero;
    const char *cards;
    int stack;             // everyone's chips, but for those below
    int stacks[MAX_SEATS]; // 0 for `stack`
    int ante;
    bool hero_loses; // a showdown; otherwise the hero wins it

    int number;     // its id, and its second of the evening
    int tournament; // 0 for 1
    int seats;      // 0 for as many as are dealt
    int level;      // up to 6; 0 for 1
    int strangers;  // gives the opponents other names
    const char *last_lines;
};

const char *deal_text(struct deal deal);

// The fields in their order, and then any by name.
#define DEAL(first, ...) deal_text((struct deal){.choices = (first), __VA_ARGS__})

// At $10 + $1. The hero finishes at `place`, and each of the first `paid` places gets $30.
const char *summary_text(int tournament, int entrants, int paid, int place);
