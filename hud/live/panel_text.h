// What one player's panel says, before it is drawn or printed.
#pragma once

#include "hud/live/snapshot.h"

#define ESTIMATE_MARK "~"
#define LAST_LEVEL_MARK "*" // on a stack measured in blinds that may have risen since
#define NOTE_MARK "✎ "
#define PLAIN_NOTE_MARK "* " // where a room allows no icons

struct cell_text {
    char label[LABEL_SIZE];                           // empty for the name and the hands
    char value[sizeof NOTE_MARK + MAX_NAME_SIZE + 1]; // printable, whatever the name held
    char sample[16];                                  // " (183)", if the layout asks
    enum colour_role role;
    uint32_t rgb; // the role's, unless a threshold is passed
    bool bold;
    double progress; // toward convergence, from 0 to 1, for a count with the warning
};

void cell_text_of(const struct snapshot *table, const struct seated_player *player, int row,
                  int column, struct cell_text *text);

// What a stack is divided by, for CELL_BIG_BLINDS or CELL_M.
money stack_unit(const struct snapshot *table, enum cell_kind kind);

static inline bool is_at_last_level(const struct snapshot *table) {
    return !is_cash(table) && !table->title_blinds.big;
}

static inline bool has_warning(const struct layout *layout, uint32_t hands) {
    return hands < (uint32_t)layout->warn_below;
}
