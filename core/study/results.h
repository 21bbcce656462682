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
    bool weighed; // it is known whether it is to be adjusted
    bool adjusted;
};

// With no all-in adjusted.
struct hand_result hand_result_of(const struct played_hand *hand);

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

// Every result of some accounts, kept between questions so that a filter only picks among them. A
// zeroed one is ready.
struct kept_results {
    struct hand_results all;
    struct accounts accounts;
    struct hands_version version;
};

void kept_results_destroy(struct kept_results *kept);

// As results_gather() and then results_adjust(), but it reuses the memory of `results`.
bool kept_results_select(struct kept_results *kept, struct hand_results *results,
                         struct store *store, const struct accounts *accounts,
                         const struct filter *filter, struct error *error);

// The index of the last sitting's first hand, and that after the sitting that begins at `first`.
size_t results_last_sitting(const struct hand_results *results);
size_t results_sitting_end(const struct hand_results *results, size_t first);
