// The demo's tables and their past. It is seeded, so the HUD's process, which writes the past, and
// the client's, which plays on from it, arrive at the same tables.
#pragma once

#include "core/sim/sim.h"

enum { MAX_DEMO_TABLES = 24 };

// The folders are named as Winamax's are, so that the log is found beside the hands.
#define DEMO_HANDS "winamax/history"
#define DEMO_LOGS "../logs" // from there

// Plays table `index` up to the present, adding those hands to `past`.
void demo_table_start(struct sim_table *table, int index, struct buffer *past);

// Creates the folder, with a file for each table.
bool demo_write_past(const char *folder, int tables, bool fast_fold, struct error *error);

bool demo_append(const char *folder, const char *name, struct span text, struct error *error);

bool demo_append_hands(const char *folder, const struct sim_table *table, struct span text,
                       struct error *error);
