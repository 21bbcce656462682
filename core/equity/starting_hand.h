// Hold'em's 169 starting hands, numbered as they are read off the usual grid: AA, AKs, AQs and so
// on, with the suited hands above the pairs' diagonal and the offsuit ones below.
#pragma once

#include "core/hand/cards.h"

enum { STARTING_HANDS = RANKS * RANKS, MOST_COMBOS = 12, ALL_COMBOS = 1326 };

struct starting_hand_name {
    char text[4];
};

int starting_hand_of(const struct cards *hole);
struct starting_hand_name starting_hand_name(int hand);

// The ways to hold it: 6, 4 or 12. `combos` may be NULL.
int starting_hand_combos(int hand, struct cards *combos);

// The ways to hold `hand` while someone else holds `other`.
int starting_hand_combos_against(int hand, int other);

// In millionths, how often `hand` beats `other` outright, over all suits and boards. The first
// counts them, which takes several milliseconds; the second looks up what it once wrote.
void starting_hands_count_wins(int hand, int other, int *wins, int *losses);
int starting_hand_wins(int hand, int other);

// A strategy: how often each hand is played, from 0 to 1.
struct range {
    double plays[STARTING_HANDS];
};

// Of all the hands dealt, from 0 to 1.
double range_width(const struct range *range);
