// Where one hand of text ends and the next begins.
#pragma once

#include "core/rooms/room.h"

enum line_role {
    LINE_PLAIN,
    LINE_LEAD_IN, // comes just before a header, and belongs with it
    LINE_TABLE,   // comes once, after the header
    LINE_STREET,
    LINE_SUMMARY, // after this and one more line, a blank line ends the hand
    LINE_RESULT,  // after this, a blank line ends the hand
    LINE_LAST,
};

struct framing {
    size_t (*find_header)(struct span line); // where a hand begins within it, or SPAN_NONE
    enum line_role (*role_of)(struct span line);
};

// A hand with no header is framed too, so that it is refused and not lost.
bool framing_next_hand(const struct framing *framing, struct span text, struct frame *frame);

// The roles of "*** FLOP ***" and "*** SUMMARY ***", which several rooms write.
enum line_role role_of_marker(struct span line);

// For formats in which lines mean nothing: from the first opening up to the next.
typedef size_t opening_finder(struct span text, size_t from);
bool frame_by_openings(struct span text, opening_finder *find, struct frame *frame);
