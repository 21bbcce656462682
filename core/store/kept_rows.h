// Heroes' rows, kept in memory for a program that asks one question after another. A walk over them
// takes a twentieth of the time. They are caught up as hands arrive, and read again after a
// rewrite.
#pragma once

#include "core/base/parallel.h"
#include "core/query/counters.h"
#include "core/query/filter.h"

// Some 300 bytes each. A player's scope that would go past this is read from the file every time.
enum { MOST_KEPT_HANDS = 3000000 };

struct kept_page {
    int64_t earliest, latest; // of its hands' times
    int64_t tournaments[MAX_ROWS_AT_ONCE];
    struct rows rows;
};

// Of one player in one scope. A zeroed one holds nothing.
struct kept_rows {
    int64_t rewrites, last_hand; // of the stored hands, when it was last caught up
    struct kept_page **pages;    // the first stored first
    size_t count;
    size_t capacity;
    size_t hands;
};

void kept_rows_clear(struct kept_rows *kept);

// Puts a copy of the rows at the end.
void kept_rows_add(struct kept_rows *kept, const struct rows *rows, const int64_t *tournaments);

// A walk gives the last stored first, so the pages that it added are then turned around.
void kept_rows_reverse_from(struct kept_rows *kept, size_t first);

// Adds the counts of the wanted hands, on several threads. False, with nothing added, if the filter
// or a statistic would have to ask the database.
bool kept_rows_count(const struct kept_rows *kept, parallel_runner *run_together,
                     const struct filter *filter, const struct statistic *stats, size_t stat_count,
                     struct counters *counters);
