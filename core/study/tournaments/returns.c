#include "core/study/tournaments/returns.h"

#include <stdlib.h>

static int compare_returns(const void *left, const void *right) {
    const struct returns *a = left, *b = right;
    int by_unit = strcmp(a->unit, b->unit);
    if (by_unit || a->spin != b->spin)
        return by_unit ? by_unit : a->spin - b->spin;
    return (a->buy_in > b->buy_in) - (a->buy_in < b->buy_in);
}

static double share_paid(const struct summary *result) {
    if (result->places_paid && result->entrants >= result->places_paid)
        return (double)result->places_paid / result->entrants;
    return result->spin || result->sit_and_go ? 1.0 / 3 : 0.15;
}

static void add(struct returns *returns, const struct tournament *tournament) {
    const struct summary *result = &tournament->result;
    returns->tournaments++;
    returns->entries += result->entries;
    returns->cost += result->cost;
    returns->won += tournament_won(tournament);
    returns->bounties += result->bounties;
    returns->tickets += result->ticket[0] != 0;
    if (result->bounty_account == BOUNTIES_IN_PRIZE || result->advanced)
        return;
    returns->judged++;
    returns->in_the_money += result->prize > 0 || result->ticket[0];
    returns->expected_in_the_money += share_paid(result);
}

struct returns_list returns_of(const struct tournaments *tournaments, bool by_level) {
    struct returns_list list = {0};
    for (size_t i = 0; i < tournaments->count; i++) {
        const struct summary *result = &tournaments->list[i]->result;
        if (result->gap)
            continue;
        struct returns key = {.unit = result->unit,
                              .spin = result->spin,
                              .buy_in = by_level ? result->buy_in : UNSTATED};
        size_t at = 0;
        while (at < list.count && compare_returns(&list.items[at], &key) != 0)
            at++;
        list.items = array_grow(list.items, &list.capacity, at + 1, sizeof *list.items);
        if (at == list.count)
            list.items[list.count++] = key;
        add(&list.items[at], tournaments->list[i]);
    }
    if (list.count)
        qsort(list.items, list.count, sizeof *list.items, compare_returns);
    return list;
}

bool return_on_buy_in(const struct returns *returns, double *fraction) {
    *fraction = returns->cost ? (double)(returns->won - returns->cost) / (double)returns->cost : 0;
    return returns->cost > 0;
}

const struct bankroll bankrolls[] = {{200, "large fields"},
                                     {100, "most tournaments"},
                                     {50, "small fields and sit-and-gos"},
                                     {30, "one shot at the next level"},
                                     {0}};

bool returns_are_of(const struct returns *returns, const struct tournament *tournament) {
    return tournament->result.spin == returns->spin &&
           strcmp(tournament->result.unit, returns->unit) == 0;
}
