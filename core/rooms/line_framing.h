// Where a hand or a summary ends, in the formats that are made of lines. Each function is given
// text in which no other begins, and fills the frame's kind, text and state.
#pragma once

#include "core/rooms/room.h"

// For text that starts with one.
void frame_hand(const struct framing *framing, struct span text, struct frame *frame);
void frame_summary(const struct framing *framing, struct span text, struct frame *frame);

// The first paragraph that has a line of a hand or of a summary, and at most `limit` bytes of it.
bool frame_headless(const struct framing *framing, struct span text, size_t limit,
                    struct frame *frame);

// The roles of "*** FLOP ***" and "*** SUMMARY ***", which several rooms write.
enum line_role role_of_marker(struct span line);

// The `results` of the rooms that write those.
#define SUMMARY_LINES "Seat %d: ", "Board", "Total pot"

// For formats in which lines mean nothing: from the first opening up to the next.
typedef size_t opening_finder(struct span text, size_t from);
bool frame_by_header_search(struct span text, opening_finder *find, struct frame *frame);
