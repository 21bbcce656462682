// The numbers that stand for players and tournaments in other rows.
#pragma once

#include "core/store/accounts.h"
#include "core/store/store_internal.h"

// 0 for a player who was never stored.
int64_t player_id_find(struct store *store, enum room_id room, struct span name);

// Inside a write transaction. If that is rolled back, clear `player_ids`.
int64_t player_id_ensure(struct store *store, enum room_id room, struct span name);

// From a row that begins with room, name and hero.
struct account account_of(sqlite3_stmt *row);

struct tournament {
    int64_t number;
    bool began_as_spin; // its first hand was counted as one
    bool not_spin;      // whatever its hands look like, by its summary
};

struct tournament tournament_ensure(struct store *store, enum room_id room, struct span id,
                                    bool as_spin);
