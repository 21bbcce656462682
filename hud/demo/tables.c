#include "hud/demo/tables.h"

#include <stdio.h>
#include <stdlib.h>
#include <uv.h>

#include "core/base/clock.h"
#include "hud/demo/pool.h"
#include "tail/files.h"

enum { SEATS = 6, PAST_HANDS = 1240, HANDS_THIS_SITTING = 40, DAYS_AWAY = 3 };

// Before its regular comes, a seat has many others, who make up the pool behind the estimates.
enum { FIRST_PASSER_BY = 1000, PASSER_BY_HANDS = 80 };

// How many hands each seat's player has behind them. One is about to lose the warning.
static const int hands_known[SEATS] = {PAST_HANDS, 496, 87, PAST_HANDS, 9, 712};

void demo_table_start(struct sim_table *table, int index, struct buffer *past) {
    static const char *const stars[] = {"Alcor", "Bellatrix", "Capella",
                                        "Deneb", "Elnath",    "Furud"};
    static const char *const numerals[] = {"", " II", " III", " IV"};
    char name[32];
    snprintf(name, sizeof name, "%s%s", stars[(size_t)index % COUNT_OF(stars)],
             numerals[(size_t)index / COUNT_OF(stars)]);
    sim_table_init(table, name, SEATS, (uint64_t)index + 1);

    // So that the past ends about now, as a table's in play does.
    int64_t began = table->clock = wall_clock_ms() / 1000 - (int64_t)DAYS_AWAY * 24 * 60 * 60 -
                                   (int64_t)HANDS_THIS_SITTING * 60;
    for (int left = PAST_HANDS; left > 0; left--) {
        for (int seat = 1; seat < SEATS; seat++) {
            uint32_t regular = (uint32_t)(index * (SEATS - 1) + seat);
            if (left == hands_known[seat])
                sim_seat_player(table, seat, regular);
            else if (left > hands_known[seat] && (PAST_HANDS - left) % PASSER_BY_HANDS == 0)
                sim_seat_player(table, seat,
                                FIRST_PASSER_BY * (uint32_t)(left / PASSER_BY_HANDS + 1) + regular);
        }
        if (left == HANDS_THIS_SITTING)
            table->clock = began + (int64_t)DAYS_AWAY * 24 * 60 * 60;
        sim_play_hand(table, past);
    }
}

bool demo_append(const char *folder, const char *name, struct span text, struct error *error) {
    char *path = path_join(folder, name);
    int failure = file_append_privately(path, text);
    if (failure)
        error_set(error, 0, "%s cannot be written: %s", path, uv_strerror(failure));
    free(path);
    return !failure;
}

bool demo_append_hands(const char *folder, const struct sim_table *table, struct span text,
                       struct error *error) {
    char *name =
        string_format("HH20260101 %s - $0.05-$0.10 - USD No Limit Hold'em.txt", table->name);
    bool written = demo_append(folder, name, text, error);
    free(name);
    return written;
}

static bool write_pools_past(const char *folder, struct error *error) {
    struct sim_table table;
    struct buffer past = {0};
    char *logs = path_join(folder, DEMO_LOGS);
    folder_create_all(logs);
    pool_start(&table, &past);
    bool written = demo_append(folder, POOL_HISTORY, buffer_span(&past), error);
    buffer_destroy(&past);
    free(logs);
    return written;
}

bool demo_write_past(const char *folder, int tables, bool fast_fold, struct error *error) {
    int failure = folder_create_all(folder);
    bool written =
        !failure || fail_with(error, "%s cannot be made: %s", folder, uv_strerror(failure));
    struct buffer past = {0};
    for (int i = 0; i < tables && written; i++) {
        struct sim_table table;
        past.size = 0;
        demo_table_start(&table, i, &past);
        written = demo_append_hands(folder, &table, buffer_span(&past), error);
    }
    buffer_destroy(&past);
    return written && (!fast_fold || write_pools_past(folder, error));
}
