#include "core/study/tournaments/drill.h"

#include <math.h>

enum { EDGE_WEIGHT = 8 };

static bool is_like(const struct drill_spot *spot, const struct grade *grade, enum position seat) {
    return spot->facing_shove == grade->facing_shove &&
           (spot->facing_shove || spot->shover == seat);
}

// A grade does not say who shoved, so a mistake in the big blind is shared among those spots.
static void add_mistake(struct drill_spot *spots, size_t count, const struct grade *grade,
                        enum position seat) {
    double nearest = INFINITY;
    for (size_t i = 0; i < count; i++)
        if (fabs(spots[i].stack - grade->depth) < fabs(nearest - grade->depth))
            nearest = spots[i].stack;
    int sharers = 0;
    for (size_t i = 0; i < count; i++)
        sharers += spots[i].stack == nearest && is_like(&spots[i], grade, seat);
    for (size_t i = 0; i < count; i++)
        if (spots[i].stack == nearest && is_like(&spots[i], grade, seat))
            spots[i].weight += (double)MISTAKE_WEIGHT / sharers;
}

bool drill_weigh_spots(struct drill_spot *spots, size_t count, const struct accuracy *accuracy,
                       struct store *store, struct error *error) {
    enum { LATEST_MISTAKES = 200 };
    struct stored_hand stored = {0};
    bool read = true;
    for (size_t i = 0; i < count; i++)
        spots[i].weight = 1;
    for (size_t age = 1; read && age <= MIN(accuracy->mistake_count, LATEST_MISTAKES); age++) {
        const struct mistake *mistake = &accuracy->mistakes[accuracy->mistake_count - age];
        int player;
        read = hand_ref_read(&mistake->hand, store, &stored, &player, error);
        if (read)
            add_mistake(spots, count, &mistake->grade, stored.hand.players[player].position);
    }
    stored_hand_destroy(&stored);
    return read;
}

int drill_hand_weight(const struct range *range, int hand) {
    int row = hand / RANKS, column = hand % RANKS;
    const int beside[] = {row > 0 ? hand - RANKS : hand, row < RANKS - 1 ? hand + RANKS : hand,
                          column > 0 ? hand - 1 : hand, column < RANKS - 1 ? hand + 1 : hand};
    for (size_t i = 0; i < COUNT_OF(beside); i++)
        if (range->plays[beside[i]] != range->plays[hand])
            return EDGE_WEIGHT;
    return 1;
}
