// Simulated six-handed play against a pool like a real one: a few regulars and a long tail. About
// 500 players appear in each 1,000 hands, and 500,000 in ten million.
#pragma once

#include "core/sim/sim.h"

enum { HANDS_PER_FILE = 1000 };

struct population {
    struct sim_table table;
    int seen; // how many players have come
    int files;
};

void population_init(struct population *population, const char *table, uint64_t seed);

// Adds the next hand's text.
void population_play(struct population *population, struct buffer *text);

// Writes the next hands into new files in `folder`, and returns their size in bytes.
int64_t population_write(struct population *population, const char *folder, int hands);
