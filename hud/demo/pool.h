// The demo's fast-fold table, which writes a history and a log as Winamax's client does.
#pragma once

#include "core/sim/sim.h"

#define POOL_NAME "Colorado"
#define POOL_TITLE "Winamax " POOL_NAME " 1"
#define POOL_HISTORY "20260101_" POOL_NAME "_real_holdem_no-limit.txt"

// Plays the pool's past, and adds it to `past`.
void pool_start(struct sim_table *table, struct buffer *past);

// Seats new opponents and plays a hand, which borrows from `text`.
bool pool_play(struct sim_table *table, struct buffer *text, struct hand *hand,
               struct error *error);

void pool_write_history(struct buffer *out, const struct hand *hand);

// The log's line for one action, after any that begin its hand or its street.
void pool_write_log(struct buffer *out, const struct hand *hand, int action);
