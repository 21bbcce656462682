#include "core/query/tally.h"

#include <stdlib.h>

enum { FEWEST_SLOT_BITS = 8, SLOTS_PER_CELL = 4, FEW_STATISTICS = 30 };

static inline uint32_t *slot_of(const struct tally *tally, uint64_t key) {
    size_t slot = key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - tally->slot_bits);
    while (tally->slots[slot] && tally->counters.cells[tally->slots[slot] - 1].key != key)
        slot = (slot + 1) & (((size_t)1 << tally->slot_bits) - 1);
    return &tally->slots[slot];
}

// For one statistic's cells in one set of rows.
static void make_room(struct tally *tally) {
    struct counters *counters = &tally->counters;
    size_t needed = counters->count + MAX_ROWS_AT_ONCE;
    if (needed <= tally->capacity)
        return;
    counters->cells = array_grow(counters->cells, &tally->capacity, needed, sizeof(struct cell));
    if (tally->with_profits)
        counters->profits = reallocate(counters->profits, tally->capacity, sizeof(struct profit));
    tally->slot_bits = FEWEST_SLOT_BITS;
    while (((size_t)1 << tally->slot_bits) < tally->capacity * SLOTS_PER_CELL)
        tally->slot_bits++;
    free(tally->slots);
    tally->slots = allocate((size_t)1 << tally->slot_bits, sizeof *tally->slots);
    for (uint32_t i = 0; i < counters->count; i++)
        *slot_of(tally, counters->cells[i].key) = i + 1;
}

static inline size_t index_for(struct tally *tally, uint64_t key) {
    struct counters *counters = &tally->counters;
    uint32_t *slot = slot_of(tally, key);
    if (!*slot) {
        if (counters->profits)
            counters->profits[counters->count] = (struct profit){0};
        counters->cells[counters->count++] = (struct cell){.key = key};
        *slot = (uint32_t)counters->count;
    }
    return *slot - 1;
}

static split_key key_mask(const struct statistic *stat) {
    split_key mask = 0;
    for (unsigned rest = stat->splits; rest; rest &= rest - 1)
        mask |= split_key_of((enum split_part)__builtin_ctz(rest), ANY_SPLIT_VALUE);
    return mask;
}

// What each row adds to whichever cell it falls in.
struct row_values {
    split_key keys[KEY_OF_DECISION + 1][MAX_ROWS_AT_ONCE];
    int64_t nets[MAX_ROWS_AT_ONCE];
    struct profit profits[MAX_ROWS_AT_ONCE];
};

static void count_statistic(struct tally *tally, const struct statistic *stat,
                            const struct row_values *values, const struct rows *rows,
                            const row_set *sets, row_set wanted) {
    row_set opportunities = sets[stat->opportunities] & wanted, actions = sets[stat->actions];
    make_room(tally);
    split_key mask = key_mask(stat);
    for (int first = 0; first < MAX_ROWS_AT_ONCE; first += 64) {
        const split_key *keys = values->keys[stat->key_source] + first;
        uint64_t taken = (uint64_t)(actions >> first);
        for (uint64_t rest = (uint64_t)(opportunities >> first); rest; rest &= rest - 1) {
            int row = __builtin_ctzll(rest);
            uint32_t took = taken >> row & 1;
            size_t index = index_for(tally, cell_key(stat, keys[row] & mask));
            struct cell *cell = &tally->counters.cells[index];
            cell->pair.opportunities++;
            cell->pair.actions += took;
            cell->net += took * values->nets[first + row];
            if (tally->with_profits && took)
                profit_add(&tally->counters.profits[index],
                           &values->profits[stat_deciding_row(stat, sets, rows, first + row)]);
        }
    }
}

// Of each hand that has one of the needed rows.
static void find_values(struct row_values *values, const struct tally *tally,
                        const struct rows *rows, row_set needed) {
    while (needed) {
        int index = rows->items[row_set_take(&needed)].hand;
        const struct played_hand *hand = &rows->hands[index];
        int64_t net = parts_of_big_blind(hand->net, hand->big_blind);
        needed &= ~rows_of_hand(hand);
        values->keys[KEY_OF_DEAL][hand->first_row] = hand->whole_keys[KEY_OF_DEAL];
        values->keys[KEY_OF_FLOP][hand->first_row] = hand->whole_keys[KEY_OF_FLOP];
        for (int row = hand->first_row; row < hand->first_row + hand->row_count; row++) {
            values->keys[KEY_OF_DECISION][row] = rows->items[row].key;
            values->nets[row] = net;
            if (tally->with_profits)
                values->profits[row] =
                    profit_of_row(rows, row, tally->luck ? tally->luck[index] : 0);
        }
    }
}

void tally_add_rows(struct tally *tally, const struct statistic *stats, size_t stat_count,
                    struct evaluation *evaluation, row_set wanted) {
    const struct rows *rows = evaluation->rows;
    tally->counters.hands += (uint32_t)row_set_count(wanted & rows->hand_starts);
    tally->counters.doubtful +=
        (uint32_t)row_set_count(wanted & rows->hand_starts & rows->in_doubt);
    if (!wanted || !stat_count)
        return;

    // Many statistics need most of the steps and rows, which are quicker to take than to pick out.
    bool many = stat_count > FEW_STATISTICS;
    const row_set *sets = many ? evaluation_run(evaluation, stats->program) : NULL;
    row_set needed = many ? wanted : 0;
    for (size_t i = 0; !many && i < stat_count; i++) {
        sets = evaluation_run_for(evaluation, &stats[i]);
        needed |= sets[stats[i].opportunities] & wanted;
    }
    struct row_values values;
    find_values(&values, tally, rows, needed);
    for (const struct statistic *stat = stats; stat < stats + stat_count; stat++)
        if (sets[stat->opportunities] & wanted)
            count_statistic(tally, stat, &values, rows, sets, wanted);
}

static int by_key(const void *left, const void *right) {
    const struct cell *a = left, *b = right;
    return (a->key > b->key) - (a->key < b->key);
}

// The table still says where each cell was, and so where its profit is.
static struct counters in_key_order(const struct tally *tally) {
    const struct counters *counted = &tally->counters;
    struct counters sorted = *counted;
    sorted.cells = allocate(sorted.count + 1, sizeof *sorted.cells);
    sorted.profits = counted->profits ? allocate(sorted.count + 1, sizeof *sorted.profits) : NULL;
    for (size_t i = 0; i < sorted.count; i++)
        sorted.cells[i] = counted->cells[i];
    qsort(sorted.cells, sorted.count, sizeof *sorted.cells, by_key);
    for (size_t i = 0; sorted.profits && i < sorted.count; i++)
        sorted.profits[i] = counted->profits[*slot_of(tally, sorted.cells[i].key) - 1];
    return sorted;
}

void tally_finish(struct tally *tally, struct counters *counters) {
    struct counters sorted = in_key_order(tally);
    counters_add(counters, &sorted);
    counters_destroy(&sorted);
    counters_destroy(&tally->counters);
    free(tally->slots);
    *tally = (struct tally){.with_profits = tally->with_profits, .luck = tally->luck};
}
