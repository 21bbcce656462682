// Finds where any room's hand or tournament summary begins. Asking every room about every line
// would be slow, so a room is asked only where one of its marks is.
#pragma once

#include "core/rooms/room.h"

struct found_header {
    const struct room *room; // NULL if there is none
    bool summary;
    size_t start; // with any lead-in; the size of the text if there is none
};

enum { MOST_MARKS = 96, MARK_FILTER_BITS = 13 };

struct header_search {
    struct span text;
    size_t searched; // past the mark of the last that was found

    struct mark {
        uint64_t letters; // the last six, in lower case
        const char *text;
        const struct room *room;
        const struct heading *heading; // NULL for one of `framing.marks`
        bool summary;
    } marks[MOST_MARKS];
    size_t mark_count;
    uint8_t filter[1 << MARK_FILTER_BITS]; // by hashes of the marks, and of their parts
};

void header_search_start(struct header_search *header_search, struct span text);
struct found_header header_search_next(struct header_search *header_search);
