// The tailer on real folders, with its clocks run fast.
#include "tail/tailer.h"
#include "core/base/text.h"
#include "tail/history.h"
#include "tests/support/rooms.h"

enum { NEVER = 1000000, FRESH_MS = 300000, LONG_AGO_S = 86400 };

static const struct tailer_timing notifications_only = {NEVER, NEVER, NEVER, NEVER};
static const struct tailer_timing hurried = {10, 10, NEVER, FRESH_MS};

struct tail {
    uv_loop_t loop;
    struct store *store;
    struct tailer *tailer;
    int results[RESULT_REFUSED + 1];
    int live;
    int last_hands;
    int catch_ups;
    const char *notices;
    const char *files; // whose batches came, in order
};

static void on_batch(void *context, struct batch *batch) {
    struct tail *tail = context;
    require(store_add(tail->store, batch, &(struct error){0}));
    for (size_t i = 0; i < batch->count; i++) {
        tail->results[batch->entries[i].result]++;
        tail->live += batch->entries[i].live;
    }
    if (batch->count)
        tail->files = text("%s%s ", tail->files, path_name(batch->path));
    batch_free(batch);
}

static void on_last_hand(void *context, const struct batch *batch,
                         const struct batch_entry *entry) {
    ((struct tail *)context)->last_hands++;
}

static void on_caught_up(void *context) {
    ((struct tail *)context)->catch_ups++;
}

static void on_notice(void *context, const char *path, const char *message) {
    struct tail *tail = context;
    tail->notices = text("%s%s: %s\n", tail->notices, path_name(path), message);
}

static void on_lost_track(void *context) {
    on_notice(context, "", "lost track");
}

static struct tail *turn(struct tail *tail) {
    uv_run(&tail->loop, UV_RUN_NOWAIT);
    return tail;
}

// Long enough for every hurried timer to fire several times.
static void settle(struct tail *tail) {
    for (int i = 0; i < 12; i++) {
        uv_sleep(5);
        turn(tail);
    }
}

static void stop(void *context) {
    struct tail *tail = context;
    if (!tail->tailer)
        return;
    tailer_close(tail->tailer);
    tail->tailer = NULL;
    uv_run(&tail->loop, UV_RUN_DEFAULT);
    require(uv_loop_close(&tail->loop) == 0);
}

static struct tail *start_on(const char *folder, struct tailer_timing timing) {
    struct tail *tail = keep(allocate(1, sizeof *tail));
    tail->notices = tail->files = "";
    tail->store = open_store("db");
    uv_loop_init(&tail->loop);
    tail->tailer = tailer_new(&tail->loop, tail->store, timing,
                              &(struct tailer_listener){tail, on_batch, on_last_hand, on_caught_up,
                                                        on_notice, on_notice, on_lost_track});
    defer(stop, tail);
    tailer_watch(tail->tailer, folder);
    tailer_start(tail->tailer);
    await(turn(tail)->catch_ups);
    return tail;
}

static struct tail *start(struct tailer_timing timing) {
    folder_create_all("hands");
    return start_on("hands", timing);
}

#define await_imported(tail, count) await(turn(tail)->results[RESULT_IMPORTED] == (count))

static void a_hand_written_a_byte_at_a_time_counts_once_when_whole(void **state) {
    struct tail *tail = start(notifications_only);
    const char *bytes =
        replaced(text(UTF8_BOM "%s", replaced(played_now(plain_hand), "Ada", "桌")), "\n", "\r\n");
    size_t whole_at = strlen(bytes) - strlen("\r\n\r\n");
    for (size_t i = 0; bytes[i]; i++) {
        append_file("hands/a", text("%c", bytes[i]));
        assert_int_equal(turn(tail)->live, i + 1 >= whole_at);
    }
    assert_memory_equal(tail->results, ((int[RESULT_REFUSED + 1]){[RESULT_IMPORTED] = 1}),
                        sizeof tail->results);
    assert_string_equal(tail->notices, "");
}

