// Changing hands that are counted already. Counters cannot be subtracted from, so the players'
// are dropped and their entries filed anew. All of it is inside a write transaction.
#pragma once

#include "core/store/internal.h"

// For a tournament that looked like a spin until its summary came.
void recount_as_tournament(struct store *store, enum room_id room, int64_t tournament);

// The entries of hands in doubt that sound copies have replaced. They are gathered first, so that a
// player's logs are written once for them all.
struct replaced_hands {
    struct map hands;   // their numbers
    struct map players; // and the ids and scopes that have entries of them
    bool all_copies;    // take out the entries that are sound too
};

#define NO_REPLACED_HANDS                                                                          \
    ((struct replaced_hands){MAP_OF(char), MAP_OF(struct player_in_scope), false})

struct player_in_scope {
    int64_t player;
    struct scope scope;
};

void replaced_hands_add(struct replaced_hands *replaced, int64_t hand, int64_t player,
                        struct scope scope);

// Takes their entries out, and leaves `replaced` empty.
void recount_without(struct store *store, struct replaced_hands *replaced);
