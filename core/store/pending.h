// The entries of hands that are stored, but not yet filed in their players' logs. Filing rewrites a
// row for each player, which costs more than storing the hand, so it is done rarely and in bulk.
#pragma once

#include "core/store/entry.h"
#include "core/store/internal.h"

struct appearance {
    int64_t player;
    uint32_t scope;
    uint32_t body_size;
    size_t body_start; // in `bodies`
    struct stamp stamp;
};

// In order of player, scope and hand.
struct pending {
    struct appearance *items;
    size_t count;
    size_t capacity;
    struct buffer bodies;
};

void pending_destroy(struct pending *pending);

// A row of the `pending` table is a run of hands, each followed by its players and then an end.
void pending_pack_hand(struct buffer *row, uint32_t scope, struct stamp stamp);
void pending_pack_player(struct buffer *row, int64_t player, struct span body);
void pending_pack_end(struct buffer *row);

// Replaces `pending` with the appearances of those players, or with NULL, of all.
void pending_load(struct store *store, const int64_t *players, int count, struct pending *pending);

// The first appearance that is not before this player and scope, or the count.
size_t pending_seek(const struct pending *pending, int64_t player, uint32_t scope);

static inline struct span pending_body(const struct pending *pending, size_t index) {
    const struct appearance *appearance = &pending->items[index];
    return (struct span){pending->bodies.data + appearance->body_start, appearance->body_size};
}

static inline bool pending_is_of(const struct pending *pending, size_t index, int64_t player,
                                 uint32_t scope) {
    return index < pending->count && pending->items[index].player == player &&
           pending->items[index].scope == scope;
}
