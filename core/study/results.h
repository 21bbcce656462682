// What a player won or lost, hand by hand, in order of time.
#pragma once

#include "core/store/all_ins.h"

// A pause this long ends a sitting.
enum { SITTING_GAP_SECONDS = 30 * 60 };

static inline bool in_one_sitting(int64_t earlier, int64_t later) {
    return later - earlier < SITTING_GAP_SECONDS;
}

struct hand_result {
    int64_t number;
    int64_t played_at;
    money big_blind;
    money net;
    money expected; // the net, but for an all-in that was adjusted
    money rake;
    float equity;     // of such an all-in, from 0 to 1
    uint16_t account; // an index
    struct scope scope;
    uint8_t currency;
    uint8_t position;
    uint8_t starting_hand; // or UNKNOWN
    uint8_t street;        // of the all-in
    bool in_doubt;         // and its amounts are zeros
    bool showdown;
    bool all_in_showdown;
    bool adjusted;
};

struct hand_results {
    struct hand_result *items; // the caller frees these
    size_t count;
    size_t capacity;
};

// The wanted hands of all those accounts, with no all-in adjusted yet.
bool results_gather(struct hand_results *results, struct store *store,
                    const struct accounts *accounts, const struct filter *filter,
                    struct error *error);

struct all_in_plan {
    bool multiway;
    void (*progress)(void *context, size_t done, size_t total); // may be NULL
    void *context;
};

// Replaces each all-in's result with its expectation, in `expected`.
bool results_adjust(struct hand_results *results, struct store *store,
                    const struct accounts *accounts, const struct all_in_plan *plan,
                    struct error *error);

// The index after the last hand of the sitting that begins at `first`.
size_t results_sitting_end(const struct hand_results *results, size_t first);
