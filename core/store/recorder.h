// Writes all that is derived from a hand: its record, its place in each list, and the size of its
// scope. Everything here is inside a write transaction.
#pragma once

#include "core/store/lists.h"
#include "core/store/store_internal.h"

struct recorder {
    struct store *store;
    struct records records;
    struct list_edits lists;
    struct map scope_growth; // packed scope → int64_t

    // Hands to record again, once their text is stored.
    int64_t *changed;
    size_t changed_count;
    size_t changed_capacity;
};

struct recorder recorder_start(struct store *store);

// For a hand that is new.
void recorder_add(struct recorder *recorder, int64_t number, const struct facts *facts);

// For a hand whose text was replaced or added to, and for a spin that proves to be a tournament.
void recorder_note_change(struct recorder *recorder, int64_t number);
void recorder_note_tournament(struct recorder *recorder, int64_t tournament);

// Records the changed hands from their stored text. Returns whether any now counts differently.
bool recorder_redo_changed(struct recorder *recorder);

void recorder_finish(struct recorder *recorder);
