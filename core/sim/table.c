// Who sits at a simulated table.
#include <stdio.h>

#include "core/sim/sim.h"

void sim_seat_player(struct sim_table *table, int seat, uint32_t number) {
    static const char *const firsts[] = {"River", "Tilt",  "Nut",  "Slow",  "Lucky",
                                         "Cold",  "Wild",  "Deep", "Quiet", "Rusty",
                                         "Night", "Salty", "Blue"};
    static const char *const lasts[] = {"Heron", "Otter", "Mule", "Falcon", "Badger", "Pike",
                                        "Moose", "Wren",  "Lynx", "Toad",   "Marten"};
    // The two lists' lengths are coprime, so pairs repeat only after all have been used.
    size_t round = number / (COUNT_OF(firsts) * COUNT_OF(lasts));
    struct sim_seat *player = &table->seats[seat];
    snprintf(player->name, sizeof player->name, "%s%s%.0zu", firsts[number % COUNT_OF(firsts)],
             lasts[number % COUNT_OF(lasts)], round);
    player->style = (enum style)(number % STYLES);
    player->stack = table->big_blind * (40 + random_below(&table->random, 100));
}

void sim_table_init(struct sim_table *table, const char *name, int seat_count, uint64_t seed) {
    *table = (struct sim_table){
        .seat_count = seat_count,
        .big_blind = 10,
        .next_hand_id = 900000000000 + seed % 1000 * 100000000,
        .clock = 1767268800, // the first noon of 2026
        .random = {seed},
    };
    span_copy(span_of(name), table->name, sizeof table->name);
    table->seats[0] = (struct sim_seat){.name = "Hero", .stack = 100 * table->big_blind};
    for (int seat = 1; seat < seat_count; seat++)
        sim_seat_player(table, seat, (uint32_t)(seed * MAX_SEATS) + (uint32_t)seat);
}
