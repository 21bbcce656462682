#include "core/query/tally.h"

#include <math.h>
#include <stdlib.h>

enum { FEWEST_SLOT_BITS = 8, SLOTS_PER_CELL = 4 };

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
    tally->slot_bits = FEWEST_SLOT_BITS;
    while (((size_t)1 << tally->slot_bits) < tally->capacity * SLOTS_PER_CELL)
        tally->slot_bits++;
    free(tally->slots);
    tally->slots = allocate((size_t)1 << tally->slot_bits, sizeof *tally->slots);
    for (uint32_t i = 0; i < counters->count; i++)
        *slot_of(tally, counters->cells[i].key) = i + 1;
}

static inline struct cell *cell_for(struct tally *tally, uint64_t key) {
    uint32_t *slot = slot_of(tally, key);
    if (!*slot) {
        tally->counters.cells[tally->counters.count++] = (struct cell){.key = key};
        *slot = (uint32_t)tally->counters.count;
    }
    return &tally->counters.cells[*slot - 1];
}

// Bounded, so that no sum of hands can overflow.
static int64_t net_in_parts(const struct played_hand *hand) {
    const double most = 1e6 * PARTS_PER_BIG_BLIND;
    double parts = hand->net ? net_in_big_blinds(hand) * PARTS_PER_BIG_BLIND : 0;
    parts = parts > most ? most : parts < -most ? -most : parts;
    return (int64_t)(parts + copysign(0.5, parts));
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
};

static void count_statistic(struct tally *tally, const struct statistic *stat,
                            const struct row_values *values, row_set opportunities,
                            row_set actions) {
    make_room(tally);
    split_key mask = key_mask(stat);
    for (int first = 0; first < MAX_ROWS_AT_ONCE; first += 64) {
        const split_key *keys = values->keys[stat->key_source] + first;
        uint64_t taken = (uint64_t)(actions >> first);
        for (uint64_t rest = (uint64_t)(opportunities >> first); rest; rest &= rest - 1) {
            int row = __builtin_ctzll(rest);
            uint32_t took = taken >> row & 1;
            struct cell *cell = cell_for(tally, cell_key(stat, keys[row] & mask));
            cell->pair.opportunities++;
            cell->pair.actions += took;
            cell->net += took * values->nets[first + row];
        }
    }
}

void tally_add_rows(struct tally *tally, const struct statistic *stats, size_t stat_count,
                    struct evaluation *evaluation, row_set wanted) {
    const struct rows *rows = evaluation->rows;
    struct row_values values;
    for (row_set starts = wanted & rows->hand_starts; starts;) {
        const struct played_hand *hand = &rows->hands[rows->items[row_set_take(&starts)].hand];
        int64_t net = net_in_parts(hand);
        tally->counters.hands++;
        tally->counters.doubtful += hand->in_doubt;
        values.keys[KEY_OF_DEAL][hand->first_row] = hand->whole_keys[KEY_OF_DEAL];
        values.keys[KEY_OF_FLOP][hand->first_row] = hand->whole_keys[KEY_OF_FLOP];
        for (int row = hand->first_row; row < hand->first_row + hand->row_count; row++) {
            values.keys[KEY_OF_DECISION][row] = rows->items[row].key;
            values.nets[row] = net;
        }
    }
    if (!wanted || !stat_count)
        return;
    const row_set *sets = evaluation_run(evaluation, stats->program);
    for (const struct statistic *stat = stats; stat < stats + stat_count; stat++)
        if (sets[stat->opportunities] & wanted)
            count_statistic(tally, stat, &values, sets[stat->opportunities] & wanted,
                            sets[stat->actions]);
}

static int by_key(const void *left, const void *right) {
    const struct cell *a = left, *b = right;
    return (a->key > b->key) - (a->key < b->key);
}

void tally_finish(struct tally *tally, struct counters *counters) {
    if (tally->counters.count)
        qsort(tally->counters.cells, tally->counters.count, sizeof(struct cell), by_key);
    counters_add(counters, &tally->counters);
    counters_destroy(&tally->counters);
    free(tally->slots);
    *tally = (struct tally){0};
}
