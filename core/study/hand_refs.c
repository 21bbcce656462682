#include "core/study/hand_refs.h"

#include <stdlib.h>

void hand_refs_add(struct hand_refs *refs, const struct account *account,
                   const struct played_hand *hand) {
    refs->items = array_grow(refs->items, &refs->capacity, refs->count + 1, sizeof *refs->items);
    refs->items[refs->count++] =
        (struct hand_ref){hand->number, hand->played_at, account, hand->showdown};
}

int hand_ref_compare(const void *left, const void *right) {
    const struct hand_ref *a = left, *b = right;
    int64_t gap =
        a->played_at != b->played_at ? a->played_at - b->played_at : a->number - b->number;
    return (gap > 0) - (gap < 0);
}

void hand_refs_sort(struct hand_refs *refs) {
    if (refs->count)
        qsort(refs->items, refs->count, sizeof *refs->items, hand_ref_compare);
}

bool hand_ref_read(const struct hand_ref *ref, struct store *store, struct stored_hand *stored,
                   int *player, struct error *error) {
    if (!store_read_hand(store, ref->number, stored, error))
        return false;
    *player = stored_hand_find_player(stored, span_of(ref->account->name));
    return *player != NOBODY ||
           fail_with(error, "hand %.*s no longer reads as it did; run `pokerhud rebuild`",
                     SPAN_ARGS(stored->hand.header.id));
}
