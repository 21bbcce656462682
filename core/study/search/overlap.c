#include "core/study/search/overlap.h"

#include <stdlib.h>

#include "core/study/search/spots.h"

// So many of a finding's decisions tell well enough what it shares with others.
enum { SAMPLED_DECISIONS = 1000 };

// Of the findings of one account in one scope.
struct overlaps {
    struct finding **findings;
    size_t count;
    uint8_t groups[STARTING_HANDS];
    row_set *sets;     // each one's decisions, among the rows in hand
    uint32_t *sampled; // by finding
    uint32_t *shared;  // by finding and other: those of its sampled decisions that are the other's
};

// The splits alone tell for cells of one statistic.
static bool cells_overlap(const struct finding *a, const struct finding *b) {
    if (a->cell.stat != b->cell.stat || (a->cards && b->cards && a->cards != b->cards) ||
        finding_is_too_often(a) != finding_is_too_often(b))
        return false;
    for (enum split_part part = 0; part < SPLIT_PARTS; part++) {
        uint8_t ours = a->cell.split.part[part], theirs = b->cell.split.part[part];
        if (ours && theirs && !(ours & theirs))
            return false;
    }
    return true;
}

static bool decisions_overlap(const struct overlaps *overlaps, size_t a, size_t b) {
    const uint32_t *shared = overlaps->shared;
    return 2 * shared[a * overlaps->count + b] > overlaps->sampled[a] ||
           2 * shared[b * overlaps->count + a] > overlaps->sampled[b];
}

// A loss that is only suspected still adds to a difference that is shown.
static bool may_stand_for(const struct finding *first, const struct finding *later) {
    return first->kind != FINDING_NONE && (first->of_loss || !later->of_loss);
}

static void merge(struct overlaps *overlaps) {
    for (size_t later = 1; later < overlaps->count; later++) {
        struct finding *finding = overlaps->findings[later];
        for (size_t first = 0; first < later && finding->kind != FINDING_NONE; first++) {
            struct finding *earlier = overlaps->findings[first];
            if (!may_stand_for(earlier, finding) ||
                !(overlaps->shared ? decisions_overlap(overlaps, first, later)
                                   : cells_overlap(earlier, finding)))
                continue;
            earlier->overlapping += finding->kind == FINDING_SUSPECT ? 0 : 1 + finding->overlapping;
            finding->kind = FINDING_NONE;
        }
    }
    size_t kept = 0;
    for (size_t i = 0; i < overlaps->count; i++)
        if (overlaps->findings[i]->kind != FINDING_NONE)
            overlaps->findings[kept++] = overlaps->findings[i];
    overlaps->count = kept;
}

static row_set decisions_of(const struct finding *finding, struct evaluation *evaluation,
                            row_set wanted) {
    const struct statistic *stat = finding->cell.stat;
    const row_set *sets = evaluation_run_for(evaluation, stat);
    row_set habit = finding_is_too_often(finding)
                        ? sets[stat->actions]
                        : sets[stat->opportunities] & ~sets[stat->actions];
    habit = rows_in_cell(evaluation->rows, habit & wanted, &finding->cell);
    if (stat->each != EACH_HAND)
        return habit;
    row_set decisions = 0;
    while (habit)
        decisions |= row_bit(stat_deciding_row(stat, sets, evaluation->rows, row_set_take(&habit)));
    return decisions;
}

// Folds all make 0, and are told apart by what had gone in.
static bool is_costlier(const struct costly_hand *a, const struct costly_hand *b) {
    return a->profit != b->profit ? a->profit < b->profit : a->net < b->net;
}

static void offer_hand(struct finding *finding, const struct costly_hand *hand) {
    struct costly_hand *costliest = finding->costliest;
    size_t place = finding->costliest_count;
    if (place == COSTLIEST_HANDS && !is_costlier(hand, &costliest[--place]))
        return;
    for (size_t i = 0; i < finding->costliest_count; i++)
        if (costliest[i].ref.number == hand->ref.number)
            return;
    finding->costliest_count = place + 1;
    for (; place > 0 && is_costlier(hand, &costliest[place - 1]); place--)
        costliest[place] = costliest[place - 1];
    costliest[place] = *hand;
    costliest[place].ref.account = finding->account;
}

