// How a cell's key is made, for counters.c and tally.c. Keys are stored, so this never changes.
#pragma once

#include <math.h>

#include "core/stats/counters.h"

// From the top: code (6 bits), street (2), position or pot type (3), bracket (2), side (1).
enum {
    KEY_CODE_SHIFT = 8,
    KEY_STREET_SHIFT = 6,
    KEY_PLACE_SHIFT = 3,
    KEY_BRACKET_SHIFT = 1,
    KEYS = STAT_CODES << KEY_CODE_SHIFT
};

// What the keys of one street of a hand have in common.
static inline unsigned street_key(const struct played_hand *hand, enum street street) {
    unsigned place = street == PREFLOP ? (unsigned)hand->player.position : (unsigned)hand->pot_type;
    return street << KEY_STREET_SHIFT | place << KEY_PLACE_SHIFT |
           bracket_of(hand->player.effective_stack, hand->big_blind) << KEY_BRACKET_SHIFT;
}

static inline uint16_t key_of(unsigned of_street, observation seen) {
    return (uint16_t)((unsigned)(seen >> OBSERVED_CODE_SHIFT) << KEY_CODE_SHIFT | of_street |
                      ((seen & OBSERVED_IN_POSITION) != 0));
}

// Bounded, so that no sum of hands can overflow.
static inline int64_t net_in_parts(const struct played_hand *hand) {
    const double most = 1e6 * PARTS_PER_BIG_BLIND;
    double parts = net_in_big_blinds(hand) * PARTS_PER_BIG_BLIND;
    return parts > most ? (int64_t)most : parts < -most ? (int64_t)-most : llround(parts);
}

static inline void cell_count(struct cell *cell, observation seen, int64_t net) {
    cell->pair.opportunities++;
    cell->pair.actions += seen & OBSERVED_TAKEN;
    cell->net += seen & OBSERVED_TAKEN ? net : 0;
}

static inline void cell_add(struct cell *cell, const struct cell *more) {
    cell->pair.actions += more->pair.actions;
    cell->pair.opportunities += more->pair.opportunities;
    cell->net += more->net;
}
