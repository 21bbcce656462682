// The kinds of play whose counts are never mixed unless the user asks.
// The numbers of these enums are stored in the database: add to their ends.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "core/hand/room_list.h"

enum format { FORMAT_CASH, FORMAT_TOURNAMENT, FORMAT_SPIN };
enum table_size { TABLE_HEADS_UP, TABLE_3MAX, TABLE_6MAX, TABLE_FULL };
enum game { GAME_HOLDEM, GAME_SHORT_DECK, GAME_OMAHA };
enum money_kind { MONEY_REAL, MONEY_PLAY };

enum scope_part { SCOPE_ROOM, SCOPE_FORMAT, SCOPE_TABLE, SCOPE_GAME, SCOPE_MONEY, SCOPE_PARTS };

struct scope {
    uint8_t part[SCOPE_PARTS];
};

struct scope_text {
    char text[80];
};

// From the number of players dealt in, whatever the number of seats.
enum table_size table_size_of(int dealt);

uint32_t scope_pack(struct scope scope);
bool scope_unpack(uint32_t packed, struct scope *scope);

// The words of options and JSON: a part is "format", and one of its values "cash".
const char *scope_part_name(enum scope_part part);
const char *scope_value_name(enum scope_part part, int value); // NULL past the last value
const char *scope_name(struct scope scope, enum scope_part part);

// "pokerstars cash 6max holdem real"
struct scope_text scope_describe(struct scope scope);
