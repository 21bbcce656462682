#include "core/study/results.h"

#include <stdlib.h>

struct gathering {
    struct hand_results *results;
    uint16_t account;
};

static void add_result(void *context, const struct played_hand *hand) {
    struct gathering *gathering = context;
    struct hand_results *results = gathering->results;
    results->items =
        array_grow(results->items, &results->capacity, results->count + 1, sizeof *results->items);
    results->items[results->count++] = (struct hand_result){
        .number = hand->number,
        .played_at = hand->played_at,
        .big_blind = hand->big_blind,
        .net = hand->net,
        .expected = hand->net,
        .rake = hand->rake,
        .account = gathering->account,
        .scope = hand->scope,
        .currency = hand->currency,
        .position = hand->position,
        .starting_hand = played_starting_hand(hand),
        .in_doubt = hand->in_doubt,
        .showdown = hand->showdown,
        .all_in_showdown = hand->all_in_showdown,
    };
}

static int older_first(const void *left, const void *right) {
    const struct hand_result *a = left, *b = right;
    if (a->played_at != b->played_at)
        return a->played_at < b->played_at ? -1 : 1;
    return a->number != b->number ? (a->number < b->number ? -1 : 1) : a->account - b->account;
}

bool results_gather(struct hand_results *results, struct store *store,
                    const struct accounts *accounts, const struct filter *filter,
                    struct error *error) {
    *results = (struct hand_results){0};
    for (size_t i = 0; i < MIN(accounts->count, UINT16_MAX); i++)
        if (!store_visit_hands(store, accounts->items[i].room, span_of(accounts->items[i].name),
                               filter, add_result, &(struct gathering){results, (uint16_t)i},
                               error))
            return false;
    if (results->count)
        qsort(results->items, results->count, sizeof *results->items, older_first);
    return true;
}

bool results_adjust(struct hand_results *results, struct store *store,
                    const struct accounts *accounts, const struct all_in_plan *plan,
                    struct error *error) {
    size_t total = 0, done = 0;
    for (size_t i = 0; i < results->count; i++)
        total += results->items[i].all_in_showdown;

    for (size_t i = 0; i < results->count; i++) {
        struct hand_result *result = &results->items[i];
        struct expectation expectation;
        if (!result->all_in_showdown)
            continue;
        if (!store_expectation(store, result->number, &accounts->items[result->account],
                               plan->multiway, &expectation, error))
            return false;
        if (expectation.adjusted) {
            result->adjusted = true;
            result->expected = expectation.net;
            result->equity = (float)expectation.equity;
            result->street = (uint8_t)expectation.street;
        }
        if (plan->progress)
            plan->progress(plan->context, ++done, total);
    }
    return true;
}

size_t results_sitting_end(const struct hand_results *results, size_t first) {
    assert(first < results->count);
    size_t end = first + 1;
    while (end < results->count &&
           in_one_sitting(results->items[end - 1].played_at, results->items[end].played_at))
        end++;
    return end;
}
