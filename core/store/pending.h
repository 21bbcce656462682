// The entries of hands that are stored, but not yet filed in their players' logs. Filing rewrites a
// row for each player, which costs more than storing the hand, so it is done rarely and in bulk.
// Each player's entries wait in one of several trays. A reader then looks through one tray, and
// filing one holds the write lock only briefly.
#pragma once

#include "core/store/entry.h"
#include "core/store/internal.h"

// A bit for each tray.
typedef uint32_t tray_set;
#define EVERY_TRAY UINT32_MAX

// Gathers entries into a row for each tray. A zeroed one is ready for use.
struct pending_writer {
    struct tray {
        struct buffer entries;
        struct stamp last;
    } trays[TRAYS];
};

void pending_add(struct pending_writer *writer, int64_t player, uint32_t scope, struct stamp stamp,
                 struct span body);

// Stores what is gathered, inside a write transaction, and leaves the writer empty.
void pending_write(struct pending_writer *writer, struct store *store);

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

// Each replaces `pending`: with the appearances of those players, or with all that the trays hold.
void pending_load(struct store *store, const int64_t *players, int count, struct pending *pending);
void pending_load_trays(struct store *store, tray_set trays, struct pending *pending);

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
