// `pokerhud import`, from text on disk to a committed database with every statistic counted.
#include <uv.h>

#include "tail/files.h"
#include "tests/support/hands.h"
#include "tests/support/process.h"

enum { FILES = 200, HANDS_PER_FILE = 1000, REGULARS = 500, STRANGERS = 20000 };

// One seat changes hands every other hand, half of the time to a regular.
static int64_t write_hands(void) {
    int64_t bytes = 0;
    struct sim_table *table = new_table("Mizar", 6, 1);
    struct buffer hands = {0};
    for (int file = 0; file < FILES; file++) {
        hands.size = 0;
        for (int i = 0; i < HANDS_PER_FILE; i++) {
            int seat = 1 + random_below(&table->random, 5);
            int pool = random_percent(&table->random, 50) ? REGULARS : STRANGERS;
            // A player's number fixes their seat, so that nobody is seated twice.
            if (i % 2 == 0)
                sim_seat_player(table, seat,
                                (uint32_t)(random_below(&table->random, pool / 5) * 5 + seat));
            sim_play_hand(table, &hands);
        }
        write_file(text("hands/%d", file), buffer_string(&hands));
        bytes += (int64_t)hands.size;
    }
    buffer_destroy(&hands);
    return bytes;
}

int main(void) {
    require(enter_scratch(NULL) == 0);
    int hands = FILES * HANDS_PER_FILE;
    int64_t text_bytes = write_hands();
    uint64_t start = uv_hrtime();
    struct outcome import = pokerhud("import", "hands", "--db=db", "--json");
    double seconds = (double)(uv_hrtime() - start) / 1e9;
    require(int_at(parse_json(import.out), "imported") == hands);

    struct file_info database;
    require(file_inspect("db", &database) == 0);
    printf("Import of %d hands of %d bytes: %.0f hands/s, %d bytes a hand in the database\n", hands,
           (int)(text_bytes / hands), hands / seconds, (int)(database.size / hands));
    return leave_scratch(NULL);
}
