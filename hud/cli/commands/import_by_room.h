// What an import added, room by room, for the player to check against their old tracker.
#pragma once

#include <jansson.h>

#include "core/hand/facts.h"

enum { TOURNAMENT_ROW = CURRENCIES };

// Each room has a row for its cash games in each currency, and one for its tournaments.
struct by_room {
    struct room_row {
        int64_t hands;
        int64_t hero_hands;
        int64_t doubtful;
        int64_t first, last; // 0 where no hand has a date
        money net;
    } rows[ROOMS][TOURNAMENT_ROW + 1];
};

void by_room_add(struct by_room *by_room, const struct facts *facts);
json_t *by_room_json(const struct by_room *by_room);
void by_room_print(const json_t *rows);
