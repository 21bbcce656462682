// What one player's panel says, before it is drawn or printed.
#pragma once

#include "hud/config/layout.h"
#include "hud/live/snapshot.h"

struct cell_text {
    const char *label;             // empty for the name and the hands
    char value[MAX_NAME_SIZE + 1]; // printable, whatever the name held
    enum colour_role colour;
    double progress; // toward convergence, from 0 to 1, for a count with the warning
};

void cell_text_of(const struct layout *layout, const struct layout_cell *cell,
                  const struct seated_player *player, struct cell_text *text);

static inline bool has_warning(const struct layout *layout, const struct totals *totals) {
    return totals->hands < (uint32_t)layout->warn_below;
}
