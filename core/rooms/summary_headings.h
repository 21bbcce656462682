// How each room's tournament summaries begin.
#pragma once

#include "core/hand/hand.h"

struct summary_heading {
    enum room_id room;
    const char *mark; // words that the heading holds

    // Given the text on either side of them, where in `before` the summary starts, or SPAN_NONE.
    size_t (*find_start)(struct span before, struct span after);
};

extern const struct summary_heading summary_headings[]; // ends in one with no mark
