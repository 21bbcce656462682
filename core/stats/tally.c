#include "core/stats/tally.h"

#include "core/stats/cell_key.h"

struct tally {
    uint32_t hands;
    uint32_t doubtful;
    uint64_t used[KEYS / 64];
    struct cell cells[KEYS];
};

struct tally *tally_new(void) {
    return allocate(1, sizeof(struct tally));
}

static struct cell *cell_for(struct tally *tally, uint16_t key) {
    tally->used[key / 64] |= UINT64_C(1) << key % 64;
    return &tally->cells[key];
}

void tally_add_hand(struct tally *tally, const struct played_hand *hand) {
    const struct player_facts *player = &hand->player;
    tally->hands++;
    tally->doubtful += player->in_doubt;
    int64_t net = net_in_parts(hand);
    int next = 0;
    for (enum street street = PREFLOP; next < player->street_end[RIVER]; street++)
        for (unsigned key = street_key(hand, street); next < player->street_end[street]; next++) {
            observation seen = player->observations[next];
            cell_count(cell_for(tally, key_of(key, seen)), seen, net);
        }
}

void tally_add_counters(struct tally *tally, const struct counters *counters) {
    tally->hands += counters->hands;
    tally->doubtful += counters->doubtful;
    for (size_t i = 0; i < counters->count; i++)
        cell_add(cell_for(tally, counters->cells[i].key), &counters->cells[i]);
}

void tally_take(struct tally *tally, struct counters *out) {
    size_t count = 0;
    for (size_t word = 0; word < COUNT_OF(tally->used); word++)
        count += tally->used[word] ? (size_t)__builtin_popcountll(tally->used[word]) : 0;
    out->cells = grow(out->cells, &out->capacity, count, sizeof(struct cell));
    out->count = 0;
    out->hands = tally->hands;
    out->doubtful = tally->doubtful;
    tally->hands = tally->doubtful = 0;

    for (size_t word = 0; word < COUNT_OF(tally->used); word++)
        for (uint64_t *used = &tally->used[word]; *used; *used &= *used - 1) {
            size_t key = word * 64 + (size_t)__builtin_ctzll(*used);
            struct cell *cell = &tally->cells[key];
            out->cells[out->count++] = (struct cell){(uint16_t)key, cell->pair, cell->net};
            *cell = (struct cell){0};
        }
}
