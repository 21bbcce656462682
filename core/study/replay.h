// A hand as a replayer shows it: the table after each thing that happened.
#pragma once

#include "core/hand/hand.h"

enum replay_event {
    EVENT_ACTION,
    EVENT_DEAL,     // of the step's street
    EVENT_RETURN,   // of a bet that nobody called
    EVENT_SHOW,     // of all the cards that are known
    EVENT_WIN,      // from the pots
    EVENT_CASH_OUT, // paid by the room
    EVENT_FEE,      // paid to the room, for a cash-out or insurance
};

enum seat_state { SEAT_IN, SEAT_FOLDED, SEAT_ALL_IN };

struct replay_seat {
    money stack;
    money bet; // on this street
    enum seat_state state;
    bool face_up;
    double equity; // in the main pot, from 0 to 1, if the step has equities
};

struct replay_step {
    enum replay_event event;
    const struct action *action; // of an EVENT_ACTION
    enum street street;
    int board_cards;
    int player; // or NOBODY
    money amount;
    struct replay_seat seats[MAX_SEATS];

    money pot;             // with the bets
    money pots[MAX_SEATS]; // the main pot and each side pot, as the last street's betting left them
    int pot_count;
    bool has_equities;

    // The price that the next to act is offered, if that is not NOBODY.
    int facing;
    money to_call;
    double odds; // the call's share of the pot that it could win, from 0 to 1
};

struct replay {
    struct replay_step *steps; // the caller frees these; they borrow from the hand
    size_t count;
    size_t capacity;
    size_t dealt; // the step at which the blinds are in
};

// Of a validated hand.
struct replay replay_of(const struct hand *hand);
