// Lines are matched against patterns, which read much as the lines do. A pattern fits the start of
// a line, and may hold:
//   %m  an amount             %s  any text, as little as will do
//   %d  a whole number        %l  any text, as much as will do
//   %p  a seated player       %e  the end of the line
// Only the latest %s or %l is ever tried at another length, so no line takes long.
#pragma once

#include "core/hand/hand.h"

enum { MAX_CAPTURES = 4 }; // of each kind

struct match {
    int player;
    int number;   // the last
    money amount; // the last
    enum currency currency;
    money previous_amount;           // the last but one
    struct span texts[MAX_CAPTURES]; // of each %s and %l, in order
    struct span rest;                // of the line
};

// `hand` has the players for %p. The match's player is left alone if the pattern names none.
bool pattern_match(const char *pattern, struct span line, const struct hand *hand,
                   struct match *match);
