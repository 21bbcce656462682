// Cuts text into hands and tournament summaries, of any rooms and in any order. Each runs at most
// to where the next begins, and its room's format says how much of that is its own.
#pragma once

#include "core/rooms/header_search.h"

// What is longer is cut off here, for its reader to refuse.
enum {
    LONGEST_HAND = 256 << 10,   // a real one is under 20 kB
    LONGEST_SUMMARY = 16 << 20, // one that lists 100,000 entrants is 5 MB
};

struct framer {
    const struct room *room; // of the last opening
    size_t at;
    bool at_opening;
    bool in_summary;
    struct found_header next;
    struct header_search header_search;
};

// `room` wrote what came before the text, and may be NULL.
void framer_start(struct framer *framer, struct span text, const struct room *room);

// One with no header is framed too, so that it is refused and not lost. Other text is skipped.
bool framer_next(struct framer *framer, struct frame *frame);
