// All that counting, filtering and panels need of a hand, without its actions.
#pragma once

#include "core/stats/catalogue.h"

// One opportunity, taken or passed up: the statistic's code, and the two bits below.
typedef uint8_t observation;

enum { OBSERVED_TAKEN = 1, OBSERVED_IN_POSITION = 2, OBSERVED_CODE_SHIFT = 2 };

// Each statistic once, the per-street ones thrice, and two for each action that a player can have.
enum { MAX_OBSERVATIONS = STAT_CODES + 8 + MAX_ACTIONS };

enum pot_type { POT_LIMPED, POT_SINGLE_RAISED, POT_THREE_BET };

struct player_facts {
    struct span name;
    bool alias;
    int seat;
    struct cards hole;
    bool showdown;
    bool all_in_showdown; // after someone went all-in with a card to come
    enum position position;
    money stack;
    money effective_stack; // the most that could be lost to one opponent
    bool in_doubt;         // the hand is, so the net and the rake are 0 and belong in no sum
    bool broke;            // it left them with no chips
    money net;
    money rake;                   // their share of it, by what they won of the pots
    uint16_t street_end[STREETS]; // observations are in street order; these end each street's run
    observation observations[MAX_OBSERVATIONS];
};

struct facts {
    struct hand_header header;
    enum pot_type pot_type;
    money rake;
    money orbit; // what a round of the table costs in blinds and antes
    int hero;
    int player_count;
    struct player_facts players[MAX_SEATS];
};

// One player's part in one hand: what counters add up, and filters judge.
struct played_hand {
    int64_t number; // in the database, or 0
    struct scope scope;
    int64_t played_at;
    struct span tournament;
    enum currency currency;
    money big_blind;
    enum pot_type pot_type;
    struct player_facts player; // from the database, without seat, stack, `broke` or cards
};

// `hand` has been replayed. The facts borrow from the same text.
void facts_observe(struct facts *facts, const struct hand *hand);

const struct player_facts *facts_find_player(const struct facts *facts, struct span name);

struct played_hand played_hand_of(const struct facts *facts, const struct player_facts *player);

static inline bool facts_are_in_doubt(const struct facts *facts) {
    return facts->player_count > 0 && facts->players[0].in_doubt;
}

static inline double net_in_big_blinds(const struct played_hand *hand) {
    return hand->big_blind ? (double)hand->player.net / (double)hand->big_blind : 0;
}
