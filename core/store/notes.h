// What the player writes down: notes on opponents, and their colour labels. These cannot be
// derived again, so they key on a room and a name, never on a row.
#pragma once

#include "core/store/store.h"

struct note {
    enum room_id room;
    struct span name;
    struct span text;
};

// Adds the note to `text`; nothing for a player who has none.
bool store_note(struct store *store, enum room_id room, struct span name, struct buffer *text,
                struct error *error);

// Replaces the player's note. Empty text removes it.
bool store_set_note(struct store *store, const struct note *note, struct error *error);

// Whether the player had a note that was removed, and has had none since.
bool store_note_was_cleared(struct store *store, enum room_id room, struct span name, bool *cleared,
                            struct error *error);

// For notes from elsewhere. Each goes below the player's own, unless that holds it already, so
// neither side is lost and merging again changes nothing.
bool store_merge_notes(struct store *store, const struct note *notes, size_t count, size_t *changed,
                       struct error *error);

typedef void note_visitor(void *context, const struct note *note);
bool store_visit_notes(struct store *store, note_visitor *visitor, void *context,
                       struct error *error);

// Replaces the player's label. An empty colour removes it.
bool store_set_label(struct store *store, enum room_id room, struct span name, struct span colour,
                     struct error *error);

// Adds the label's colour to `colour`; nothing for a player who has none.
bool store_label(struct store *store, enum room_id room, struct span name, struct buffer *colour,
                 struct error *error);
