// What a number means in cards: those with which an action was taken, where they are known.
#pragma once

#include "core/equity/made_hand.h"
#include "core/equity/starting_hand.h"
#include "core/store/players.h"

enum { BET_SIZES = BET_LARGE + 1, NO_BET = BET_SIZES, MADE_HANDS = MADE_STRAIGHT_FLUSH + 1 };

enum whose_range { RANGE_OF_PLAYER, RANGE_OF_FIELD, RANGE_OF_REGULARS };

struct range_request {
    enum whose_range whose;
    const struct accounts *accounts; // of the player
    struct filter filter;
    struct stat_cell cell; // with no statistic, each hand that the filter wants is one action
    bool passed;           // the opportunities that were not taken, instead
};

struct known_range {
    uint32_t opportunities;
    uint32_t actions;
    uint32_t known;                   // the actions whose cards are
    uint32_t known_opportunities;     // likewise
    uint32_t cards[STARTING_HANDS];   // Omaha's are in none
    uint32_t offered[STARTING_HANDS]; // the opportunities with each

    // Of those after the flop, by the bet that was made or faced. A draw is also in `made`.
    uint32_t made[BET_SIZES + 1][MADE_HANDS];
    uint32_t draws[BET_SIZES + 1];
};

bool known_range_load(struct known_range *range, struct store *store,
                      const struct range_request *request, struct error *error);

// Cards that are known only when shown lean toward those that reach a showdown.
static inline bool known_range_is_biased(const struct known_range *range) {
    return range->known < range->actions;
}

// Only then does a hand's share of its opportunities say how often it is played so.
static inline bool known_range_has_frequencies(const struct known_range *range) {
    return range->known_opportunities >= 0.99 * range->opportunities;
}

// Adds how many of the actions had known cards, and what to make of that.
void known_range_explain(const struct known_range *range, struct buffer *out);
