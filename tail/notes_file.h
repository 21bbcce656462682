// Notes on players, as other programs export them: CSV, or the PokerStars client's notes file.
#pragma once

#include "core/store/notes.h"

bool is_notes_file(struct span start_of_file);

// Merges a file's notes into the store's, or with any bad row, none of them. `room` is for a CSV
// file with no column for it, and may be NULL if the players are known in one room only.
bool notes_file_import(struct store *store, const char *path, const enum room_id *room,
                       size_t *changed, struct error *error);
