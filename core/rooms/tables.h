// Which table a hand is from, as most rooms tell it.
#pragma once

#include "core/rooms/room.h"

enum { SHORTEST_TOURNAMENT_ID = 6 };

void table_key_set(struct table_key *key, struct span name, int number);

// The last run of digits that is long enough for an id, or nothing.
struct span last_long_number(struct span text);

// A cash table by its name, and a tournament's by the id and the number that ends the table's name.
void table_by_name_or_id(const struct hand_header *header, struct span file_name,
                         struct table_key *key);

// The members of a room that has no folders to watch and no windows to find.
#define NOT_LIVE                                                                                   \
    .table_of_hand = table_by_name_or_id, .windows_folders = NO_FOLDERS, .home_folders = NO_FOLDERS
