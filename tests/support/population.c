#include "tests/support/population.h"

#include "tests/support/test.h"

enum { OPPONENTS = 5, REGULARS_PER_SEAT = 400, PERCENT_NEW = 10, PERCENT_REGULAR = 45 };

void population_init(struct population *population, const char *table, uint64_t seed) {
    *population = (struct population){.seen = REGULARS_PER_SEAT * OPPONENTS};
    sim_table_init(&population->table, table, 1 + OPPONENTS, seed);
    for (int seat = 1; seat <= OPPONENTS; seat++)
        sim_seat_player(&population->table, seat, (uint32_t)(seat - 1));
}

// A player's number fixes their seat, so that nobody is seated twice.
static void change_a_player(struct population *population) {
    struct random *random = &population->table.random;
    int kind = random_below(random, 100);
    int number = kind < PERCENT_NEW ? population->seen++
                 : kind < PERCENT_NEW + PERCENT_REGULAR
                     ? random_below(random, REGULARS_PER_SEAT * OPPONENTS)
                     : random_below(random, population->seen);
    sim_seat_player(&population->table, 1 + number % OPPONENTS, (uint32_t)number);
}

void population_play(struct population *population, struct buffer *text) {
    if (population->table.next_hand_id % 2)
        change_a_player(population);
    sim_play_hand(&population->table, text);
}

int64_t population_write(struct population *population, const char *folder, int hands) {
    int64_t bytes = 0;
    struct buffer file = {0};
    for (int left = hands; left > 0; left -= HANDS_PER_FILE) {
        file.size = 0;
        for (int i = 0; i < MIN(left, HANDS_PER_FILE); i++)
            population_play(population, &file);
        write_file(text("%s/%06d.txt", folder, population->files++), buffer_string(&file));
        bytes += (int64_t)file.size;
    }
    buffer_destroy(&file);
    return bytes;
}
