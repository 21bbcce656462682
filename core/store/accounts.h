// Players by name. A player is a room and an exact name.
#pragma once

#include "core/store/store.h"

struct account {
    enum room_id room;
    char name[MAX_NAME_SIZE + 1];
    bool hero; // some history was written for them
};

struct accounts {
    struct account *items; // the caller frees these
    size_t count;
    size_t capacity;
};

// Those for whom a history was written, most hands first.
bool store_heroes(struct store *store, struct accounts *heroes, struct error *error);

// The player of this name in each room that has one.
bool store_accounts_named(struct store *store, struct span name, struct accounts *accounts,
                          struct error *error);

// A few players whose names are like this one, the likest first.
bool store_similar_names(struct store *store, struct span name, struct accounts *similar,
                         struct error *error);

// Gives a name from a client's log the runs of spaces that it has in the histories, if just one
// stored name is like it.
bool store_restore_spaces(struct store *store, enum room_id room, char name[MAX_NAME_SIZE + 1],
                          struct error *error);
