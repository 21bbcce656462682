#include "core/study/leaks.h"

#include <stdlib.h>

void leaks_init(struct leaks *leaks, const struct detector *detectors) {
    *leaks = (struct leaks){0};
    for (; detectors->id; detectors++) {
        leaks->items = reallocate(leaks->items, (size_t)leaks->count + 1, sizeof *leaks->items);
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
    free(leaks->items);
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

static bool has_too_few_opportunities(const struct leak *leak) {
    return 100 * (int64_t)leak->pair.opportunities <
           (int64_t)leak->detector->least_opportunities * leak->sample;
}

// Whether the frequency alone is a leak's, whatever the count and the balance.
static bool is_past_threshold(const struct leak *leak) {
    const struct detector *detector = leak->detector;
    int64_t opportunities = leak->pair.opportunities;
    if (has_too_few_opportunities(leak))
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
    return is_past_threshold(leak) && (lost || detector->gate == GATE_NONE) ? LEAK_FOUND
                                                                            : LEAK_CLEAR;
}

void leak_explain(const struct leak *leak, struct buffer *out) {
    const struct detector *detector = leak->detector;
    const char *side = detector->side == ABOVE ? "above" : "below";
    enum leak_state state = leak_state(leak);
    if (state == LEAK_NEEDS_HANDS) {
        buffer_printf(out, "needs %d more %s", detector->minimum - leak->sample,
                      detector->sample_text);
        return;
    }
    buffer_printf(out, "%s: %u of %u, ", detector->share_text, leak->pair.actions,
                  leak->pair.opportunities);
    if (has_too_few_opportunities(leak))
        buffer_printf(out, "but under %d%% of hands were entered", detector->least_opportunities);
    else if (!is_past_threshold(leak))
        buffer_printf(out, "not %s%s %d%%", detector->cash ? "clearly " : "", side,
                      detector->threshold);
    else if (detector->gate == GATE_NONE)
        buffer_printf(out, "%s %d%%", side, detector->threshold);
    else if (state == LEAK_CLEAR)
        buffer_printf(out, "%s %d%%, but those hands did not lose", side, detector->threshold);
    else
        buffer_printf(out, "%s %d%%, losing %.1f BB", side, detector->threshold,
                      -leak->net_in_blinds);
    if (leak->doubtful && detector->gate != GATE_NONE && is_past_threshold(leak))
        buffer_printf(out, " (leaving out %d in doubt)", leak->doubtful);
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
