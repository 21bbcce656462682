// Merging what the player typed in: notes, marks and tournaments' results. Where the two databases
// disagree, ours stands, and the listener is told what the other has.
#pragma once

#include "core/store/merge.h"

// `from` is held for reading.
bool merge_typed(struct store *from, struct store *to, const struct merge_listener *listener,
                 struct error *error);
