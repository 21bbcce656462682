// The starting hands that a player showed down, by the strongest thing that they did before the
// flop.
#pragma once

#include "core/equity/starting_hand.h"
#include "core/store/players.h"

enum preflop_line {
    PREFLOP_NONE,
    PREFLOP_LIMP,
    PREFLOP_CALL,
    PREFLOP_RAISE,
    PREFLOP_RERAISE,
    PREFLOP_LINES
};

const char *preflop_line_name(enum preflop_line line);

struct shown_hands {
    uint32_t counts[PREFLOP_LINES][STARTING_HANDS];
};

bool shown_hands_count(struct shown_hands *shown, struct store *store,
                       const struct account *account, const struct filter *filter,
                       struct error *error);
