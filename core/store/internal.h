// What the store's own files share.
#pragma once

#include <zstd.h>

#include "core/base/map.h"
#include "core/store/sql.h"
#include "core/store/store.h"

struct store {
    struct sql sql;
    int patience_ms;
    int64_t data_version;
    struct map player_ids; // room and name → int64_t
    ZSTD_CCtx *compressor;
};

// 0 for a player who was never stored.
int64_t player_id_find(struct store *store, enum room_id room, struct span name);

// Inside a write transaction. If that is rolled back, clear `player_ids`.
int64_t player_id_ensure(struct store *store, enum room_id room, struct span name);

// A hand's facts as one blob, with its players' ids in place of their names.
void facts_pack(const struct facts *facts, const int64_t *player_ids, struct buffer *out);
bool facts_unpack(struct span bytes, struct facts *facts, int64_t *player_ids);

void block_write(struct store *store, int64_t block, int64_t file, struct span text);
void block_read(struct store *store, int64_t block, int64_t start, int64_t size,
                struct buffer *out);

// The number of the last hand that the counters and hand lists include.
int64_t counted_through(struct store *store);
