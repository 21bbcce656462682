#include "core/query/counters.h"

#include <assert.h>
#include <stdlib.h>

#include "core/query/evaluation.h"

void counters_destroy(struct counters *counters) {
    free(counters->cells);
    *counters = (struct counters){0};
}

// The first cell whose key is not below `key`.
static size_t place_of(const struct counters *counters, uint64_t key) {
    size_t low = 0;
    for (size_t high = counters->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (counters->cells[middle].key < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void cell_add(struct cell *cell, const struct cell *more) {
    cell->pair.actions += more->pair.actions;
    cell->pair.opportunities += more->pair.opportunities;
    cell->net += more->net;
}

static struct cell *find(const struct counters *counters, uint64_t key) {
    size_t place = place_of(counters, key);
    return place < counters->count && counters->cells[place].key == key ? &counters->cells[place]
                                                                        : NULL;
}

// Cells that are there already are added to in place, and the rest merged in from the end.
void counters_add(struct counters *counters, const struct counters *more) {
    size_t ours = counters->count, theirs = more->count, new = 0;
    counters->hands += more->hands;
    counters->doubtful += more->doubtful;
    for (size_t i = 0; i < more->count; i++) {
        struct cell *cell = find(counters, more->cells[i].key);
        if (cell)
            cell_add(cell, &more->cells[i]);
        new += !cell;
    }
    if (new == 0)
        return;
    counters->count += new;
    struct cell *cells = counters->cells = reallocate(counters->cells, ours + new, sizeof *cells);
    for (size_t end = ours + new; end > ours;) {
        if (ours == 0 || more->cells[theirs - 1].key > cells[ours - 1].key) {
            cells[--end] = more->cells[--theirs];
            continue;
        }
        theirs -= more->cells[theirs - 1].key == cells[ours - 1].key;
        cells[--end] = cells[--ours];
    }
}

static struct cell sum_of(const struct counters *counters, struct stat_cell cell) {
    struct cell sum = {0};
    bool total = split_is_total(&cell.split);
    for (size_t i = place_of(counters, cell_key(cell.stat, 0));
         i < counters->count && counters->cells[i].key <= cell_key(cell.stat, UINT32_MAX); i++)
        if (total || split_holds(&cell.split, (split_key)counters->cells[i].key))
            cell_add(&sum, &counters->cells[i]);
    return sum;
}

static struct pair as_shown(const struct statistic *stat, struct pair pair) {
    if (stat->ratio)
        pair.opportunities -= pair.actions;
    return pair;
}

struct pair counters_sum(const struct counters *counters, struct stat_cell cell) {
    return sum_of(counters, cell).pair;
}

struct pair counters_pair(const struct counters *counters, struct stat_cell cell) {
    return as_shown(cell.stat, counters_sum(counters, cell));
}

bool counters_impact(const struct counters *counters, struct stat_cell cell, double *impact) {
    struct cell sum = sum_of(counters, cell);
    uint32_t hands = counters->hands - counters->doubtful;
    if (!stat_counts_once(cell.stat) || sum.pair.opportunities == 0 || hands == 0)
        return false;
    *impact = (double)sum.net / PARTS_PER_BIG_BLIND / hands * 100;
    return true;
}

struct pair hand_pair(const struct played_hand *hand, struct stat_cell cell) {
    assert(hand->evaluation);
    const struct statistic *stat = cell.stat;
    const row_set *sets = evaluation_run(hand->evaluation, stat->program);
    struct pair pair = {0};
    for (row_set rest = sets[stat->opportunities] & rows_of_hand(hand); rest;) {
        int row = row_set_take(&rest);
        if (!split_holds(&cell.split, row_key(hand->evaluation->rows, row, stat->key_source)))
            continue;
        pair.opportunities++;
        pair.actions += (sets[stat->actions] & row_bit(row)) != 0;
    }
    return as_shown(stat, pair);
}

void counters_pack(const struct counters *counters, struct buffer *out) {
    buffer_add_varint(out, counters->hands);
    buffer_add_varint(out, counters->doubtful);
    buffer_add_varint(out, counters->count);
    for (size_t i = 0; i < counters->count; i++) {
        const struct cell *cell = &counters->cells[i];
        buffer_add_varint(out, cell->key - (i ? cell[-1].key : 0));
        buffer_add_varint(out, cell->pair.opportunities);
        buffer_add_varint(out, cell->pair.actions);
        if (cell->pair.actions)
            buffer_add_signed_varint(out, cell->net);
    }
}

bool counters_unpack(struct counters *counters, struct span bytes) {
    uint64_t hands, doubtful, count, step, actions, opportunities;
    counters_destroy(counters);
    if (!span_take_varint(&bytes, &hands) || !span_take_varint(&bytes, &doubtful) ||
        !span_take_varint(&bytes, &count) || count > bytes.size)
        return false;
    *counters = (struct counters){(uint32_t)hands, (uint32_t)doubtful,
                                  allocate((size_t)count + 1, sizeof(struct cell)), 0};
    for (uint64_t key = 0; counters->count < count;) {
        int64_t net = 0;
        if (!span_take_varint(&bytes, &step) || !span_take_varint(&bytes, &opportunities) ||
            !span_take_varint(&bytes, &actions) || actions > opportunities ||
            (actions && !span_take_signed_varint(&bytes, &net)))
            return false;
        key += step;
        counters->cells[counters->count++] =
            (struct cell){key, {(uint32_t)actions, (uint32_t)opportunities}, net};
    }
    return bytes.size == 0;
}