static void a_hand_cut_anywhere_with_a_pause_counts_once(void **state) {
    for (int cut = 1; cut < (int)strlen(plain_hand); cut++) {
        struct history history = {.path = "hand"};
        int read = 0;
        write_file("hand", "");
        for (int half = 0; half < 2; half++) {
            append_file("hand", half ? plain_hand + cut : text("%.*s", cut, plain_hand));
            struct history_read result = history_read(&history, ENDING_QUIET, 4096);
            assert_true(result.content == CONTENT_HANDS || result.content == CONTENT_BLANK);
            for (size_t i = 0; result.batch && i < result.batch->count; i++, read++) {
                assert_int_equal(result.batch->entries[i].result, RESULT_READ);
                assert_int_equal(result.batch->entries[i].offset, 0);
            }
            batch_free(result.batch);
        }
        assert_in_range(read, 1, 2); // twice only to replace it with its fuller self
        history_destroy(&history);
    }
}

static void a_quiet_hand_with_no_terminator_is_taken_and_announced_once(void **state) {
    struct tail *tail = start(hurried);
    const char *hand = played_now(plain_hand), *summary_seats = strstr(hand, "Board");
    write_file("hands/a", text("%.*s", (int)(summary_seats - hand), hand));
    await_imported(tail, 1);
    append_file("hands/a", summary_seats);
    await(turn(tail)->results[RESULT_DUPLICATE] == 1);
    assert_int_equal(tail->live, 1);
}

static void an_unfinished_hand_waits_until_its_file_is_stale(void **state) {
    write_file("hands/live", text("%.300s", plain_hand));
    struct tail *tail = start(hurried);
    settle(tail);
    assert_int_equal(tail->results[RESULT_REFUSED], 0);
    set_file_age("hands/live", LONG_AGO_S);
    await(turn(tail)->results[RESULT_REFUSED] == 1);
    append_file("hands/live", plain_hand + 300);
    await_imported(tail, 1);
    assert_int_equal(tail->live, 1);
}

static void new_files_and_subfolders_are_followed(void **state) {
    struct sim_table *table = new_live_table("Mizar", 6, 1);
    struct tail *tail = start(notifications_only);
    write_file("hands/one/two/a", next_hands(table, 2));
    await_imported(tail, 2);
    append_file("hands/one/two/a", next_hands(table, 1));
    write_file("hands/one/b", next_hands(table, 300));
    await_imported(tail, 303);
    assert_int_equal(tail->live, 303);
}

static void a_folder_may_come_late_and_go_and_return(void **state) {
    struct sim_table *table = new_table("Mizar", 6, 1);
    struct tail *tail = start_on("late/hands", hurried);
    assert_contains(tail->notices, "no such folder");
    for (int visit = 1; visit <= 3; visit++) {
        write_file("late/hands/a", next_hands(table, 1));
        await_imported(tail, visit);
        folder_remove_flat("late/hands");
        if (visit == 1)
            settle(tail);
    }
}

// A write through a hard link elsewhere raises no notification in the watched folder.
static void polling_finds_what_notifications_miss(void **state) {
    struct sim_table *table = new_table("Mizar", 6, 1);
    write_file("hands/recent", next_hands(table, 1));
    write_file("hands/old", next_hands(table, 1));
    set_file_age("hands/old", LONG_AGO_S);
    link_file("hands/recent", "recent");
    link_file("hands/old", "old");

    struct tail *tail = start(hurried);
    append_file("recent", next_hands(table, 1));
    await_imported(tail, 3);
    stop(tail);

    tail = start((struct tailer_timing){10, 10, 70, FRESH_MS});
    append_file("old", next_hands(table, 1));
    await_imported(tail, 1);
}

static void a_sweep_reaches_every_old_file_while_others_vanish(void **state) {
    enum { PAIRS = 20 };
    struct sim_table *table = new_table("Mizar", 6, 1);
    for (int i = 0; i < 2 * PAIRS; i++) {
        write_file(text("hands/%d", i), next_hands(table, 1));
        set_file_age(text("hands/%d", i), LONG_AGO_S);
        link_file(text("hands/%d", i), text("%d", i));
    }
    struct tail *tail = start((struct tailer_timing){10, 10, 70, FRESH_MS});
    for (int i = 0; i < PAIRS; i++) {
        append_file(text("%d", i), next_hands(table, 1));
        require(remove(text("hands/%d", PAIRS + i)) == 0);
        uv_sleep(5);
        turn(tail);
    }
    await_imported(tail, 3 * PAIRS);
}

