// Statistics, words and tables as their files state them, before any expression is parsed.
#pragma once

#include "core/query/statistic.h"

// A name for an expression that several definitions share.
struct defined_word {
    char *word;
    struct expression means;
};

struct stat_row {
    char *name;
    struct stat_cell total;       // after the flop, also that of its own street or streets
    const struct statistic *turn; // where others carry the row on
    const struct statistic *river;
    char *written;
};

struct stat_table {
    char *name;
    char *tab;        // of the popup
    unsigned formats; // BIT() of those in which it is shown, or 0 for all
    bool by_street;   // otherwise by position
    struct stat_row *rows;
    size_t row_count;
    size_t row_capacity;
};

// A zeroed struct is empty. Each list ends in a zeroed item.
struct definitions {
    struct statistic *stats;
    struct defined_word *words;
    struct stat_table *tables;
    size_t stat_count, word_count, table_count;
    size_t stat_capacity, word_capacity, table_capacity;
};

void definitions_destroy(struct definitions *definitions);

// Adds those of an INI file. `path` must outlive them. Only shipped files have tables.
bool definitions_read(struct definitions *definitions, struct span text, const char *path, bool own,
                      struct error *error);

struct stat_table *definitions_add_table(struct definitions *definitions, struct span name);
void stat_table_add_row(struct stat_table *table, struct span written);

// In any case. NULL if there is none.
struct statistic *definitions_find_stat(const struct definitions *definitions, struct span id);
const struct defined_word *definitions_find_word(const struct definitions *definitions,
                                                 struct span word);

// The statistic whose id, or label, is most like this.
const struct statistic *definitions_nearest_stat(const struct definitions *definitions,
                                                 struct span id);
