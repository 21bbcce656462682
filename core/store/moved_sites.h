// A site's hands leave the room "other" once it has a room of its own, and their names and ids lose
// the site. What the player typed of them must follow.
#pragma once

#include "core/store/sql.h"

// Where the site's room already has a row of that name or id, both stay as they are.
void move_typed_to_own_rooms(struct sql *sql);
