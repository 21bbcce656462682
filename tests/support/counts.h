// Counts, of stored hands and of those in memory. All last until the test ends.
#pragma once

#include "core/query/catalogue.h"
#include "core/query/single_hand.h"
#include "core/store/players.h"

struct counters *new_counters(void);

// In the player's largest scope.
const struct counters *stored_counters(struct store *store, const char *name);

void assert_same_counters(const struct counters *a, const struct counters *b);

struct stat_cell cell_named(const char *name);

// One player's part in a hand. Good until the next call.
const struct played_hand *part_of(const struct facts *facts, int player);
const struct played_hand *part_named(const struct facts *facts, const char *name);

struct filter filter_where(const char *expression);

// As if stats.ini held this, until the test ends.
void use_statistics(const char *definitions);
