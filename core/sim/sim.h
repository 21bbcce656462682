// A seeded table of no-limit Hold'em players, who play legal hands and write them as PokerStars
// does. It shares no betting code with validation, so each is a check on the other.
#pragma once

#include "core/sim/style.h"

struct sim_seat {
    char name[32]; // empty for an empty seat
    enum style style;
    int loose_calls; // a leak: the percent of its folds to an open, on the button, that call
                     // instead
    money stack;     // bought again when it runs out
    money net;       // of the last hand
};

struct sim_table {
    char name[64];
    int seat_count;
    struct sim_seat seats[MAX_SEATS];
    int hero; // an index into the seats
    money big_blind;
    money ante;

    int button;
    uint64_t next_hand_id;
    int64_t clock; // Unix seconds
    struct random random;
};

// A full table at $0.05/$0.10, with the hero in the first seat. Change what you like before
// playing.
void sim_table_init(struct sim_table *table, const char *name, int seat_count, uint64_t seed);

// Seats a made-up player. Each number has its own name and style.
void sim_seat_player(struct sim_table *table, int seat, uint32_t number);

// Plays a hand among two or more players, and adds its text, terminator included.
void sim_play_hand(struct sim_table *table, struct buffer *text);
