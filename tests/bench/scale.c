// The HUD on the database that bench_import left in the folder that the argument names, with 50,000
// files watched. A hand's event comes only after it is stored and its panels are painted, so each
// delay is an upper bound on the time until the player can see the hand. Behind another process's
// import the event waits for the write lock and the panels do not, so there they are timed too.
#include <signal.h>
#include <unistd.h>
#include <uv.h>

#include "tail/files.h"
#include "tests/support/hands.h"
#include "tests/support/measure.h"
#include "tests/support/population.h"
#include "tests/support/stage.h"

enum {
    OLD_FILES = 50000,
    YEARS_STORED = 13, // by the simulated clock, so that live hands come after them all
    MOST_TABLES = 24,
    TIMED_HANDS = 2000,
    PAUSE_MS = 15,
    LONG_SITTING = 100000,
    IDLE_SECONDS = 300, // the time between listings of every folder
    BACKLOG_HANDS = 400000,
};

struct sitting {
    const char *database;
    struct population tables[MOST_TABLES];
    Window windows[MOST_TABLES];
    int count;
    struct process *hud;
    int notifications;
    struct buffer hand;
};

static const char *next_hand(struct sitting *sitting, int table) {
    sitting->hand.size = 0;
    population_play(&sitting->tables[table], &sitting->hand);
    return buffer_string(&sitting->hand);
}

static struct rect area_of(int table) {
    return (struct rect){table % 6 * 640, 24 + table / 6 * 500, 636, 440};
}

static double play(struct sitting *sitting, int turn) {
    char path[32];
    snprintf(path, sizeof path, "hands/table %d", turn % sitting->count);
    return milliseconds_to_event(sitting->notifications, path,
                                 next_hand(sitting, turn % sitting->count));
}

// Until the table's pixels change. Looking takes a millisecond or two, which is included.
static double play_and_look(struct sitting *sitting, int turn) {
    struct rect area = area_of(turn % sitting->count);
    const char *hand = next_hand(sitting, turn % sitting->count);
    uint64_t before = look_at(area), start = uv_hrtime();
    append_file(text("hands/table %d", turn % sitting->count), hand);
    while (look_at(area) == before) {
        require(seconds_since(start) * 1000 < TIMEOUT_MS);
        uv_sleep(1);
    }
    return seconds_since(start) * 1000;
}

static void write_old_files(void) {
    struct sim_table *table = new_table("Old", 6, 900);
    for (int i = 0; i < OLD_FILES; i++) {
        const char *path = text("hands/old %d", i);
        write_file(path, next_hands(table, 1));
        set_file_age(path, 30 * 24 * 3600);
    }
}

static void open_tables(struct sitting *sitting) {
    for (int i = 0; i < MOST_TABLES; i++) {
        struct sim_table *table = &sitting->tables[i].table;
        population_init(&sitting->tables[i], text("Table%d", i), (uint64_t)i + 100);
        table->clock += YEARS_STORED * 365L * 24 * 3600;
        sitting->windows[i] = window_open(text(TABLE_TITLE("%s"), table->name), area_of(i), FELT);
        append_file(text("hands/table %d", i), next_hand(sitting, i));
    }
    sitting->count = MOST_TABLES;
}

static void start(struct sitting *sitting) {
    remove("events");
    sitting->hud = process_start(
        ARGUMENTS(POKERHUD, "--events=events", "--watch=hands", "--db", sitting->database));
}

static void await_readiness(void) {
    while (!strstr(read_file("events"), "ready"))
        uv_sleep(20);
}

static void time_start(struct sitting *sitting) {
    struct rect table = area_of(sitting->count - 1);
    start(sitting);
    await_readiness();
    process_end(sitting->hud, SIGTERM);
    append_file(text("hands/table %d", sitting->count - 1), next_hand(sitting, sitting->count - 1));
    await(count_pixels(table, is_plate) == 0);

    uint64_t began = uv_hrtime();
    start(sitting);
    await(count_pixels(table, is_plate) > 0);
    double first_panel = seconds_since(began);
    await_readiness();
    printf("  Start to first panel: %.0f ms; to ready: %.0f ms\n", 1000 * first_panel,
           1000 * seconds_since(began));
    sitting->notifications = watch_events();
}

static void time_hands(struct sitting *sitting, const char *title, int count,
                       double (*time_one)(struct sitting *, int)) {
    static double times[TIMED_HANDS];
    for (int i = 0; i < count; i++) {
        times[i] = time_one(sitting, i);
        uv_sleep(PAUSE_MS);
    }
    printf("  %-42s median %.1f ms, 99th percentile %.1f ms, worst %.1f ms\n", title,
           percentile(times, (size_t)count, 0.5), percentile(times, (size_t)count, 0.99),
           percentile(times, (size_t)count, 1));
}

