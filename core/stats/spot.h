// A hand retold as the decisions in it, each with everything that a statistic's rule may ask.
#pragma once

#include "core/hand/hand.h"

#define KIND(kind) (1U << (kind))

// What one player did on one street.
struct line {
    int decisions;
    unsigned kinds;        // KIND() of each
    enum action_kind last; // if there was a decision
    bool faced_bet;
};

struct street_story {
    int first_bettor;  // before the flop, the opener; or NOBODY
    int second_bettor; // before the flop, the 3-bettor
    int aggressor;     // the last to bet or raise on any earlier street
    bool checked_through;
    struct line lines[MAX_SEATS];
};

// Where the aggressor stands when a decision is made.
enum aggressor_state { AGGRESSOR_OUT, AGGRESSOR_YET_TO_ACT, AGGRESSOR_CHECKED, AGGRESSOR_ACTED };

struct spot {
    const struct story *story;
    int me;
    enum street street;
    bool in_position;

    const struct action *action; // NULL where a rule is asked about the hand as a whole
    struct line so_far;          // my line on this street before this decision
    int bets;                    // and raises, on this street so far; blinds are neither
    int callers;                 // since the last of them; with none, the limpers
    bool opened_first_in;        // the opener had no limper before them
    bool first_since_shove;      // my first decision since the hand's first all-in raise
    enum aggressor_state aggressor;
};

struct story {
    const struct hand *hand;
    struct street_story streets[STREETS];
    struct spot deal[MAX_SEATS]; // each player as dealt in
    struct spot flop[MAX_SEATS]; // and as the flop came, for those who saw it
    int flop_count;
    int spot_count;
    struct spot spots[MAX_ACTIONS];
};

// `hand` has been replayed, and must outlive the story.
void story_tell(struct story *story, const struct hand *hand);

static inline const struct player *player_at(const struct spot *spot) {
    return &spot->story->hand->players[spot->me];
}

// The whole of a street, including what comes after this spot.
static inline const struct street_story *street_at(const struct spot *spot, enum street street) {
    return &spot->story->streets[street];
}

static inline bool did_on(const struct spot *spot, enum street street, enum action_kind kind) {
    return street_at(spot, street)->lines[spot->me].kinds & KIND(kind);
}
