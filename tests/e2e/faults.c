// The system fails under a running HUD. Each time it must say so, stay up, and catch up.
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#include <uv.h>

#include "tail/files.h"
#include "tests/support/hands.h"
#include "tests/support/process.h"

#define DATABASE ".local/share/pokerhud/pokerhud.db"

// Root would pass every permission check, so it gives that power up.
static struct process *start_with_faults(const char *command, const char *argument) {
    const char *const *arguments = ARGUMENTS(
        "setpriv", "--bounding-set=-dac_override,-dac_read_search", "env",
        text("LD_PRELOAD=%s", FAULTS_LIBRARY), "ASAN_OPTIONS=exitcode=99:verify_asan_link_order=0",
        POKERHUD, command, argument, strcmp(command, "live") == 0 ? "--events=events" : NULL);
    return process_start(geteuid() == 0 ? arguments : arguments + 2);
}

static struct process *start_on_ten_hands(struct sim_table *table) {
    write_file("hands/a", next_hands(table, 10));
    return await_ready(start_with_faults("live", "--watch=hands"));
}

#define await_message(hud, message) await(strstr(read_file((hud)->err_path), message))
#define await_panel(hud, hands) await(strstr(read_file((hud)->out_path), text("%d/500", hands)))

static void finish_with(struct process *hud, int hands) {
    await(hands_of("Hero") == hands);
    assert_int_equal(process_end(hud, SIGTERM).status, 0);
    assert_int_equal(pokerhud("check").status, 0);
}

static void a_full_disk(void **state) {
    struct sim_table *table = new_table("Mizar", 6, 1);
    struct process *hud = start_on_ten_hands(table);
    write_file("disk-full", "");
    append_file("hands/a", next_hands(table, 3));
    await_message(hud, "free some disk space");
    await_panel(hud, 13);
    assert_int_equal(hands_of("Hero"), 10);
    remove("disk-full");
    await_message(hud, "has caught up");
    finish_with(hud, 13);
}

static void a_full_disk_in_an_import_or_a_rebuild(void **state) {
    struct sim_table *table = new_table("Mizar", 6, 1);
    write_file("a", next_hands(table, 10));
    struct process *hud = start_hud("--watch=a.folder"); // keeps the journal files open
    assert_int_equal(pokerhud("import", "a").status, 0);
    append_file("a", next_hands(table, 10));
    write_file("disk-full", "");
    const char *const commands[][2] = {{"import", "a"}, {"rebuild", "--json"}, {"backup", "copy"}};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        struct outcome outcome = process_end(start_with_faults(commands[i][0], commands[i][1]), 0);
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.err, "free some disk space");
    }
    assert_false(file_exists("copy", FILE_REGULAR));
    assert_int_equal(hands_of("Hero"), 10);
    assert_int_equal(pokerhud("import", "a").status, 0);
    finish_with(hud, 20);
}

static void a_disk_that_fills_as_the_hud_closes(void **state) {
    struct sim_table *table = new_table("Mizar", 6, 1);
    write_file("hands/a", next_hands(table, 9));
    assert_int_equal(pokerhud("import", "hands").status, 0); // so the HUD starts with nothing to do
    struct process *hud = await_ready(start_with_faults("live", "--watch=hands"));
    append_file("hands/a", next_hands(table, 1));
    await_hand(1);
    write_file("disk-full", "");
    append_file("hands/a", next_hands(table, 1));
    await_panel(hud, 11);
    assert_contains(process_end(hud, SIGTERM).err, "free some disk space. Some hands could not");
    assert_int_equal(hands_of("Hero"), 10);
}

static void unset_writes_left(void *unused) {
    unsetenv("WRITES_LEFT");
}

// No figure may be given from a half-upgraded file, and the next run finishes the work.
static void a_disk_that_fills_at_any_point_of_an_upgrade(void **state) {
    defer(unset_writes_left, NULL);
    int failures = 0;
    for (int writes = 0, status = 1; status != 0; writes += 1 + writes / 8) {
        const char *database = text("--db=%d.db", writes);
        write_format_1_database(text("%d.db", writes));
        setenv("WRITES_LEFT", text("%d", writes), true);
        struct outcome outcome = process_end(start_with_faults("stats", database), 0);
        status = outcome.status;
        failures += status != 0;
        assert_contains(status ? outcome.err : outcome.out, status ? "disk" : "125 hands");
        assert_contains(pokerhud("stats", database).out, "125 hands");
        assert_contains(pokerhud("note", database).out, "limps aces");
        assert_contains(pokerhud("check", database).out, "its 126 hands");
    }
    assert_true(failures > 10);
}

