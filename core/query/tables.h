// A player's full tables: which cell lies in each row and column. The `stats` command, the popup
// and the app all show these.
#pragma once

#include "core/query/catalogue.h"

struct stat_column {
    const char *heading;
    struct split split;
};

// The first TOTAL_COLUMNS of each table are TOTAL, IP and OOP. Positions or streets follow.
enum { TOTAL_COLUMNS = 3, MOST_TABLE_COLUMNS = 9 };

// These lists, and a table's rows, each end in a zeroed item.
const struct stat_table *stat_tables(void);
const struct stat_column *stat_table_columns(const struct stat_table *table);

// `formats` holds BIT() of each format among the hands shown.
static inline bool stat_table_is_shown(const struct stat_table *table, unsigned formats) {
    return table->formats == 0 || (table->formats & formats);
}

// False where the row has nothing in that column.
bool stat_table_cell(const struct stat_row *row, const struct stat_column *column,
                     struct stat_cell *cell);
