// Questions that were never asked before, over one player's million hands: from a cold start, over
// rows that are in memory, and from a running HUD.
#include <signal.h>
#include <unistd.h>
#include <uv.h>

#include "core/query/catalogue.h"
#include "core/query/tally.h"
#include "core/store/players.h"
#include "tail/files.h"
#include "tests/support/hands.h"
#include "tests/support/measure.h"
#include "tests/support/stage.h"

enum { HANDS = 1000000, OPPONENTS_HANDS = 50000, YEARS_STORED = 3 };

#define OWN_STATISTICS ".config/pokerhud/stats.ini"

static const char *const filters[] = {
    "position == btn and cards in \"22-66\"",
    "took(vpip) and flop.paired and net < -10",
};

// Each round's is new to the cache.
static const char *own_statistic(int round) {
    return text("[big_bet]\nwhen = street == flop and raises == 0\n"
                "did = action == bet and size > %d\n",
                50 + round);
}

static void time_cold_starts(void) {
    for (size_t i = 0; i < COUNT_OF(filters); i++)
        printf("  stats --where '%s': %.2f s\n", filters[i],
               median_seconds(ARGUMENTS(POKERHUD, "stats", "Hero", "--where", filters[i])));
    double times[5];
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        write_file(OWN_STATISTICS, own_statistic((int)i));
        times[i] = run_timed(ARGUMENTS(POKERHUD, "stats", "Hero"));
    }
    printf("  stats, with a new statistic: %.2f s\n", percentile(times, COUNT_OF(times), 0.5));
    remove(OWN_STATISTICS);
}

static void measure_lists(void) {
    double hands, players;
    run_watching_memory(ARGUMENTS("sh", "-c", "exec \"$0\" hands --json >/dev/null", POKERHUD),
                        &hands);
    run_watching_memory(ARGUMENTS("sh", "-c", "exec \"$0\" players --csv >/dev/null", POKERHUD),
                        &players);
    printf("  Memory of hands --json: %.0f MB; of players --csv: %.0f MB\n", hands, players);
}

struct loaded {
    struct rows *items;
    size_t count;
    size_t capacity;
};

static void keep_rows(void *context, struct evaluation *evaluation, row_set wanted) {
    struct loaded *loaded = context;
    loaded->items =
        array_grow(loaded->items, &loaded->capacity, loaded->count + 1, sizeof(struct rows));
    loaded->items[loaded->count++] = *evaluation->rows;
}

static double milliseconds_to_count(const struct loaded *loaded, const struct filter *filter,
                                    const struct statistic *stats, size_t stat_count) {
    static struct evaluation evaluation;
    struct tally tally = {0};
    struct counters counters = {0};
    uint64_t start = uv_hrtime();
    for (size_t i = 0; i < loaded->count; i++) {
        evaluation_start(&evaluation, &loaded->items[i]);
        tally_add_rows(&tally, stats, stat_count, &evaluation,
                       filter_wanted_rows(filter, &evaluation));
    }
    tally_finish(&tally, &counters);
    double milliseconds = 1000 * seconds_since(start);
    require(counters.hands > 0);
    counters_destroy(&counters);
    return milliseconds;
}

static void time_loaded_rows(const char *database) {
    struct error error;
    struct loaded loaded = {0};
    require(store_visit_rows(open_store(database), ROOM_POKERSTARS, span_of("Hero"), &every_hand,
                             keep_rows, &loaded, &error));
    require(catalogue_use(span_of(own_statistic(0)), "stats.ini", &error));
    const struct definitions *all = &catalogue_current()->definitions;
    for (size_t i = 0; i < COUNT_OF(filters); i++) {
        struct where where;
        where_init(&where);
        require(where_add(&where, filters[i], &(size_t){0}, &error));
        const struct filter filter = {.where = &where};
        printf("  Loaded, '%s': %.0f ms, or with every statistic %.0f ms\n", filters[i],
               milliseconds_to_count(&loaded, &filter, NULL, 0),
               milliseconds_to_count(&loaded, &filter, all->stats, all->stat_count));
        where_destroy(&where);
    }
    printf("  Loaded, a new statistic: %.0f ms\n",
           milliseconds_to_count(&loaded, &every_hand, stat_find(span_of("big_bet")), 1));
    free(loaded.items);
}

// Nobody at the first table has cached counts. The second has only the hero's.
static void time_first_panels(void) {
    struct sim_table *known = new_table("Known", 6, 77), *other = new_table("Other", 6, 78);
    write_file("known", next_hands(known, OPPONENTS_HANDS));
    require(pokerhud("import", "known").status == 0);
    known->clock = other->clock += YEARS_STORED * 365L * 24 * 3600;
    stage_open(STAGE_OPENBOX, 1920, 1080);
    const struct rect area = {0, 24, 953, 657};
    window_open(TABLE_TITLE("Known"), area, FELT);
    window_open(TABLE_TITLE("Other"), (struct rect){960, 24, 953, 657}, FELT);
    write_file(OWN_STATISTICS, own_statistic(10));
    write_file(".config/pokerhud/layouts/mine.ini", "[panel]\nrow = vpip big_bet\n");
    write_file(".config/pokerhud/tables.ini", "[cash 3-10]\nlayout = mine\n");
    write_file("live/other", next_hands(other, 1));
    struct process *hud = start_hud("--watch=live");
    int notifications = watch_events();
    milliseconds_to_event(notifications, "live/other", next_hands(other, 1));

    uint64_t start = uv_hrtime();
    append_file("live/known", next_hands(known, 1));
    double meanwhile = milliseconds_to_event(notifications, "live/other", next_hands(other, 1));
    await(count_pixels(area, is_plate) > 0);
    printf("  First panels of five opponents with %d hands each: %.0f ms; another table's hand "
           "meanwhile: %.1f ms\n",
           OPPONENTS_HANDS, 1000 * seconds_since(start), meanwhile);
    uv_sleep(2000);
    uint64_t before = look_at(area);
    start = uv_hrtime();
    write_file(OWN_STATISTICS, own_statistic(500));
    await(look_at(area) != before);
    printf("  A changed statistic, from its saving to the pixels: %.0f ms\n",
           1000 * seconds_since(start));
    close(notifications);
    process_end(hud, SIGTERM);
}

int main(void) {
    require(enter_scratch(NULL) == 0);
    setvbuf(stdout, NULL, _IOLBF, 0);
    import_population(HANDS);
    printf("Queries over %d hands\n  The first stats after the import: %.2f s\n", HANDS,
           run_timed(ARGUMENTS(POKERHUD, "stats", "Hero")));
    time_cold_starts();
    measure_lists();
    time_first_panels();
    time_loaded_rows(".local/share/pokerhud/pokerhud.db");
    return leave_scratch(NULL);
}
