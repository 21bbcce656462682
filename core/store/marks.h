// Hands marked for review, their tags and notes. They key on a room and an id, so a rebuild keeps
// them.
#pragma once

#include "core/store/store.h"

// Unmarking a hand takes its tags off too.
bool store_set_mark(struct store *store, enum room_id room, struct span hand_id, bool marked,
                    struct error *error);

// Tagging a hand marks it. The case of a tag's ASCII letters does not matter.
bool store_set_tag(struct store *store, enum room_id room, struct span hand_id, struct span tag,
                   bool tagged, struct error *error);

// Adds the hand's note to `text`; nothing if it has none.
bool store_hand_note(struct store *store, enum room_id room, struct span hand_id,
                     struct buffer *text, struct error *error);

// Replaces it. Empty text removes it.
bool store_set_hand_note(struct store *store, enum room_id room, struct span hand_id,
                         struct span text, struct error *error);
