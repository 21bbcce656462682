// Every room. Outside this folder they are reached through room_get().
#pragma once

#include "core/rooms/room.h"

extern const struct room pokerstars_room, winamax_room, wpn_room, pacific_room, ipoker_room,
    ggpoker_room, partypoker_room, pokerth_room, run_it_once_room, pokermaster_room, pokerbros_room,
    other_room;
