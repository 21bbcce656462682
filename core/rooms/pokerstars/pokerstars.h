// The parts of the PokerStars room. Each fills the member of `struct room` that it is named for.
#pragma once

#include "core/rooms/room.h"

extern const struct room pokerstars_room;

bool pokerstars_wrote_hands(struct span text);
bool pokerstars_next_hand(struct span text, struct frame *frame);
enum reading pokerstars_transcribe(struct span text, struct span file_name, struct hand *hand,
                                   int *odd_line, struct error *reason);
void pokerstars_table_of_hand(const struct hand_header *header, struct span file_name,
                              struct table_key *key);
bool pokerstars_table_of_title(struct span title, struct table_key *key);

// Where a hand's first line begins within `line`, or SPAN_NONE.
size_t pokerstars_find_header(struct span line);

// A hand's first line, and its second.
enum reading pokerstars_read_header(struct span line, struct hand *hand, struct error *reason);
bool pokerstars_read_table(struct span line, struct hand *hand, struct error *reason);
