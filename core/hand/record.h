// A hand in about a hundred bytes: all that a question can ask of its play. Who played, when and in
// which scope can change once it is read, so whoever keeps a record keeps those beside it.
// docs/database.md describes the bytes.
#pragma once

#include "core/hand/hand.h"

// Raise it when a record changes, and all are made again from the stored text.
enum { RECORDS_REVISION = 3 };

struct recorded_player {
    money stack;
    money net;  // 0 in a hand that is in doubt
    money rake; // their share of it, by what they won of the pots
    struct cards hole;
    uint8_t position;
    uint8_t order; // of acting after the flop, from 0
    bool won;
    bool showdown;
};

struct hand_record {
    struct scope scope;
    enum currency currency;
    bool fast_fold;
    bool in_doubt;
    bool bomb_pot;
    int64_t played_at;
    money big_blind;
    money cap;
    money added;
    struct cards board; // the first
    int player_count;
    struct recorded_player players[MAX_SEATS];
    struct span actions;
};

struct recorded_action {
    enum action_kind kind; // every post is POST_LIVE
    int streets_opened;    // since the action before
    bool all_in;
    bool could_raise;
    int player;
    money paid;
    money total; // that a raise is to
};

// `hand` has been validated.
void record_write(struct buffer *out, const struct hand *hand);

// The record borrows the bytes. Fails if they are damaged.
bool record_read(struct span bytes, struct scope scope, int64_t played_at,
                 struct hand_record *record);

// Consumes one of a record's actions. False after the last.
bool record_take_action(struct span *actions, struct recorded_action *action);

// The most that a player could lose to one opponent.
money record_effective_stack(const struct hand_record *record, int player);
