// What one player's panel says, before it is drawn or printed.
#pragma once

#include "hud/live/snapshot.h"
#include "hud/live/wording.h"

#define ESTIMATE_MARK "~"
#define LAST_LEVEL_MARK "*" // on a stack measured in blinds that may have risen since
#define NOTE_MARK "✎ "
#define PLAIN_NOTE_MARK "* " // where a room allows no icons

// How much a figure rests on, which its type shows.
enum evidence { EVIDENCE_COUNTS, EVIDENCE_FEW, EVIDENCE_SOME, EVIDENCE_SETTLED };

struct cell_text {
    char label[LABEL_SIZE];                           // empty for the name
    char value[sizeof NOTE_MARK + MAX_NAME_SIZE + 1]; // printable, whatever the name held
    char sample[16];                                  // " (183)", if the layout asks
    enum colour_role role;
    enum evidence evidence;
    uint32_t rgb;
    bool passes_threshold; // and has its colour, rather than the role's
};

// Adds a label to the text's, less any icon that the room does not allow.
void write_label(const struct room_rules *rules, const char *label, struct cell_text *text);

enum evidence evidence_of(const struct statistic *stat, struct pair pair,
                          const struct layout *layout);

// "87/500"
struct phrase warning_text(const struct layout *layout, uint32_t hands);

// Whether the cell has anything to show for anyone at this table.
bool cell_is_used(const struct snapshot *table, const struct layout_cell *cell);

// The average VPIP of the opponents who have a percentage. False if none has.
bool table_vpip(const struct snapshot *table, double *percent);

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
