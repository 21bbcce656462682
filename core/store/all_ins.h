// All-in EV, computed when it is first asked for and then kept.
#pragma once

#include "core/store/players.h"

// One player's part in a hand's all-in.
struct expectation {
    bool adjusted; // otherwise the hand keeps its actual result, and the rest is unset
    enum street street;
    double equity; // from 0 to 1
    money net;
};

// Never waits for the write lock: a result that cannot be kept now is computed again next time.
bool store_expectation(struct store *store, int64_t hand, const struct account *account,
                       bool multiway, struct expectation *expectation, struct error *error);

// For the store's own use, inside a transaction: what a player netted above their expectation.
money all_in_luck(struct store *store, int64_t player, const struct played_hand *hand);
