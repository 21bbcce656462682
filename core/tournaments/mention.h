// One player's part in a stored hand, kept so that the hand can be read again.
#pragma once

#include "core/store/replay.h"

struct hand_mention {
    int64_t number;
    int64_t played_at;
    const struct account *account;
    bool showdown;
};

struct hand_mentions {
    struct hand_mention *items;
    size_t count;
    size_t capacity;
};

void mentions_add(struct hand_mentions *mentions, const struct account *account,
                  const struct played_hand *hand);
void mentions_sort(struct hand_mentions *mentions); // oldest first

// Gives the index of the player in the hand.
bool mention_replay(const struct hand_mention *mention, struct store *store, struct replay *replay,
                    int *player, struct error *error);
