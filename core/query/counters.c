#include "core/query/counters.h"

#include <assert.h>
#include <stdlib.h>

#include "core/query/evaluation.h"

void counters_destroy(struct counters *counters) {
    free(counters->cells);
    free(counters->profits);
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

static void copy_cell(struct counters *to, size_t place, const struct counters *from,
                      size_t index) {
    to->cells[place] = from->cells[index];
    if (to->profits && from->profits)
        to->profits[place] = from->profits[index];
}

// Returns how many of them are not there yet.
static size_t add_to_known_cells(struct counters *counters, const struct counters *more) {
    size_t new = 0;
    for (size_t i = 0; i < more->count; i++) {
        size_t place = place_of(counters, more->cells[i].key);
        bool known = place < counters->count && counters->cells[place].key == more->cells[i].key;
        if (known)
            cell_add(&counters->cells[place], &more->cells[i]);
        if (known && counters->profits && more->profits)
            profit_add(&counters->profits[place], &more->profits[i]);
        new += !known;
    }
    return new;
}

// Cells that are there already are added to in place, and the rest merged in from the end.
void counters_add(struct counters *counters, const struct counters *more) {
    counters->hands += more->hands;
    counters->doubtful += more->doubtful;
    if (more->count && !more->profits) {
        free(counters->profits);
        counters->profits = NULL;
    }
    size_t ours = counters->count, theirs = more->count, new = add_to_known_cells(counters, more);
    if (new == 0)
        return;
    counters->count += new;
    struct cell *cells = counters->cells = reallocate(counters->cells, ours + new, sizeof *cells);
    if (more->profits && (counters->profits || ours == 0))
        counters->profits = reallocate(counters->profits, ours + new, sizeof(struct profit));
    for (size_t end = ours + new; end > ours;) {
        if (ours == 0 || more->cells[theirs - 1].key > cells[ours - 1].key) {
            copy_cell(counters, --end, more, --theirs);
            continue;
        }
        theirs -= more->cells[theirs - 1].key == cells[ours - 1].key;
        copy_cell(counters, --end, counters, --ours);
    }
}

void counters_keep(struct counters *counters, const struct statistic *stats, size_t stat_count) {
    size_t kept = 0;
    for (size_t i = 0, stat = 0; i < counters->count; i++) {
        uint32_t code = (uint32_t)(counters->cells[i].key >> 32);
        if (stat == stat_count || stats[stat].code != code)
            for (stat = 0; stat < stat_count && stats[stat].code != code;)
                stat++;
        if (stat < stat_count)
            copy_cell(counters, kept++, counters, i);
    }
    counters->count = kept;
}

// Steps `index` on to the next of the cells that make up a total or split, from `index` itself.
static bool next_part(const struct counters *counters, const struct stat_cell *cell,
                      size_t *index) {
    for (; *index < counters->count &&
           counters->cells[*index].key <= cell_key(cell->stat, UINT32_MAX);
         ++*index)
        if (split_holds(&cell->split, (split_key)counters->cells[*index].key))
            return true;
    return false;
}

static struct cell sum_of(const struct counters *counters, struct stat_cell cell) {
    struct cell sum = {0};
    for (size_t i = place_of(counters, cell_key(cell.stat, 0)); next_part(counters, &cell, &i); i++)
        cell_add(&sum, &counters->cells[i]);
    return sum;
}

struct pair pair_as_shown(const struct statistic *stat, struct pair pair) {
    if (stat->ratio)
        pair.opportunities -= pair.actions;
    return pair;
}

struct pair counters_sum(const struct counters *counters, struct stat_cell cell) {
    return sum_of(counters, cell).pair;
}

struct pair counters_pair(const struct counters *counters, struct stat_cell cell) {
    return pair_as_shown(cell.stat, counters_sum(counters, cell));
}

struct profit counters_profit(const struct counters *counters, struct stat_cell cell) {
    struct profit sum = {0};
    for (size_t i = place_of(counters, cell_key(cell.stat, 0));
         counters->profits && next_part(counters, &cell, &i); i++)
        profit_add(&sum, &counters->profits[i]);
    return sum;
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
    const row_set *sets = evaluation_run_for(hand->evaluation, stat);
    row_set offered = sets[stat->opportunities] & rows_of_hand(hand);
    if (!offered)
        return (struct pair){0};
    offered = rows_in_cell(hand->evaluation->rows, offered, &cell);
    struct pair pair = {0};
    for (; offered; pair.opportunities++)
        pair.actions += (sets[stat->actions] & row_bit(row_set_take(&offered))) != 0;
    return pair_as_shown(stat, pair);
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
    for (size_t i = 0; counters->profits && i < counters->count; i++) {
        const struct profit *profit = &counters->profits[i];
        buffer_add_varint(out, profit->actions);
        buffer_add_signed_varint(out, profit->parts);
        buffer_add_signed_varint(out, profit->adjusted_parts - profit->parts);
        buffer_add_varint(out, profit->squares);
    }
}

static bool unpack_profits(struct counters *counters, struct span bytes) {
    counters->profits = allocate(counters->count + 1, sizeof *counters->profits);
    for (size_t i = 0; i < counters->count; i++) {
        uint64_t actions, squares;
        int64_t parts, adjustment, adjusted;
        if (!span_take_varint(&bytes, &actions) || !span_take_signed_varint(&bytes, &parts) ||
            !span_take_signed_varint(&bytes, &adjustment) || !span_take_varint(&bytes, &squares) ||
            __builtin_add_overflow(parts, adjustment, &adjusted))
            return false;
        counters->profits[i] = (struct profit){(uint32_t)actions, parts, adjusted, squares};
    }
    return bytes.size == 0;
}

bool counters_unpack(struct counters *counters, struct span bytes) {
    uint64_t hands, doubtful, count, step, actions, opportunities;
    counters_destroy(counters);
    if (!span_take_varint(&bytes, &hands) || !span_take_varint(&bytes, &doubtful) ||
        !span_take_varint(&bytes, &count) || count > bytes.size)
        return false;
    counters->hands = (uint32_t)hands;
    counters->doubtful = (uint32_t)doubtful;
    counters->cells = allocate((size_t)count + 1, sizeof(struct cell));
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
    return bytes.size == 0 || unpack_profits(counters, bytes);
}
