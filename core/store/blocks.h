// Hands' original text, compressed together: a hand alone takes about three times the room.
#pragma once

#include "core/store/store_internal.h"

// Gathers one file's hands into blocks, inside a write transaction.
struct block_writer {
    struct store *store;
    int64_t file;
    int64_t block; // the id that the gathered text will get
    struct buffer text;
    const struct batch *batch; // which may have blocks ready; or NULL
};

struct block_writer block_writer_start(struct store *store, int64_t file,
                                       const struct batch *batch);

// The text goes at `text.size` of `block`, as they are before the call.
void block_writer_add(struct block_writer *writer, struct span text);

// Stores what is gathered. More may be added afterwards.
void block_writer_close(struct block_writer *writer);

void block_read(struct store *store, int64_t block, int64_t start, int64_t size,
                struct buffer *out);
