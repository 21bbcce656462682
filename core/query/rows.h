// One player's hands, laid out for questions: a row for each of their decisions, or one for a hand
// in which they had none. A set of rows is one integer, so `and`, `or` and `not` each take some
// seventy hands in a single step.
#pragma once

#include "core/hand/record.h"
#include "core/query/split.h"

__extension__ typedef unsigned __int128 row_set;

enum { MAX_ROWS_AT_ONCE = 128 };

// For the one-byte values below: a position that nobody has, and what cannot be known.
enum { NO_POSITION = POSITION_BB + 1, NO_ACTION = 0, UNKNOWN = UINT8_MAX };

// Of the last player to bet or raise on an earlier street.
enum aggressor {
    AGGRESSOR_NONE,
    AGGRESSOR_ME,
    AGGRESSOR_OUT, // folded or all-in
    AGGRESSOR_WAITING,
    AGGRESSOR_CHECKED,
    AGGRESSOR_ACTED,
};

// One player's part in one hand. core/query/fields.c says what the bytes mean.
struct played_hand {
    int64_t number; // in the database, or 0
    int64_t played_at;
    money big_blind;
    money effective_stack;
    money net; // this and the rake are 0 in a hand that is in doubt, and belong in no sum
    money rake;
    money pot; // less any bet that nobody called
    struct cards hole;
    struct cards board;
    struct scope scope;
    uint8_t currency;
    uint8_t position;
    uint8_t players;
    uint8_t pot_type;
    uint8_t opener;
    uint8_t limpers;
    uint8_t open_callers;
    uint8_t flop_players;
    uint8_t reached; // the last street that they were in for
    bool checked_through[STREETS];
    bool raised_last;
    bool won;
    bool showdown;
    bool all_in_showdown; // after someone went all-in with a card to come
    bool in_doubt;
    bool fast_fold;
    bool bomb_pot;

    uint8_t first_row;
    uint8_t row_count;
    split_key whole_keys[2]; // for statistics of the whole hand: as it is dealt, and on the flop

    // These two are for a visitor, and last only for the visit.
    struct span tournament;
    struct evaluation *evaluation;
};

struct decision {
    uint8_t hand; // an index
    uint8_t street;
    uint8_t action;
    uint8_t previous;
    uint8_t decisions;
    uint8_t raises;
    uint8_t shoves;
    uint8_t callers;
    uint8_t opponents;
    uint8_t versus;
    uint8_t caller;
    uint8_t aggressor;
    uint8_t barrels;
    bool aggressor_bet;
    bool all_in;
    bool can_raise;
    bool ip;
    split_key key;
    money paid_before;            // by the player, in the whole hand
    double size, facing, to, spr; // NAN where there is none
};

struct rows {
    int count;
    int hand_count;
    row_set decisions; // all but the rows of hands that had none
    row_set hand_starts;
    row_set street_starts;
    row_set in_doubt; // all the rows of such hands
    struct decision items[MAX_ROWS_AT_ONCE];
    struct played_hand hands[MAX_ROWS_AT_ONCE];
};

void rows_clear(struct rows *rows);

// Adds one player's part in a hand, and returns it. NULL, with nothing added, if it does not fit.
// A hand that was read always fits in empty rows.
struct played_hand *rows_add(struct rows *rows, const struct hand_record *record, int player);

static inline row_set row_bit(int row) {
    return (row_set)1 << row;
}

static inline row_set rows_of_hand(const struct played_hand *hand) {
    return ~(row_set)0 >> (MAX_ROWS_AT_ONCE - hand->row_count) << hand->first_row;
}

// Takes the first row out of a set that is not empty.
static inline int row_set_take(row_set *set) {
    uint64_t low = (uint64_t)*set;
    int row = low ? __builtin_ctzll(low) : 64 + __builtin_ctzll((uint64_t)(*set >> 64));
    *set &= *set - 1;
    return row;
}

static inline int row_set_count(row_set set) {
    return __builtin_popcountll((uint64_t)set) + __builtin_popcountll((uint64_t)(set >> 64));
}

// One of Hold'em's 169, or UNKNOWN.
uint8_t played_starting_hand(const struct played_hand *hand);

static inline double net_in_big_blinds(const struct played_hand *hand) {
    return hand->big_blind ? (double)hand->net / (double)hand->big_blind : 0;
}
