#include "core/study/leaks.h"

#include <stdlib.h>

void leaks_init(struct leaks *leaks, const struct detector *detectors) {
    *leaks = (struct leaks){0};
    for (; detectors->id && leaks->count < MOST_DETECTORS; detectors++) {
        struct leak *leak = &leaks->items[leaks->count++];
        *leak = (struct leak){.detector = detectors,
                              .raised = stat_find(span_of("pfr")),
                              .played = stat_find(span_of("vpip")),
                              .saw_flop = stat_find(span_of("flops_seen"))};
        stat_cell_parse(span_of(detectors->cell), &leak->cell, &(struct error){0});
    }
}

void leaks_destroy(struct leaks *leaks) {
    for (int i = 0; i < leaks->count; i++)
        free(leaks->items[i].hands.items);
}

void leaks_add_hand(struct leaks *leaks, const struct account *account,
                    const struct played_hand *hand) {
    for (struct leak *leak = leaks->items; leak < leaks->items + leaks->count; leak++) {
        const struct detector *detector = leak->detector;
        enum hand_role hand_role = detector->sight(leak, hand);
        leak->sample += hand_role != IRRELEVANT;
        if (hand_role < PASSED)
            continue;
        leak->pair.opportunities++;
        leak->pair.actions += hand_role == TAKEN;
        bool habit = hand_role == (detector->side == ABOVE ? TAKEN : PASSED);
        if (habit)
            hand_refs_add(&leak->hands, account, hand);
        if (habit || detector->gate == GATE_ALL_OPPORTUNITIES) {
            leak->doubtful += hand->in_doubt;
            leak->net += hand->net;
            leak->net_in_blinds += net_in_big_blinds(hand);
            leak->mixes_levels |= leak->big_blind && leak->big_blind != hand->big_blind;
            leak->big_blind = hand->big_blind;
        }
    }
}

void leaks_sort_hands(struct leaks *leaks) {
    for (int i = 0; i < leaks->count; i++)
        hand_refs_sort(&leaks->items[i].hands);
}

bool leak_is_past_threshold(const struct leak *leak) {
    const struct detector *detector = leak->detector;
    int64_t opportunities = leak->pair.opportunities;
    if (100 * opportunities < (int64_t)detector->least_opportunities * leak->sample)
        return false;
    if (detector->cash) {
        struct interval interval;
        return stat_interval(leak->cell.stat, leak->pair, &interval) &&
               (detector->side == ABOVE ? interval.low > detector->threshold
                                        : interval.high < detector->threshold);
    }
    int64_t excess = 100 * (int64_t)leak->pair.actions - detector->threshold * opportunities;
    return detector->side == ABOVE ? excess > 0 : excess < 0;
}

enum leak_state leak_state(const struct leak *leak) {
    const struct detector *detector = leak->detector;
    if (leak->sample < detector->minimum)
        return LEAK_NEEDS_HANDS;
    bool lost = leak->net_in_blinds < -1e-6;
    return leak_is_past_threshold(leak) && (lost || detector->gate == GATE_NONE) ? LEAK_FOUND
                                                                                 : LEAK_CLEAR;
}

int leaks_open(const struct leaks *leaks) {
    const char *counted = "";
    int open = 0;
    for (const struct leak *leak = leaks->items; leak < leaks->items + leaks->count; leak++)
        if (leak_state(leak) == LEAK_FOUND && strcmp(leak->detector->id, counted) != 0) {
            counted = leak->detector->id;
            open++;
        }
    return open;
}

bool leaks_any_judged(const struct leaks *leaks) {
    for (int i = 0; i < leaks->count; i++)
        if (leak_state(&leaks->items[i]) != LEAK_NEEDS_HANDS)
            return true;
    return false;
}

bool leaks_prefer(struct filter *filter, enum scope_part part, unsigned preferred,
                  struct store *store, const struct accounts *accounts, struct error *error) {
    struct filter narrowed = *filter;
    narrowed.scope[part] = preferred;
    uint32_t hands;
    bool read = true;
    for (size_t i = 0; read && !filter->scope[part] && i < accounts->count; i++) {
        struct span name = span_of(accounts->items[i].name);
        read = store_count_hands(store, accounts->items[i].room, name, &narrowed, &hands, error);
        if (read && hands)
            *filter = narrowed;
    }
    return read;
}

struct visit {
    struct leaks *leaks;
    const struct account *account;
};

static void on_hand(void *context, const struct played_hand *hand) {
    struct visit *visit = context;
    leaks_add_hand(visit->leaks, visit->account, hand);
}

bool leaks_load_cash(struct leaks *leaks, struct store *store, const struct accounts *accounts,
                     struct filter *filter, struct error *error) {
    leaks_init(leaks, cash_detectors);
    filter->scope[SCOPE_FORMAT] = BIT(FORMAT_CASH);
    if (!filter->scope[SCOPE_GAME])
        filter->scope[SCOPE_GAME] = BIT(GAME_HOLDEM);
    if (!filter->scope[SCOPE_TABLE])
        filter->scope[SCOPE_TABLE] = BIT(TABLE_6MAX) | BIT(TABLE_FULL);
    bool read = leaks_prefer(filter, SCOPE_MONEY, BIT(MONEY_REAL), store, accounts, error);
    for (size_t i = 0; read && i < accounts->count; i++) {
        const struct account *account = &accounts->items[i];
        read = store_visit_hands(store, account->room, span_of(account->name), filter, on_hand,
                                 &(struct visit){leaks, account}, error);
    }
    leaks_sort_hands(leaks);
    return read;
}