// The clock runs a thousand times as fast, and sleeps do not. Counting those would take 30 seconds,
// which is longer than any test waits.
static void the_wait_for_a_lock_goes_by_the_clock(void **state) {
    write_file("a", plain_hand);
    assert_int_equal(pokerhud("import", "a").status, 0);
    require(sqlite3_exec(connect_to(DATABASE), "BEGIN IMMEDIATE", NULL, NULL, NULL) == SQLITE_OK);
    write_file("time-flies", "");
    struct process *rebuild = start_with_faults("rebuild", "--json");
    await_message(rebuild, "another program is writing to it");
    assert_int_equal(process_end(rebuild, 0).status, 1);
}

static void a_read_only_database(void **state) {
    struct sim_table *table = new_live_table("Mizar", 6, 1);
    process_end(start_on_ten_hands(table), SIGTERM);
    require(chmod(DATABASE, 0444) == 0);
    assert_contains(process_end(start_with_faults("stats", "Hero"), 0).out, "10 hands");
    struct process *hud = start_with_faults("live", "--watch=hands");
    await_panel(hud, 10);
    append_file("hands/a", next_hands(table, 1));
    await_message(hud, "can be written to");
    await_panel(hud, 11);
    require(chmod(DATABASE, 0644) == 0 && chmod(DATABASE "-wal", 0644) == 0 &&
            chmod(DATABASE "-shm", 0644) == 0);
    await_message(hud, "has caught up");
    finish_with(hud, 11);
}

static void an_unreadable_file(void **state) {
    struct sim_table *table = new_table("Mizar", 6, 1);
    struct process *hud = start_on_ten_hands(table);
    write_file("b", next_hands(new_table("Alcor", 6, 2), 5));
    require(chmod("b", 0) == 0 && rename("b", "hands/b") == 0);
    await_message(hud, "hands/b: cannot be read");
    append_file("hands/a", next_hands(table, 1));
    await_panel(hud, 11);
    require(chmod("hands/b", 0644) == 0);
    finish_with(hud, 16);
}

static void a_folder_that_vanishes_and_returns(void **state) {
    struct sim_table *table = new_table("Mizar", 6, 1);
    struct process *hud = start_on_ten_hands(table);
    require(rename("hands", "away") == 0);
    await_message(hud, "there is no such folder");
    append_file("away/a", next_hands(table, 2));
    write_file("away/b", next_hands(table, 3));
    require(rename("away", "hands") == 0);
    await_message(hud, "the folder has appeared");
    finish_with(hud, 15);
}

static void the_watch_limit(void **state) {
    struct sim_table *table = new_table("Mizar", 6, 1);
    write_file("watch-limit", "");
    struct process *hud = start_on_ten_hands(table);
    await_message(hud, "max_user_watches");
    append_file("hands/a", next_hands(table, 1));
    write_file("hands/deeper/b", next_hands(table, 1));
    finish_with(hud, 12);
}

// An old file is not polled, so only a sweep can find what the lost notification would have told.
static void a_notification_queue_that_overflows(void **state) {
    struct sim_table *table = new_table("Mizar", 6, 1);
    write_file("hands/old", next_hands(table, 5));
    set_file_age("hands/old", 30 * 24 * 3600);
    struct process *hud = start_on_ten_hands(table);
    FILE *limit = fopen("/proc/sys/fs/inotify/max_queued_events", "r");
    char digits[32] = "";
    require(limit && fgets(digits, sizeof digits, limit) && fclose(limit) == 0);

    write_file("hands/.a", "");
    write_file("hands/.b", "");
    // kill() returns before every thread has stopped, and one that runs on would drain the queue.
    require(kill(hud->id, SIGSTOP) == 0 && waitpid(hud->id, NULL, WUNTRACED) == hud->id);
    for (long event = strtol(digits, NULL, 10) + 1000; event > 0; event--)
        require(chmod(event % 2 ? "hands/.a" : "hands/.b", 0644) == 0);
    append_file("hands/old", next_hands(table, 1));
    require(kill(hud->id, SIGCONT) == 0);
    finish_with(hud, 16);
    assert_contains(read_file(".local/share/pokerhud/.pokerhud.db.log"), "more changes than");
}

