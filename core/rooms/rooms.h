// Every room. Outside this folder they are reached through room_get().
#pragma once

#include "core/rooms/room.h"

#define DECLARE_ROOM(id, name, definition) extern const struct room definition;
EACH_ROOM(DECLARE_ROOM)
#undef DECLARE_ROOM
