#include "core/study/results.h"

#include <stdlib.h>

struct hand_result hand_result_of(const struct played_hand *hand) {
    return (struct hand_result){
        .number = hand->number,
        .played_at = hand->played_at,
        .big_blind = hand->big_blind,
        .net = hand->net,
        .expected = hand->net,
        .rake = hand->rake,
        .scope = hand->scope,
        .currency = hand->currency,
        .position = hand->position,
        .starting_hand = played_starting_hand(hand),
        .in_doubt = hand->in_doubt,
        .showdown = hand->showdown,
        .all_in_showdown = hand->all_in_showdown,
    };
}

struct gathering {
    struct hand_results *results;
    uint16_t account;
    int64_t after, last; // the numbers of the hands to take
};

static void add_result(void *context, const struct played_hand *hand) {
    struct gathering *gathering = context;
    struct hand_results *results = gathering->results;
    if (hand->number <= gathering->after || hand->number > gathering->last)
        return;
    results->items =
        array_grow(results->items, &results->capacity, results->count + 1, sizeof *results->items);
    results->items[results->count] = hand_result_of(hand);
    results->items[results->count++].account = gathering->account;
}

static int older_first(const void *left, const void *right) {
    const struct hand_result *a = left, *b = right;
    if (a->played_at != b->played_at)
        return a->played_at < b->played_at ? -1 : 1;
    return a->number != b->number ? (a->number < b->number ? -1 : 1) : a->account - b->account;
}

static void put_in_order(struct hand_result *items, size_t count) {
    size_t in_order = 1;
    while (in_order < count && older_first(&items[in_order - 1], &items[in_order]) < 0)
        in_order++;
    if (in_order < count)
        qsort(items, count, sizeof *items, older_first);
}

static bool gather(struct gathering gathering, struct store *store, const struct accounts *accounts,
                   const struct filter *filter, struct error *error) {
    struct hand_results *results = gathering.results;
    size_t old_count = results->count;
    for (; gathering.account < MIN(accounts->count, UINT16_MAX); gathering.account++) {
        const struct account *account = &accounts->items[gathering.account];
        if (!store_visit_hands(store, account->room, span_of(account->name), filter, add_result,
                               &gathering, error))
            return false;
    }
    // New hands mostly come after the old, and then only they are sorted.
    if (results->count > old_count) {
        put_in_order(results->items + old_count, results->count - old_count);
        put_in_order(results->items, results->count);
    }
    return true;
}

bool results_gather(struct hand_results *results, struct store *store,
                    const struct accounts *accounts, const struct filter *filter,
                    struct error *error) {
    *results = (struct hand_results){0};
    return gather((struct gathering){results, .last = INT64_MAX}, store, accounts, filter, error);
}

static bool adjust(struct hand_result *result, struct store *store, const struct accounts *accounts,
                   bool multiway, struct error *error) {
    struct expectation expectation;
    if (!store_expectation(store, result->number, &accounts->items[result->account], multiway,
                           &expectation, error))
        return false;
    result->weighed = true;
    if (expectation.adjusted) {
        result->adjusted = true;
        result->expected = expectation.net;
        result->equity = (float)expectation.equity;
        result->street = (uint8_t)expectation.street;
    }
    return true;
}

bool results_adjust(struct hand_results *results, struct store *store,
                    const struct accounts *accounts, const struct all_in_plan *plan,
                    struct error *error) {
    size_t total = 0, done = 0;
    for (size_t i = 0; i < results->count; i++)
        total += results->items[i].all_in_showdown;

    for (size_t i = 0; i < results->count; i++) {
        if (!results->items[i].all_in_showdown)
            continue;
        if (!adjust(&results->items[i], store, accounts, plan->multiway, error))
            return false;
        if (plan->progress)
            plan->progress(plan->context, ++done, total);
    }
    return true;
}

void kept_results_destroy(struct kept_results *kept) {
    free(kept->all.items);
    free(kept->accounts.items);
    *kept = (struct kept_results){0};
}

static bool are_the_same(const struct accounts *a, const struct accounts *b) {
    bool same = a->count == b->count;
    for (size_t i = 0; same && i < a->count; i++)
        same = a->items[i].room == b->items[i].room && !strcmp(a->items[i].name, b->items[i].name);
    return same;
}

static bool catch_up(struct kept_results *kept, struct store *store,
                     const struct accounts *accounts, struct error *error) {
    struct hands_version now;
    if (!store_hands_version(store, &now, error))
        return false;
    if (now.rewrites != kept->version.rewrites || !are_the_same(accounts, &kept->accounts)) {
        kept_results_destroy(kept);
        kept->accounts = (struct accounts){allocate(accounts->count + 1, sizeof(struct account)),
                                           accounts->count, accounts->count + 1};
        for (size_t i = 0; i < accounts->count; i++)
            kept->accounts.items[i] = accounts->items[i];
    }
    size_t old_count = kept->all.count;
    if (now.last_hand > kept->version.last_hand &&
        !gather((struct gathering){&kept->all, 0, kept->version.last_hand, now.last_hand}, store,
                accounts, &every_hand, error)) {
        kept->all.count = old_count;
        return false;
    }
    kept->version = now;
    return true;
}

// A bit for each account's part in each hand.
struct selection {
    uint8_t *bits;
    int64_t last_hand;
    size_t account;
};

static size_t bit_of(const struct selection *selection, size_t account, int64_t number) {
    return account * (size_t)(selection->last_hand + 1) + (size_t)number;
}

static void select_rows(void *context, struct evaluation *evaluation, row_set wanted) {
    struct selection *selection = context;
    const struct rows *rows = evaluation->rows;
    for (row_set starts = wanted & rows->hand_starts; starts;) {
        int64_t number = rows->hands[rows->items[row_set_take(&starts)].hand].number;
        size_t bit = bit_of(selection, selection->account, number);
        if (number <= selection->last_hand)
            selection->bits[bit / 8] |= (uint8_t)BIT(bit % 8);
    }
}

bool kept_results_select(struct kept_results *kept, struct hand_results *results,
                         struct store *store, const struct accounts *accounts,
                         const struct filter *filter, struct error *error) {
    bool read = catch_up(kept, store, accounts, error);
    struct selection selection = {.last_hand = kept->version.last_hand};
    selection.bits = allocate(bit_of(&selection, accounts->count, 0) / 8 + 1, 1);
    for (; read && selection.account < accounts->count; selection.account++) {
        const struct account *account = &accounts->items[selection.account];
        read = store_visit_rows(store, account->room, span_of(account->name), filter, select_rows,
                                &selection, error);
    }
    results->count = 0;
    results->items =
        array_grow(results->items, &results->capacity, kept->all.count + 1, sizeof *results->items);
    for (size_t i = 0; read && i < kept->all.count; i++) {
        struct hand_result *result = &kept->all.items[i];
        size_t bit = bit_of(&selection, result->account, result->number);
        if (!(selection.bits[bit / 8] & BIT(bit % 8)))
            continue;
        if (result->all_in_showdown && !result->weighed)
            read = adjust(result, store, accounts, false, error);
        results->items[results->count++] = *result;
    }
    free(selection.bits);
    return read;
}

size_t results_sitting_end(const struct hand_results *results, size_t first) {
    assert(first < results->count);
    size_t end = first + 1;
    while (end < results->count &&
           in_one_sitting(results->items[end - 1].played_at, results->items[end].played_at))
        end++;
    return end;
}

size_t results_last_sitting(const struct hand_results *results) {
    size_t first = 0;
    for (size_t end; (end = results_sitting_end(results, first)) < results->count;)
        first = end;
    return first;
}
