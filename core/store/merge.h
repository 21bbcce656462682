// Reading a database's stored text again: another's, to merge it in, or its own, to rebuild it.
#pragma once

#include "core/store/store.h"

struct merge_listener {
    void *context;
    // Each batch once it is stored, with how many of the source's hands are done, of how many.
    void (*stored)(void *context, const struct batch *batch, int64_t done, int64_t total);

    // A rebuild calls neither of these.
    void (*merged_notes)(void *context, size_t changed);
    void (*remark)(void *context, const char *message); // on what the player wrote in the two
};

// Adds the other's hands, summaries, notes, marks and typed results. Merging again adds nothing,
// and the other is only read.
bool store_merge(struct store *store, const char *other_path, const struct merge_listener *listener,
                 struct error *error);

// Derives everything again from the stored text, and tries again the hands once set aside. It is
// one transaction: until it ends, other processes read the old figures and wait to write.
bool store_rebuild(struct store *store, const struct merge_listener *listener, struct error *error);

// Whether its figures were derived by older readers or definitions than this program's.
bool store_needs_rebuild(struct store *store);
