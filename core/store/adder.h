// What add.c and copies.c share while batches are stored.
#pragma once

#include "core/store/blocks.h"
#include "core/store/recorder.h"

struct adder {
    struct store *store;
    struct sql *sql;
    struct batch *batch;
    int64_t file;
    struct block_writer blocks;
    struct recorder recorder;
    int64_t hero;     // the last one noted
    bool any_refused; // a new hand may replace one of them
    bool any_forum_copies;
};

static inline enum room_id room_of(const struct batch_entry *entry) {
    return entry->facts.header.scope.part[SCOPE_ROOM];
}

void adder_set_aside(struct adder *adder, const struct batch_entry *entry, const char *kind);

// Returns the id of the hand's hero, or 0.
int64_t adder_note_hero(struct adder *adder, const struct facts *facts);

// For a record whose room and id are stored already.
void adder_add_copy(struct adder *adder, struct batch_entry *entry, int64_t hero);

bool adder_pair_with_forum_copy(struct adder *adder, const struct batch_entry *entry);
