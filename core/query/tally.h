// Counts many hands quickly, in a hash table. A zeroed tally is empty and ready for use.
#pragma once

#include "core/query/counters.h"
#include "core/query/evaluation.h"

struct tally {
    // These two are the caller's to set. The second is for each hand of the rows, or NULL for none.
    bool with_profits;
    const money *luck; // as for profit_of_row()

    struct counters counters; // with its cells in the order in which they arose
    size_t capacity;
    uint32_t *slots; // each a cell's index plus one, or 0
    int slot_bits;
};

// Counts the hands of the wanted rows, in some of one catalogue's statistics.
void tally_add_rows(struct tally *tally, const struct statistic *stats, size_t stat_count,
                    struct evaluation *evaluation, row_set wanted);

// Adds all that was counted to `counters`, and leaves the tally empty.
void tally_finish(struct tally *tally, struct counters *counters);
