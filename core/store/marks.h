// Hands marked for review, and their tags. They key on a room and an id, so a rebuild keeps them.
#pragma once

#include "core/store/store.h"

// Unmarking a hand takes its tags off too.
bool store_set_mark(struct store *store, enum room_id room, struct span hand_id, bool marked,
                    struct error *error);

// Tagging a hand marks it. The case of a tag's ASCII letters does not matter.
bool store_set_tag(struct store *store, enum room_id room, struct span hand_id, struct span tag,
                   bool tagged, struct error *error);
