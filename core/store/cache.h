// What was slow to work out from the hands, kept in the `counts` table. Each entry says up to which
// hand it goes, and is dropped when one of its player's hands changes.
#pragma once

#include "core/store/store_internal.h"

// These numbers are stored.
enum cache_kind { CACHED_COUNTS, CACHED_PROFITS, CACHED_POOL, CACHED_GRADES };

struct cache_key {
    enum cache_kind kind;
    int64_t player;    // 0 for a pool
    uint32_t scope;    // packed
    uint64_t revision; // of all else that it depends on
};

// These run inside a transaction. The first adds the entry's bytes to `out`, and returns its last
// hand; or else 0. The second is for an entry that goes up to the last hand stored.
int64_t cache_read(struct store *store, struct cache_key key, struct buffer *out);
void cache_write(struct store *store, struct cache_key key, struct span bytes);

// For the players of a hand that changed, and its pool.
void cache_drop(struct sql *sql, int64_t player, uint32_t scope);

// A reader cannot write, so it leaves that to end_reading(), which gives `save` the numbers and the
// bytes. It does not if a hand has changed meanwhile.
enum { SAVED_NUMBERS = 5 };
typedef void saver(struct sql *sql, const int64_t *numbers, struct span bytes);
void save_later(struct store *store, saver *save, const int64_t numbers[SAVED_NUMBERS],
                struct span bytes);

// Stores what the reads so far found worth keeping, unless that would mean waiting. A reader calls
// this in place of sql_end().
bool end_reading(struct store *store, struct error *error);
