#include "core/stats/counters.h"

#include <stdlib.h>

#include "core/stats/cell_key.h"

void counters_destroy(struct counters *counters) {
    free(counters->cells);
    *counters = (struct counters){0};
}

void counters_clear(struct counters *counters) {
    counters->hands = counters->doubtful = 0;
    counters->count = 0;
}

// The first cell whose key is not below `key`.
static size_t place_of(const struct counters *counters, unsigned key) {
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

static struct cell *cell_for(struct counters *counters, uint16_t key) {
    size_t place = place_of(counters, key);
    if (place == counters->count || counters->cells[place].key != key) {
        counters->cells =
            grow(counters->cells, &counters->capacity, counters->count + 1, sizeof(struct cell));
        struct cell *cell = &counters->cells[place];
        memmove(cell + 1, cell, (counters->count++ - place) * sizeof *cell);
        *cell = (struct cell){.key = key};
    }
    return &counters->cells[place];
}

void counters_add_hand(struct counters *counters, const struct played_hand *hand) {
    counters->hands++;
    counters->doubtful += hand->player.in_doubt;
    int64_t net = net_in_parts(hand);
    int next = 0;
    for (enum street street = PREFLOP; street < STREETS; street++)
        for (; next < hand->player.street_end[street]; next++) {
            observation seen = hand->player.observations[next];
            cell_count(cell_for(counters, key_of(street_key(hand, street), seen)), seen, net);
        }
}

void counters_add(struct counters *counters, const struct counters *more) {
    counters->hands += more->hands;
    counters->doubtful += more->doubtful;
    for (size_t i = 0; i < more->count; i++)
        cell_add(cell_for(counters, more->cells[i].key), &more->cells[i]);
}

static bool key_fits(unsigned key, struct stat_cell cell) {
    const uint8_t *wanted = cell.split.part;
    unsigned street = key >> KEY_STREET_SHIFT & 3, place = key >> KEY_PLACE_SHIFT & 7;
    return key >> KEY_CODE_SHIFT == (unsigned)cell.stat->code &&
           among(wanted[SPLIT_STREET], street) &&
           among(wanted[street == PREFLOP ? SPLIT_POSITION : SPLIT_POT_TYPE], place) &&
           among(wanted[SPLIT_BRACKET], key >> KEY_BRACKET_SHIFT & 3) &&
           among(wanted[SPLIT_SIDE], key & 1);
}

static struct cell sum_of(const struct counters *counters, struct stat_cell cell) {
    struct cell sum = {0};
    unsigned code = (unsigned)cell.stat->code;
    for (size_t i = place_of(counters, code << KEY_CODE_SHIFT);
         i < counters->count && counters->cells[i].key >> KEY_CODE_SHIFT == code; i++)
        if (key_fits(counters->cells[i].key, cell))
            cell_add(&sum, &counters->cells[i]);
    return sum;
}

static struct pair as_shown(const struct statistic *stat, struct pair pair) {
    if (stat->flags & RATIO)
        pair.opportunities -= pair.actions;
    return pair;
}

struct pair counters_pair(const struct counters *counters, struct stat_cell cell) {
    return as_shown(cell.stat, sum_of(counters, cell).pair);
}

bool counters_impact(const struct counters *counters, struct stat_cell cell, double *impact) {
    struct cell sum = sum_of(counters, cell);
    uint32_t hands = counters->hands - counters->doubtful;
    if (cell.stat->moment == POSTFLOP || sum.pair.opportunities == 0 || hands == 0)
        return false;
    *impact = (double)sum.net / PARTS_PER_BIG_BLIND / hands * 100;
    return true;
}

struct pair hand_pair(const struct played_hand *hand, struct stat_cell cell) {
    struct cell sum = {0};
    int next = 0;
    for (enum street street = PREFLOP; street < STREETS; street++)
        for (; next < hand->player.street_end[street]; next++) {
            observation seen = hand->player.observations[next];
            if (seen >> OBSERVED_CODE_SHIFT == cell.stat->code &&
                key_fits(key_of(street_key(hand, street), seen), cell))
                cell_count(&sum, seen, 0);
        }
    return as_shown(cell.stat, sum.pair);
}

// Hands in doubt are rare, so their count is there only after a 0, which no cell can follow.
void counters_pack(const struct counters *counters, struct buffer *out) {
    if (counters->doubtful) {
        buffer_add_varint(out, 0);
        buffer_add_varint(out, counters->doubtful);
    }
    buffer_add_varint(out, counters->hands);
    unsigned previous_key = 0;
    for (size_t i = 0; i < counters->count; i++) {
        const struct cell *cell = &counters->cells[i];
        buffer_add_varint(out, cell->key - previous_key);
        buffer_add_varint(out, cell->pair.opportunities);
        buffer_add_varint(out, cell->pair.actions);
        if (cell->pair.actions)
            buffer_add_signed_varint(out, cell->net);
        previous_key = cell->key;
    }
}

bool counters_unpack(struct counters *counters, struct span bytes) {
    uint64_t hands, doubtful = 0, step, actions, opportunities;
    counters_clear(counters);
    if (!span_take_varint(&bytes, &hands))
        return false;
    if (hands == 0 && span_take_varint(&bytes, &doubtful) && !span_take_varint(&bytes, &hands))
        return false;
    counters->hands = (uint32_t)hands;
    counters->doubtful = (uint32_t)doubtful;
    counters->cells =
        grow(counters->cells, &counters->capacity, bytes.size / 3, sizeof(struct cell));

    for (uint64_t key = 0; bytes.size; counters->count++) {
        int64_t net = 0;
        if (!span_take_varint(&bytes, &step) || step >= KEYS - key ||
            !span_take_varint(&bytes, &opportunities) || !span_take_varint(&bytes, &actions) ||
            actions > opportunities || (actions && !span_take_signed_varint(&bytes, &net)))
            return false;
        key += step;
        counters->cells[counters->count] =
            (struct cell){(uint16_t)key, {(uint32_t)actions, (uint32_t)opportunities}, net};
    }
    return true;
}

static void add_pair(struct pair *sum, struct pair more) {
    sum->actions += more.actions;
    sum->opportunities += more.opportunities;
}

void totals_add(struct totals *totals, const struct totals *more) {
    totals->hands += more->hands;
    for (size_t code = 0; code < STAT_CODES; code++)
        add_pair(&totals->pairs[code], more->pairs[code]);
}

void totals_add_counters(struct totals *totals, const struct counters *counters) {
    totals->hands += counters->hands;
    for (size_t i = 0; i < counters->count; i++)
        add_pair(&totals->pairs[counters->cells[i].key >> KEY_CODE_SHIFT], counters->cells[i].pair);
}

void totals_add_hand(struct totals *totals, const struct player_facts *player) {
    totals->hands++;
    for (int i = 0; i < player->street_end[RIVER]; i++) {
        observation seen = player->observations[i];
        add_pair(&totals->pairs[seen >> OBSERVED_CODE_SHIFT],
                 (struct pair){seen & OBSERVED_TAKEN, 1});
    }
}

struct pair totals_pair(const struct totals *totals, const struct statistic *stat) {
    return as_shown(stat, totals->pairs[stat->code]);
}
