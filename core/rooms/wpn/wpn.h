// The Winning Poker Network (ACR Poker and others), which changed its format in 2019.
#pragma once

#include "core/rooms/dialect.h"

#define WPN_OLD_HEADER "Game started at: "

// Each is given a hand's first line, and the rest.
enum reading wpn_read_current(struct span header, struct span text, struct builder *builder,
                              int *odd_line);
enum reading wpn_read_old(struct span header, struct span text, struct builder *builder,
                          int *odd_line);

extern const struct summary_format wpn_summaries;
