// From the players' counts to what a table's layout asks for.
#pragma once

#include "hud/live/live_counts.h"
#include "hud/live/snapshot.h"

// The hands that a table's panels count, in a period.
struct filter table_filter(struct live_counts *live_counts, const struct snapshot *table,
                           struct period period);

// Empty for an alias. Good until `live_counts` is next used for counters.
const struct counters *player_counters(struct live_counts *live_counts,
                                       const struct snapshot *table,
                                       const struct seated_player *player, struct period period);

struct figure figure_of(const struct counters *counters, const struct priors *priors,
                        struct stat_cell cell);

void fill_figures(struct seated_player *player, const struct layout *layout,
                  const struct counters *counters, const struct priors *priors);

// Fills in each player's hands, figures and note.
void count_table(struct live_counts *live_counts, struct snapshot *table);