#define LOG ".config/winamax/logs/1790000000.log"

// Each line names one more opponent at a fast-fold table. They are strangers, as the stored hands
// are another room's.
static double name_a_player(struct sitting *sitting, int turn) {
    const char *start = "1790000000000 inf [table] 1 gf.cgmatchmaker.gf_1.t30000001.0";
    const char *deal = turn % 4 ? ""
                                : text("%s hand 30000001-%d-1\n%s cards login=\"Hero\" As,Ks\n",
                                       start, turn, start);
    const char *verb = turn % 4 == 0 ? "SB" : turn % 4 == 1 ? "BB" : "call";
    return milliseconds_to_event(
        sitting->notifications, LOG,
        text("%s%s action %s login=\"Name %d\"\n", deal, start, verb, turn));
}

static void time_logged_names(struct sitting *sitting) {
    Window pool = window_open("Winamax Colorado 1", (struct rect){0, 1700, 636, 440}, FELT);
    uv_sleep(500);
    time_hands(sitting, "A log's line to its panel", TIMED_HANDS / 2, name_a_player);
    window_close(pool);
}

static void restart_with_half_the_tables(struct sitting *sitting) {
    process_end(sitting->hud, SIGTERM);
    close(sitting->notifications);
    require(rename("hands/backlog", "waiting") == 0);
    while (sitting->count > MOST_TABLES / 2) {
        window_close(sitting->windows[--sitting->count]);
        remove(text("hands/table %d", sitting->count));
    }
    start(sitting);
    await_readiness();
    sitting->notifications = watch_events();
    for (int i = 0; i < sitting->count; i++)
        play(sitting, i);
}

static void measure_idleness_and_memory(struct sitting *sitting) {
    uv_sleep(3000);
    double used = cpu_seconds(sitting->hud);
    uv_sleep(IDLE_SECONDS * 1000);
    printf("  Idle CPU, 12 tables: %.3f%%\n",
           100 * (cpu_seconds(sitting->hud) - used) / IDLE_SECONDS);
    printf("  Memory, 12 tables, at each %d live hands:", LONG_SITTING / 5);
    for (int i = 0; i <= LONG_SITTING; i++) {
        play(sitting, i);
        if (i % (LONG_SITTING / 5) == 0)
            printf(" %.1f", memory_mb(sitting->hud, "VmRSS"));
    }
    puts(" MB");
}

static void write_backlog(const char *folder, uint64_t seed) {
    struct population population;
    population_init(&population, "Earlier", seed);
    population_write(&population, folder, BACKLOG_HANDS);
    for (int file = 0; file < population.files; file++)
        set_file_age(text("%s/%06d.txt", folder, file), 30 * 24 * 3600);
}

static void time_hands_behind_backlogs(struct sitting *sitting) {
    write_backlog("elsewhere", 800);
    write_backlog("waiting", 801);
    struct process *import =
        process_start(ARGUMENTS(POKERHUD, "import", "elsewhere", "--db", sitting->database));
    time_hands(sitting, "24 tables, while another process imports", 100, play);
    time_hands(sitting, "The same, to the pixels alone", 100, play_and_look);
    require(process_end(import, 0).status == 0);
    require(rename("waiting", "hands/backlog") == 0);
    time_hands(sitting, "24 tables, while the HUD reads a backlog", 300, play);
}

int main(int argc, char **argv) {
    static struct sitting sitting;
    char *folder = argc > 1 ? path_resolve(argv[1]) : NULL;
    require(folder && enter_scratch(NULL) == 0);
    sitting.database = keep(path_join(keep(folder), "bench.db"));
    setvbuf(stdout, NULL, _IOLBF, 0);
    printf("The HUD, on %d of the hero's hands and %d files\n",
           int_at(parse_json(pokerhud("stats", "Hero", "--json", "--db", sitting.database).out),
                  "hands"),
           OLD_FILES);
    write_old_files();
    write_file(LOG, "");
    stage_open(STAGE_OPENBOX, 3840, 2160);
    open_tables(&sitting);
    time_start(&sitting);
    time_hands(&sitting, "Hand to panel, 24 tables", TIMED_HANDS, play);
    require(!strstr(read_file("events"), "\"panel\":null"));
    time_logged_names(&sitting);
    time_hands_behind_backlogs(&sitting);
    restart_with_half_the_tables(&sitting);
    measure_idleness_and_memory(&sitting);
    process_end(sitting.hud, SIGTERM);
    buffer_destroy(&sitting.hand);
    return leave_scratch(NULL);
}
