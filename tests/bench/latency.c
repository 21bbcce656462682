// From a hand's write to its event, which comes only after the hand is stored and its panels are
// painted. So each figure is an upper bound on the time until the player can see the hand.
#include <signal.h>
#include <unistd.h>
#include <uv.h>

#include "tests/support/hands.h"
#include "tests/support/measure.h"
#include "tests/support/stage.h"

enum {
    STORED_HANDS = 100000,
    TIMED_HANDS = 1000,
    MOST_TABLES = 12,
    PAUSE_MS = 15,
    HANDS_PER_TICK = 50
};

static const char *title_at(const struct sim_table *table, int seconds) {
    return text("Session: %02d:%02d - " TABLE_TITLE("%s"), seconds / 60, seconds % 60, table->name);
}

static void measure(const char *title, enum stage_kind kind, int count) {
    stage_open(kind, 1920, 1080);
    struct sim_table *tables[MOST_TABLES];
    Window windows[MOST_TABLES];
    for (int i = 0; i < count; i++) {
        tables[i] = new_table(text("Table%d", i), 6, (uint64_t)i + 1);
        struct rect area = count == 1 ? (struct rect){100, 100, 953, 657}
                                      : (struct rect){i % 4 * 480, 24 + i / 4 * 356, 476, 328};
        windows[i] = window_open(title_at(tables[i], 0), area, FELT);
        write_file(text("hands/%d", i), next_hands(tables[i], STORED_HANDS / count));
    }
    struct process *hud = start_hud("--watch=hands");
    int notifications = watch_events();
    double times[TIMED_HANDS];
    for (int i = 0; i < TIMED_HANDS; i++) {
        times[i] = milliseconds_to_event(notifications, text("hands/%d", i % count),
                                         next_hands(tables[i % count], 1));
        for (int table = 0; table < count; table++) // each about once a second, as a timer ticks
            if ((i + table * HANDS_PER_TICK / count) % HANDS_PER_TICK == 0)
                window_retitle(windows[table], title_at(tables[table], i / HANDS_PER_TICK + 1));
        uv_sleep(PAUSE_MS);
    }
    close(notifications);
    require(!rect_is_empty(panel_of(await_hand(TIMED_HANDS), 0)));
    require(!strstr(read_file("events"), "\"panel\":null"));
    printf("  %-28s median %.1f ms, 99th percentile %.1f ms, %.0f MB resident\n", title,
           percentile(times, TIMED_HANDS, 0.5), percentile(times, TIMED_HANDS, 0.99),
           memory_mb(hud, "VmRSS"));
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
