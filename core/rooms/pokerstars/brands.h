// Whose name stands before "Hand #" or "Tournament #".
#pragma once

#include "core/rooms/room.h"

struct brand {
    size_t start; // in the text; SPAN_NONE if it ends in no name
    struct span name;
    enum room_id room; // ROOM_OTHER for a site that is no room of ours
    bool unknown;      // it may be one of PokerStars' skins, of which there are ever more
};

// `text` ends with the space after the name.
struct brand pokerstars_find_brand(struct span text);