static void compare_rows(void *context, struct evaluation *evaluation, row_set wanted) {
    struct overlaps *overlaps = context;
    const struct rows *rows = evaluation->rows;
    row_set by_cards[CARD_GROUPS + 1];
    struct costly_hand hands[MAX_ROWS_AT_ONCE];
    rows_by_card_group(rows, overlaps->groups, by_cards);
    for (int row = 0; row < rows->count; row++) {
        const struct played_hand *hand = &rows->hands[rows->items[row].hand];
        struct profit profit = profit_of_row(rows, row, 0);
        hands[row] = (struct costly_hand){{hand->number, hand->played_at, NULL, hand->showdown},
                                          profit_in_big_blinds(&profit),
                                          net_in_big_blinds(hand)};
    }
    for (size_t i = 0; i < overlaps->count; i++) {
        struct finding *finding = overlaps->findings[i];
        row_set own = finding->cards ? wanted & by_cards[finding->cards - card_groups] : wanted;
        overlaps->sets[i] = decisions_of(finding, evaluation, own);
        for (row_set rest = overlaps->sets[i] & ~rows->in_doubt; rest;)
            offer_hand(finding, &hands[row_set_take(&rest)]);
    }
    for (size_t i = 0; i < overlaps->count; i++) {
        if (!overlaps->sets[i] || overlaps->sampled[i] >= SAMPLED_DECISIONS)
            continue;
        overlaps->sampled[i] += (uint32_t)row_set_count(overlaps->sets[i]);
        for (size_t other = 0; other < overlaps->count; other++)
            if (overlaps->sets[i] & overlaps->sets[other])
                overlaps->shared[i * overlaps->count + other] +=
                    (uint32_t)row_set_count(overlaps->sets[i] & overlaps->sets[other]);
    }
}

static bool merge_in_scope(struct overlaps *overlaps, struct store *store,
                           const struct filter *filter, struct error *error) {
    merge(overlaps);
    const struct account *account = overlaps->findings[0]->account;
    struct filter narrowed = filter_in_scope(filter, overlaps->findings[0]->scope);
    overlaps->sets = allocate(overlaps->count, sizeof *overlaps->sets);
    overlaps->sampled = allocate(overlaps->count, sizeof *overlaps->sampled);
    overlaps->shared = allocate(overlaps->count * overlaps->count, sizeof *overlaps->shared);
    card_groups_of_hands(overlaps->groups);
    bool read = store_visit_rows(store, account->room, span_of(account->name), &narrowed,
                                 compare_rows, overlaps, error);
    merge(overlaps);
    free(overlaps->sets);
    free(overlaps->sampled);
    free(overlaps->shared);
    return read;
}

bool findings_merge(struct findings *findings, struct store *store, const struct filter *filter,
                    struct error *error) {
    struct finding *items = findings->items;
    struct finding **group = allocate(findings->count + 1, sizeof(struct finding *));
    bool *grouped = allocate(findings->count + 1, sizeof *grouped), read = true;
    for (size_t first = 0; read && first < findings->count; first++) {
        struct overlaps overlaps = {.findings = group};
        if (grouped[first])
            continue;
        for (size_t i = first; i < findings->count; i++)
            if (items[i].account == items[first].account &&
                scope_pack(items[i].scope) == scope_pack(items[first].scope)) {
                grouped[i] = true;
                group[overlaps.count++] = &items[i];
            }
        read = merge_in_scope(&overlaps, store, filter, error);
    }
    free(group);
    free(grouped);
    size_t kept = 0;
    for (size_t i = 0; i < findings->count; i++)
        if (items[i].kind != FINDING_NONE)
            items[kept++] = items[i];
    findings->count = kept;
    return read;
}