// A hand with no blank line after it is taken by a timer, and an unfinished one refused by another.
static void a_clock_that_is_set_neither_stalls_nor_hurries_a_timer(void **state) {
    struct sim_table *table = new_live_table("Mizar", 6, 1);
    struct process *hud = start_on_ten_hands(table);
    const char *first = next_hands(table, 1), *second = next_hands(table, 1);
    append_file("hands/a", text("%.*s\n", SPAN_ARGS(span_trim(span_of(first)))));
    uv_sleep(100);
    write_file("clock-behind", "");
    await_panel(hud, 11);

    append_file("hands/a", text("\n\n%.300s", second));
    uv_sleep(100);
    move_file("clock-behind", "clock-ahead");
    uv_sleep(1500); // past the next poll
    append_file("hands/a", second + 300);
    await_panel(hud, 12);
    assert_null(strstr(read_file(hud->err_path), "refused"));
    finish_with(hud, 12);
}

static void a_damaged_database_is_reported_and_kept(void **state) {
    write_file("hands/a", next_hands(new_table("Mizar", 6, 1), 300));
    assert_int_equal(pokerhud("import", "hands").status, 0);
    struct buffer before = {0}, after = {0};
    require(file_load(DATABASE, INT32_MAX, &before) == 0);
    keep(before.data);
    memset(before.data + 8192, 0x5A, before.size - 8192);
    FILE *file = fopen(DATABASE, "wb");
    require(file && fwrite(before.data, 1, before.size, file) == before.size && fclose(file) == 0);

    const char *const commands[][2] = {
        {"check"}, {"rebuild"}, {"stats", "Hero"}, {"import", "hands"}, {"--watch=hands"}};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        struct outcome outcome = pokerhud(commands[i][0], commands[i][1]);
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.err, "keep the file");
    }
    require(file_load(DATABASE, INT32_MAX, &after) == 0);
    keep(after.data);
    assert_true(span_equals(buffer_span(&before), buffer_span(&after)));
}

static void other_processes_work_during_play(void **state) {
    struct sim_table *table = new_table("Mizar", 6, 1);
    struct process *hud = start_on_ten_hands(table);
    write_file("archive", next_hands(new_table("Alcor", 6, 2), 400));
    const char *const commands[][2] = {
        {"import", "archive"},    {"backup", "copy"}, {"rebuild"}, {"winnings"}, {"check"},
        {"report", "--out=page"}, {"stats"}};
    int played = 0;
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        struct process *other = process_start(ARGUMENTS(POKERHUD, commands[i][0], commands[i][1]));
        for (int hand = 0; hand < 8; hand++) {
            append_file("hands/a", next_hands(table, 1));
            await_hand(++played);
        }
        assert_int_equal(process_end(other, 0).status, 0);
    }
    assert_int_equal(int_at(await_hand(played), "seats.0.hands"), 410 + played);
    assert_int_equal(pokerhud("check", "--db=copy").status, 0);
    finish_with(hud, 410 + played);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_full_disk),
        TEST(a_full_disk_in_an_import_or_a_rebuild),
        TEST(a_disk_that_fills_as_the_hud_closes),
        TEST(a_disk_that_fills_at_any_point_of_an_upgrade),
        TEST(the_wait_for_a_lock_goes_by_the_clock),
        TEST(a_read_only_database),
        TEST(an_unreadable_file),
        TEST(a_folder_that_vanishes_and_returns),
        TEST(the_watch_limit),
        TEST(a_notification_queue_that_overflows),
        TEST(a_clock_that_is_set_neither_stalls_nor_hurries_a_timer),
        TEST(a_damaged_database_is_reported_and_kept),
        TEST(other_processes_work_during_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
