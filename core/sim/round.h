// One simulated hand in progress, shared by its betting and its showdown.
#pragma once

#include "core/sim/sim.h"

struct contender {
    struct sim_seat *seat;
    int number; // of the seat, from 1
    card hole[2];
    money invested;
    money in_front;
    money won;
    bool folded;
    enum street folded_on;
};

struct round {
    struct sim_table *table;
    struct buffer *text;
    int count;
    struct contender players[MAX_SEATS]; // clockwise, with the button last
    int small_blind;
    int remaining;
    int aggressor;
    enum street street;
    card board[5];
    int board_count;
};

struct money_text dollars(money amount);
money round_pot(const struct round *round);

// Awards the pots and writes the rest of the hand.
void round_settle(struct round *round);
