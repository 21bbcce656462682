#include "core/tournaments/mention.h"

#include <stdlib.h>

void mentions_add(struct hand_mentions *mentions, const struct account *account,
                  const struct played_hand *hand) {
    mentions->items =
        grow(mentions->items, &mentions->capacity, mentions->count + 1, sizeof *mentions->items);
    mentions->items[mentions->count++] =
        (struct hand_mention){hand->number, hand->played_at, account, hand->showdown};
}

static int compare_mentions(const void *left, const void *right) {
    const struct hand_mention *a = left, *b = right;
    int64_t gap =
        a->played_at != b->played_at ? a->played_at - b->played_at : a->number - b->number;
    return (gap > 0) - (gap < 0);
}

void mentions_sort(struct hand_mentions *mentions) {
    if (mentions->count)
        qsort(mentions->items, mentions->count, sizeof *mentions->items, compare_mentions);
}

bool mention_replay(const struct hand_mention *mention, struct store *store, struct replay *replay,
                    int *player, struct error *error) {
    if (!store_replay(store, mention->number, replay, error))
        return false;
    *player = replay_find_player(replay, span_of(mention->account->name));
    return *player != NOBODY ||
           fail_with(error, "hand %.*s no longer reads as it did; run `pokerhud rebuild`",
                     SPAN_ARGS(replay->hand.header.id));
}
