// What merge.c and merge_typed.c share.
#pragma once

#include "core/store/merge.h"

// `from` is held for reading.
bool merge_typed(struct store *from, struct store *to, const struct merge_listener *listener,
                 struct error *error);
