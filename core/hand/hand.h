// One hand of Hold'em or Omaha, the same for every room. A reader transcribes what the text says;
// hand_replay() checks it and derives the rest. Spans point into the hand's text.
#pragma once

#include "core/base/error.h"
#include "core/hand/cards.h"
#include "core/hand/money.h"
#include "core/hand/scope.h"

enum { MAX_SEATS = 10, MAX_ACTIONS = 250, MAX_NAME_SIZE = 127, MAX_ID_SIZE = 63, NOBODY = -1 };

enum street { PREFLOP, FLOP, TURN, RIVER, STREETS };
enum position { POSITION_UTG, POSITION_MP, POSITION_CO, POSITION_BTN, POSITION_SB, POSITION_BB };

enum action_kind {
    POST_ANTE,
    POST_SMALL_BLIND,
    POST_BIG_BLIND,
    POST_LIVE, // a straddle, a button blind, or a big blind out of turn
    POST_DEAD, // goes to the pot, and counts toward no call
    ACTION_FOLD,
    ACTION_CHECK,
    ACTION_CALL,
    ACTION_BET,
    ACTION_RAISE,
};

struct action {
    enum action_kind kind;
    enum street street;
    int player;
    money amount; // the chips added; for a raise, the street's total raised to
    bool all_in;
    int line;

    // Derived.
    money paid;
    money pot_before;
    bool could_raise;
};

struct player {
    struct span name;
    bool alias; // the room made the name up, and gives it to other people too
    int seat;
    money stack;
    struct cards hole;
    money returned;  // an uncalled bet, where the text states it
    money collected; // from the pots
    bool cashed_out;
    money cash_out;  // paid by the room, after its fee
    money forfeited; // what the cards won of the pots, kept by the room after a cash-out

    // Derived.
    enum position position;
    int order; // of acting after the flop, from 0
    money invested;
    money net;
    bool folded;
    bool saw_flop;
    bool showdown;
    bool won;
};

// Where and when a hand was played, and for what.
struct hand_header {
    struct scope scope;
    struct span id;
    struct span table;
    struct span tournament; // empty in cash games
    int64_t played_at;      // Unix seconds
    int seats;              // 0 where the text does not say
    bool fast_fold;
    enum currency currency; // of the amounts in the hand, so chips in a tournament
    money big_blind;
    int level; // of a tournament's blinds, from 1; 0 where the text does not say
};

struct hand {
    struct hand_header header;
    int button_seat; // 0 where the text does not say
    money cap;       // the most that a player can put in; 0 for no cap
    bool fixed_limit;
    bool hi_lo;
    money stated_pot;
    money rake;
    struct cards boards[2];
    enum street last_street;
    int hero; // whose history this is, or NOBODY

    int player_count; // after the replay, only those dealt in, and in seat order
    struct player players[MAX_SEATS];
    int action_count;
    struct action actions[MAX_ACTIONS];
};

static inline bool is_post(enum action_kind kind) {
    return kind < ACTION_FOLD;
}

static inline bool is_aggressive(enum action_kind kind) {
    return kind == ACTION_BET || kind == ACTION_RAISE;
}

void hand_init(struct hand *hand);

// Fails when the seat or the name cannot be one of this table's.
bool hand_add_player(struct hand *hand, const struct player *player, struct error *error);
bool hand_add_action(struct hand *hand, const struct action *action, struct error *error);

// Plays the betting through, and fails unless it is legal and every chip is accounted for.
bool hand_replay(struct hand *hand, struct error *error);

const char *position_name(enum position position);
