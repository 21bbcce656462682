// Running programs over rows. A zeroed evaluation is ready for use, and may be used again and
// again.
#pragma once

#include "core/query/statistic.h"

// Answers a STEP_LOOKUP. Without one, every lookup fails.
struct lookups {
    void *context;
    bool (*holds)(void *context, const struct step *step, const struct played_hand *hand);
};

struct evaluation {
    const struct rows *rows;
    struct lookups lookups;

    // Of the last two programs run, the latest first: a filter's, and the statistics'.
    struct results {
        const struct program *program;
        row_set *sets;
        size_t capacity;
        uint64_t *done; // a bit for each step that has been run
        size_t done_capacity;
        bool whole; // they all have
    } results[2];
    uint64_t columns_read; // a bit for each field
    uint8_t columns[MOST_FIELDS][MAX_ROWS_AT_ONCE];
};

void evaluation_destroy(struct evaluation *evaluation);

// The rows must not change until the next call.
void evaluation_start(struct evaluation *evaluation, const struct rows *rows);

// The set that each step makes, good until the next call. Bits past the last row mean
// nothing.
const row_set *evaluation_run(struct evaluation *evaluation, const struct program *program);

// The same, but only the sets of that statistic are sure to be made.
const row_set *evaluation_run_for(struct evaluation *evaluation, const struct statistic *stat);

// The row of the decision behind an action. `sets` are the statistic's.
int stat_deciding_row(const struct statistic *stat, const row_set *sets, const struct rows *rows,
                      int action);

static inline split_key row_key(const struct rows *rows, int row, enum key_source source) {
    const struct decision *decision = &rows->items[row];
    return source == KEY_OF_DECISION ? decision->key
                                     : rows->hands[decision->hand].whole_keys[source];
}

// Of a set, the rows that fall in a cell's split.
row_set rows_in_cell(const struct rows *rows, row_set set, const struct stat_cell *cell);
