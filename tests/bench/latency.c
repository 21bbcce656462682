// From a hand's write to its event, which comes only after the hand is stored and its panels are
// painted. So each figure is an upper bound on the time until the player can see the hand.
#include <poll.h>
#include <signal.h>
#include <sys/inotify.h>
#include <time.h>
#include <unistd.h>
#include <uv.h>

#include "tests/support/hands.h"
#include "tests/support/stage.h"

enum { STORED_HANDS = 100000, TIMED_HANDS = 1000, MOST_TABLES = 12, PAUSE_MS = 15 };
enum { SETTLE_MS = 8000, IDLE_MS = 5000 }; // shown cards have gone by then

static int ascending(const void *left, const void *right) {
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

static double time_hand(int notifications, const char *path, const char *hand) {
    char drained[4096];
    uint64_t start = uv_hrtime();
    append_file(path, hand);
    require(poll(&(struct pollfd){notifications, POLLIN, 0}, 1, PATIENCE_MS) == 1);
    double elapsed_ms = (double)(uv_hrtime() - start) / 1e6;
    uv_sleep(PAUSE_MS);
    require(read(notifications, drained, sizeof drained) > 0);
    return elapsed_ms;
}

static const char *proc_file(const struct process *process, const char *name) {
    char contents[4096] = "";
    FILE *file = fopen(text("/proc/%d/%s", process->id, name), "r");
    require(file && fread(contents, 1, sizeof contents - 1, file) > 0);
    fclose(file);
    return text("%s", contents);
}

static long resident_kb(const struct process *process) {
    return strtol(strstr(proc_file(process, "status"), "VmRSS:") + strlen("VmRSS:"), NULL, 10);
}

static double processor_ms(const struct process *process) {
    clockid_t clock;
    struct timespec used;
    require(clock_getcpuclockid(process->id, &clock) == 0 && clock_gettime(clock, &used) == 0);
    return (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
}

static void measure(const char *title, enum stage_kind kind, int count) {
    stage_open(kind, 1920, 1080);
    struct sim_table *tables[MOST_TABLES];
    for (int i = 0; i < count; i++) {
        tables[i] = new_table(text("Table%d", i), 6, (uint64_t)i + 1);
        struct rect area = count == 1 ? (struct rect){100, 100, 953, 657}
                                      : (struct rect){i % 4 * 480, 24 + i / 4 * 356, 476, 328};
        window_open(text(TABLE_TITLE("%s"), tables[i]->name), area, FELT);
        write_file(text("hands/%d", i), next_hands(tables[i], STORED_HANDS / count));
    }
    struct process *hud = start_hud("--watch=hands");
    int notifications = inotify_init();
    require(inotify_add_watch(notifications, "events", IN_MODIFY) >= 0);

    double times[TIMED_HANDS], before_ms = processor_ms(hud);
    for (int i = 0; i < TIMED_HANDS; i++)
        times[i] =
            time_hand(notifications, text("hands/%d", i % count), next_hands(tables[i % count], 1));
    close(notifications);
    double each_ms = (processor_ms(hud) - before_ms) / TIMED_HANDS;
    uv_sleep(SETTLE_MS);
    before_ms = processor_ms(hud);
    uv_sleep(IDLE_MS);
    double idle_percent = (processor_ms(hud) - before_ms) * 100 / IDLE_MS;
    require(!rect_is_empty(panel_of(await_hand(TIMED_HANDS), 0)));
    require(!strstr(read_file("events"), "null"));

    qsort(times, TIMED_HANDS, sizeof *times, ascending);
    printf("%-28s median %.1f ms, 99th percentile %.1f ms, worst %.1f ms, %ld MB resident\n", title,
           times[TIMED_HANDS / 2], times[TIMED_HANDS * 99 / 100], times[TIMED_HANDS - 1],
           resident_kb(hud) / 1024);
    printf("%-28s processor: %.1f ms a hand, %.2f%% when idle\n", "", each_ms, idle_percent);
    process_end(hud, SIGTERM);
}

int main(void) {
    static const struct {
        const char *title;
        enum stage_kind kind;
        int tables;
    } runs[] = {
        {"1 table, Openbox", STAGE_OPENBOX, 1},
        {"12 tables, Openbox", STAGE_OPENBOX, MOST_TABLES},
        {"12 tables, Openbox and picom", STAGE_COMPOSITED, MOST_TABLES},
    };
    printf("Hand written to panel painted: %d hands timed, %d already stored\n", TIMED_HANDS,
           STORED_HANDS);
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        require(enter_scratch(NULL) == 0);
        measure(runs[i].title, runs[i].kind, runs[i].tables);
        leave_scratch(NULL);
    }
    return 0;
}
