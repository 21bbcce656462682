// The demo's tables and their past. It is seeded, so the HUD's process, which writes the past, and
// the client's, which plays on from it, arrive at the same tables.
#pragma once

#include "core/sim/sim.h"

enum { MAX_DEMO_TABLES = 24 };

// Plays table `index` up to the present, adding those hands to `past`.
void cast_table(struct sim_table *table, int index, struct buffer *past);

// Creates the folder, with a file for each table.
bool cast_write_past(const char *folder, int tables, struct error *error);

bool cast_append(const char *folder, const struct sim_table *table, struct span text,
                 struct error *error);
