// Every spot worth a test: each statistic by position, opener, stack and starting hand, and after
// the flop by pot, side, players and the bet faced.
#pragma once

#include "core/study/search/finding.h"

// Adds an account's spots, scope by scope, with their evidence and no kind yet.
bool spots_add(struct findings *spots, struct store *store, const struct account *account,
               const struct filter *filter, struct error *error);

// The rows of the hands in each group of cards. The last set has those whose cards are unknown.
void rows_by_card_group(const struct rows *rows, const uint8_t groups[STARTING_HANDS],
                        row_set sets[CARD_GROUPS + 1]);
