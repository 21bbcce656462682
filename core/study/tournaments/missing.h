// Noticing that a client is not saving its tournament summaries.
#pragma once

#include "core/store/store.h"

// Adds a line for each room in which the last three tournaments that ended in the fortnight before
// `now`, or as many as there were, all lack a summary. It reads only that fortnight's hands.
bool advise_on_missing_summaries(struct store *store, int64_t now, struct buffer *advice,
                                 struct error *error);