static void truncated_replaced_and_deleted_files_lose_nothing(void **state) {
    struct sim_table *table = new_table("Mizar", 6, 1);
    struct tail *tail = start(notifications_only);
    write_file("hands/a", next_hands(table, 5));
    await_imported(tail, 5);
    write_file("hands/a", next_hands(table, 1));
    await_imported(tail, 6);
    write_file("hands/a", next_hands(table, 8));
    await_imported(tail, 14);
    write_file("swap", next_hands(table, 9));
    move_file("swap", "hands/a");
    await_imported(tail, 23);
    require(remove("hands/a") == 0);
    turn(tail);
    write_file("hands/a", next_hands(table, 2));
    await_imported(tail, 25);
    assert_int_equal(tail->results[RESULT_REFUSED] + tail->results[RESULT_DUPLICATE], 0);
}

static void a_file_renamed_or_rewritten_does_not_announce_its_hands_again(void **state) {
    struct sim_table *table = new_live_table("Mizar", 6, 1);
    struct tail *tail = start(notifications_only);
    const char *first = next_hands(table, 3), *second = next_hands(table, 2);
    write_file("hands/a", text("%s%s", first, second));
    await_imported(tail, 5);
    move_file("hands/a", "hands/b");
    await(turn(tail)->results[RESULT_DUPLICATE] == 5);
    write_file("hands/b", "");
    turn(tail);
    write_file("hands/b", text("%s%s", second, next_hands(table, 1)));
    await_imported(tail, 6);
    assert_int_equal(tail->live, 6);
}

static void a_restart_resumes_and_notices_an_edit_behind_the_cursor(void **state) {
    struct sim_table *table = new_table("Mizar", 6, 1);
    write_file("hands/a", text("%s%s", plain_hand, next_hands(table, 20)));
    stop(start(hurried));

    append_file("hands/a", next_hands(table, 2));
    struct tail *tail = start(hurried);
    assert_int_equal(tail->results[RESULT_IMPORTED], 2);
    assert_int_equal(tail->results[RESULT_DUPLICATE], 1); // the last, in case it has grown
    assert_int_equal(tail->live, 0);
    stop(tail);

    write_file("hands/a", replaced(read_file("hands/a"), "#7001", "#7002"));
    tail = start(hurried);
    assert_int_equal(tail->results[RESULT_IMPORTED], 1);
    assert_int_equal(tail->results[RESULT_DUPLICATE], 22);
}

static void the_backlog_comes_newest_first_and_only_fresh_files_open_tables(void **state) {
    struct sim_table *table = new_table("Mizar", 6, 1);
    static const int ages[] = {400, LONG_AGO_S, 200};
    for (size_t i = 0; i < COUNT_OF(ages); i++) {
        write_file(text("hands/%d", ages[i]), next_hands(table, 2));
        set_file_age(text("hands/%d", ages[i]), ages[i]);
    }
    struct tail *tail = start(hurried);
    assert_string_equal(tail->files, "200 400 86400 ");
    assert_int_equal(tail->last_hands, 1);

    write_file("archive", next_hands(table, 2));
    set_file_age("archive", LONG_AGO_S);
    move_file("archive", "hands/archive");
    await_imported(tail, 8);
    assert_int_equal(tail->live, 0);
}

static const char *hand_numbered(int id, int64_t seconds_from_now) {
    return replaced(played_in(plain_hand, seconds_from_now), "#7001", text("#%d", id));
}

static void copies_are_stored_and_none_of_their_hands_is_live(void **state) {
    enum { MORNING = -3 * 3600, CHUNK = 4096 };
    struct tail *tail = start(notifications_only);
    write_file("hands/one old hand", plain_hand);
    write_file("hands/this morning",
               text("%s%s", hand_numbered(1, MORNING), hand_numbered(2, MORNING + 60)));
    await_imported(tail, 3);

    struct sim_table *table = new_table("Mizar", 6, 1);
    const char *slow = next_hands(table, 40);
    for (size_t at = 0; at < strlen(slow); at += CHUNK) {
        append_file("hands/slow", text("%.*s", CHUNK, slow + at));
        turn(tail);
    }
    await_imported(tail, 43);
    append_file("hands/slow", next_hands(table, 20));
    await_imported(tail, 63);
    write_file("synced", text("%s%s", read_file("hands/slow"), next_hands(table, 1)));
    move_file("synced", "hands/slow");
    await_imported(tail, 64);
    write_file("hands/undated", replaced(pacific_hand, " 14 03 2026 20:05:09", ""));
    await_imported(tail, 65);
    assert_int_equal(tail->live, 0);
}

