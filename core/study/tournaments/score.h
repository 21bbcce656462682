// The tournament score, out of 200. Cash hands never touch it.
#pragma once

#include "core/study/tournaments/accuracy.h"
#include "core/study/tournaments/returns.h"

enum score_part_id {
    PART_BASE,
    PART_RETURN,
    PART_IN_THE_MONEY,
    PART_ACCURACY,
    PART_LEAKS,
    SCORE_PARTS
};

struct score_part {
    const char *id;
    double most;
    bool has_data;   // without any, the part sits at its middle
    double measure;  // a percentage, but for leaks the number open
    int tournaments; // that it rests on; with under 30 it is pulled toward its middle
    double points;
};

struct score {
    struct score_part parts[SCORE_PARTS];
    double total;
};

// `played` is the number of tournaments that the hands behind `accuracy` and `leaks` came from.
struct score score_of(const struct returns_list *returns, const struct accuracy *accuracy,
                      const struct leaks *leaks, int played);

// Adds what a part's points rest on.
void score_explain(const struct score *score, enum score_part_id id, struct buffer *out);
