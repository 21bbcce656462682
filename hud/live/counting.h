// From the players' counts to what a table's layout asks for.
#pragma once

#include "hud/live/live_counts.h"
#include "hud/live/snapshot.h"

// The hands that a table's panels count, in a period and at a size of table.
struct filter table_filter(struct live_counts *live_counts, const struct snapshot *table,
                           enum table_size size, struct period period);

// The hero's name. With none, as at a table that is only watched, the first player's.
const char *whose_sitting(const struct snapshot *table);

// Empty for an alias. Good until `live_counts` is next used for counters.
const struct counters *player_counters(struct live_counts *live_counts,
                                       const struct snapshot *table,
                                       const struct seated_player *player, struct period period);

void fill_figures(struct seated_player *player, const struct layout *layout,
                  const struct counters *counters, const struct priors *priors);

void fill_sitting(struct snapshot *table, const struct winnings *winnings);

// Fills in the size of table that they are counted at, their hands, figures, note and label.
void count_player(struct live_counts *live_counts, const struct snapshot *table,
                  struct seated_player *player);

// The same for each player, and the hero's sitting.
void count_table(struct live_counts *live_counts, struct snapshot *table);
