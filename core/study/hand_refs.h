// One player's part in a stored hand, kept so that the hand can be read again.
#pragma once

#include "core/store/stored_hand.h"

struct hand_ref {
    int64_t number;
    int64_t played_at;
    const struct account *account;
    bool showdown;
};

struct hand_refs {
    struct hand_ref *items;
    size_t count;
    size_t capacity;
};

void hand_refs_add(struct hand_refs *refs, const struct account *account,
                   const struct played_hand *hand);
void hand_refs_sort(struct hand_refs *refs);               // oldest first
int hand_ref_compare(const void *left, const void *right); // likewise, for qsort()

// Gives the index of the player in the hand.
bool hand_ref_read(const struct hand_ref *ref, struct store *store, struct stored_hand *stored,
                   int *player, struct error *error);