static void no_wrong_clock_or_zone_keeps_live_hands_off_their_table(void **state) {
    enum { HOUR = 3600, YEAR = 365 * 24 * HOUR };
    static const int errors[] = {-14 * HOUR, 9 * HOUR + HOUR / 2, 10 * YEAR, -600};
    struct tail *tail = start(notifications_only);
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(errors); i++) {
        write_file(text("hands/%zu", i), hand_numbered(++count, errors[i]));
        await(turn(tail)->live == count);
    }

    write_file("on a share whose clock is slow", hand_numbered(++count, 0));
    set_file_age("on a share whose clock is slow", HOUR);
    move_file("on a share whose clock is slow", "hands/share");
    await(turn(tail)->live == count);

    // A year late, one hand is just what a copy is. The next tells, for the room's other files too.
    write_file("hands/late", hand_numbered(100, -YEAR));
    await_imported(tail, count + 1);
    append_file("hands/late", hand_numbered(101, -YEAR));
    await(turn(tail)->live == count + 1);
    write_file("hands/late too", hand_numbered(102, -YEAR));
    await(turn(tail)->live == count + 2);
}

static void a_client_may_replace_its_file_for_each_hand(void **state) {
    enum { A_YEAR_AGO = -365 * 24 * 3600 };
    struct tail *tail = start(notifications_only);
    const char *hands = "";
    for (int i = 1; i <= 3; i++) {
        hands = text("%s%s", hands, hand_numbered(i, A_YEAR_AGO));
        write_file("next", hands);
        move_file("next", "hands/a");
        await_imported(tail, i);
    }
    assert_int_equal(tail->live, 2);
}

static void a_removed_folder_is_left_alone_and_the_others_are_not(void **state) {
    write_file("hands/inner/a", plain_hand);
    write_file("hands/b", plain_hand);
    struct tail *tail = start(hurried);
    tailer_watch(tail->tailer, "hands/inner");
    tailer_unwatch(tail->tailer, "hands");
    assert_int_equal(tailer_file_count(tail->tailer), 1);
    append_file("hands/b", hand_numbered(1, 0));
    write_file("hands/c", hand_numbered(2, 0));
    append_file("hands/inner/a", hand_numbered(3, 0));
    await_imported(tail, 2);
    settle(tail);
    assert_int_equal(tail->results[RESULT_IMPORTED], 2);
}

static void strangers_in_the_folder_do_no_harm(void **state) {
    write_file("hands/shopping", "eggs\nmilk\n");
    make_odd_files("hands");
    struct tail *tail = start_on(".", hurried); // the database is in it too
    append_file("hands/shopping", "bread\n");
    write_file("hands/a", plain_hand);
    await_imported(tail, 1);
    settle(tail);
    assert_contains(tail->notices, "shopping: not understood");
    assert_int_equal(occurrences(tail->notices, "\n"), 1);
}

static void an_endless_hand_is_refused_and_the_next_is_read(void **state) {
    write_file("hands/a", text("%.200s%*s\n%s", plain_hand, 2000000, "x", plain_hand));
    struct tail *tail = start(hurried);
    assert_int_equal(tail->results[RESULT_REFUSED], 1);
    assert_int_equal(tail->results[RESULT_IMPORTED], 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_hand_written_a_byte_at_a_time_counts_once_when_whole),
        TEST(a_hand_cut_anywhere_with_a_pause_counts_once),
        TEST(a_quiet_hand_with_no_terminator_is_taken_and_announced_once),
        TEST(an_unfinished_hand_waits_until_its_file_is_stale),
        TEST(new_files_and_subfolders_are_followed),
        TEST(a_folder_may_come_late_and_go_and_return),
        TEST(polling_finds_what_notifications_miss),
        TEST(a_sweep_reaches_every_old_file_while_others_vanish),
        TEST(truncated_replaced_and_deleted_files_lose_nothing),
        TEST(a_file_renamed_or_rewritten_does_not_announce_its_hands_again),
        TEST(a_restart_resumes_and_notices_an_edit_behind_the_cursor),
        TEST(the_backlog_comes_newest_first_and_only_fresh_files_open_tables),
        TEST(copies_are_stored_and_none_of_their_hands_is_live),
        TEST(no_wrong_clock_or_zone_keeps_live_hands_off_their_table),
        TEST(a_client_may_replace_its_file_for_each_hand),
        TEST(a_removed_folder_is_left_alone_and_the_others_are_not),
        TEST(strangers_in_the_folder_do_no_harm),
        TEST(an_endless_hand_is_refused_and_the_next_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
