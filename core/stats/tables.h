// A player's full tables: which rows each has, and which cell lies in each column. The `stats`
// command, the popup and the review page all show these.
#pragma once

#include "core/stats/split.h"

struct stat_row {
    const char *name;
    const char *id; // of the total; after the flop, also of its own street or streets
    unsigned pot_types;
    const char *turn; // where other statistics carry the row on
    const char *river;
};

struct stat_column {
    const char *heading;
    struct split split;
};

struct stat_table {
    const char *name;
    unsigned formats;                  // BIT() of those in which it is shown, or 0 for all
    const struct stat_column *columns; // the total first; each list ends in a zeroed entry
    const struct stat_row *rows;
};

// The first TOTAL_COLUMNS of each table are TOTAL, IP and OOP. Positions or streets follow.
enum { TOTAL_COLUMNS = 3 };

// The last two hold other trackers' versions.
extern const struct stat_table stat_tables[];

// `formats` holds BIT() of each format among the hands shown.
static inline bool stat_table_is_shown(const struct stat_table *table, unsigned formats) {
    return table->formats == 0 || (table->formats & formats);
}

// False where the row has nothing in that column.
bool stat_table_cell(const struct stat_row *row, const struct stat_column *column,
                     struct stat_cell *cell);

// "3-bet", "C-bet turn": a statistic's name in words.
const char *stat_title(const struct statistic *stat);
