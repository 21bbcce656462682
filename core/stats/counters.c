#include "core/stats/counters.h"

#include <stdlib.h>

// From the top: code (6 bits), street (2), position or pot type (3), in position (1).
enum { KEY_CODE_SHIFT = 6, KEY_STREET_SHIFT = 4, KEY_SPLIT_SHIFT = 1, KEYS = STAT_CODES << 6 };

static uint16_t key_of(observation seen, enum street street, unsigned split) {
    return (uint16_t)((unsigned)(seen >> OBSERVED_CODE_SHIFT) << KEY_CODE_SHIFT |
                      street << KEY_STREET_SHIFT | split << KEY_SPLIT_SHIFT |
                      ((seen & OBSERVED_IN_POSITION) != 0));
}

void counters_destroy(struct counters *counters) {
    free(counters->cells);
    *counters = (struct counters){0};
}

void counters_clear(struct counters *counters) {
    counters->hands = 0;
    counters->count = 0;
}

static struct pair *pair_for(struct counters *counters, uint16_t key) {
    size_t low = 0;
    for (size_t high = counters->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (counters->cells[middle].key < key)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == counters->count || counters->cells[low].key != key) {
        counters->cells =
            grow(counters->cells, &counters->capacity, counters->count + 1, sizeof(struct cell));
        struct cell *cell = &counters->cells[low];
        memmove(cell + 1, cell, (counters->count++ - low) * sizeof *cell);
        *cell = (struct cell){.key = key};
    }
    return &counters->cells[low].pair;
}

static void count(struct pair *pair, observation seen) {
    pair->opportunities++;
    pair->actions += seen & OBSERVED_TAKEN;
}

void counters_add_hand(struct counters *counters, const struct player_facts *player,
                       enum pot_type pot_type) {
    counters->hands++;
    int next = 0;
    for (enum street street = PREFLOP; street < STREETS; street++) {
        unsigned split = street == PREFLOP ? (unsigned)player->position : (unsigned)pot_type;
        for (; next < player->street_end[street]; next++) {
            observation seen = player->observations[next];
            count(pair_for(counters, key_of(seen, street, split)), seen);
        }
    }
}

void counters_pack(const struct counters *counters, struct buffer *out) {
    buffer_add_varint(out, counters->hands);
    unsigned previous_key = 0;
    for (size_t i = 0; i < counters->count; i++) {
        const struct cell *cell = &counters->cells[i];
        buffer_add_varint(out, cell->key - previous_key);
        buffer_add_varint(out, cell->pair.actions);
        buffer_add_varint(out, cell->pair.opportunities);
        previous_key = cell->key;
    }
}

bool counters_unpack(struct counters *counters, struct span bytes) {
    uint64_t hands, step, actions, opportunities;
    counters_clear(counters);
    if (!span_take_varint(&bytes, &hands))
        return false;
    counters->hands = (uint32_t)hands;
    counters->cells =
        grow(counters->cells, &counters->capacity, bytes.size / 3, sizeof(struct cell));

    for (uint64_t key = 0; bytes.size; counters->count++) {
        if (!span_take_varint(&bytes, &step) || !span_take_varint(&bytes, &actions) ||
            !span_take_varint(&bytes, &opportunities) || step >= KEYS - key)
            return false;
        key += step;
        counters->cells[counters->count] =
            (struct cell){(uint16_t)key, {(uint32_t)actions, (uint32_t)opportunities}};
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
    for (int i = 0; i < player->street_end[RIVER]; i++)
        count(&totals->pairs[player->observations[i] >> OBSERVED_CODE_SHIFT],
              player->observations[i]);
}

struct pair totals_pair(const struct totals *totals, const struct statistic *stat) {
    struct pair pair = totals->pairs[stat->code];
    if (stat->flags & RATIO)
        pair.opportunities -= pair.actions;
    return pair;
}
