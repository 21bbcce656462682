// The live HUD with no display.
#include <signal.h>
#include <sqlite3.h>
#include <uv.h>

#include "tail/files.h"
#include "tests/support/hands.h"
#include "tests/support/process.h"

#define DATABASE ".local/share/pokerhud/pokerhud.db"

static void panels_print_as_hands_arrive(void **state) {
    folder_create_all("hands");
    struct process *hud = start_hud("--watch=hands");
    append_file("hands/a", played_now(plain_hand));
    json_t *event = await_hand(1);
    assert_string_equal(string_at(event, "table"), "Mizar");
    assert_string_equal(string_at(event, "seats.1.name"), "Bo");
    assert_int_equal(int_at(event, "seats.1.seat"), 3);
    assert_true(json_is_null(json_at(event, "seats.1.panel")));
    assert_int_equal(hands_of("Bo"), 1);

    append_file("hands/b", played_now(plain_hand)); // a duplicate still updates its table
    assert_int_equal(int_at(await_hand(2), "seats.1.hands"), 1);
    struct outcome outcome = process_end(hud, SIGINT);
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "Ada                 1/500    VPIP 1/1   PFR 1/1   3B –");
    assert_contains(outcome.err, "there is no display");
    assert_contains(outcome.err, "hold no hand histories yet");
}

static void a_burst_gives_each_hand_its_own_counts_and_equals_an_import(void **state) {
    folder_create_all("hands");
    struct process *hud = start_hud("live", "--watch=hands", "--headless");
    append_file("hands/a", next_hands(new_live_table("Mizar", 6, 1), 450));
    for (int hand = 450; hand > 0; hand -= 37)
        assert_int_equal(int_at(await_hand(hand), "seats.3.hands"), hand);
    assert_int_equal(process_end(hud, SIGTERM).status, 0);
    assert_int_equal(pokerhud("import", "hands", "--db=bulk").status, 0);
    assert_string_equal(pokerhud("stats", "Hero").out, pokerhud("stats", "Hero", "--db=bulk").out);
}

static void fast_fold_shows_only_the_hero(void **state) {
    write_file("hands/a",
               replaced(played_now(plain_hand), "PokerStars Hand", "PokerStars Zoom Hand"));
    const char *out = process_end(start_hud("--watch=hands"), SIGTERM).out;
    assert_contains(out, "Cy ");
    assert_contains(out, "Fast-fold");
    assert_null(strstr(out, "Ada"));
}

static void a_stranger_in_the_heros_seat_is_not_the_hero(void **state) {
    write_file("hands/a", played_now(plain_hand));
    struct process *hud = start_hud("--watch=hands");
    const char *watched =
        replaced(replaced(plain_hand, "Dealt to Cy [Jh 9h]\n", ""), "#7001", "#7002");
    append_file("hands/a", replaced(watched, "Cy", "Newcomer"));
    await_hand(1);
    const char *out = process_end(hud, SIGTERM).out, *newcomer = strstr(out, "Newcomer");
    assert_contains(out, "this sitting");
    assert_true(newcomer && !strstr(newcomer, "this sitting"));
}

static void an_earlier_file_does_not_bring_back_its_players(void **state) {
    write_file("hands/now", played_now(plain_hand));
    struct process *hud = start_hud("--watch=hands");
    const char *earlier = replaced(played_in(plain_hand, -3600), "#7001", "#6001");
    write_file("hands/copied", replaced(earlier, "Ada", "Gone"));
    assert_string_equal(string_at(await_hand(1), "hand"), "6001");
    assert_null(strstr(process_end(hud, SIGTERM).out, "Gone"));
}

static void copied_files_get_one_summary_and_open_no_table(void **state) {
    folder_create_all("hands");
    struct process *hud = start_hud("--watch=hands");
    size_t said_before = strlen(read_file(hud->err_path));
    for (int i = 0; i < 30; i++)
        write_file(text("hands/old/%d", i),
                   next_hands(new_table(text("T%d", i), 6, (uint64_t)i), 40));
    write_file("hands/old/one", plain_hand);
    write_file("hands/old/broken", text("%s%s", plain_hand, illegal_hand()));
    write_file("hands/old/list", "eggs\nmilk\n");
    await(strstr(read_file(hud->err_path), "Imported"));
    struct outcome outcome = process_end(hud, SIGTERM);
    assert_contains(outcome.err, "Imported 1201 hands from files that were added to the watched "
                                 "folders; stored before: 1; refused: 1; files not read: 1");
    assert_int_equal(occurrences(outcome.err + said_before, "\n"), 1);
    assert_string_equal(outcome.out, "");
    assert_string_equal(read_file("events"), "{\"event\":\"ready\"}\n");
}

static void a_hand_in_doubt_reaches_the_panels(void **state) {
    folder_create_all("hands");
    struct process *hud = start_hud("--watch=hands");
    write_file("hands/a", replaced(played_now(plain_hand), "$0.62 from", "$0.92 from"));
    await_hand(1);
    assert_contains(process_end(hud, SIGTERM).out, "Ada                 1/500    VPIP 1/1");
}

static void an_unread_pipe_holds_nothing_up(void **state) {
    folder_create_all("hands");
    require(mkfifo("pipe", 0600) == 0);
    struct process *hud = await_ready(process_start(
        ARGUMENTS("sh", "-c", "exec \"$0\" --watch=hands --events=events 1<>pipe", POKERHUD)));
    append_file("hands/a", next_hands(new_live_table("Mizar", 6, 1), 400));
    await_hand(400);
    assert_contains(process_end(hud, SIGTERM).err, "nothing is reading the panels");
}

static void with_no_folder_named_one_is_found_or_asked_for(void **state) {
    assert_contains(process_end(start_hud("live"), SIGTERM).err,
                    "no hand history folder was found");
    write_file(".wine/drive_c/users/me/AppData/Local/PokerStars/HandHistory/Cy/a.txt",
               played_now(plain_hand));
    assert_contains(process_end(start_hud("live"), SIGTERM).out, "Mizar, hand 7001");
}

static void the_folders_follow_the_settings_as_they_are_saved(void **state) {
    const char *config = ".config/pokerhud/config.ini";
    struct process *hud = start_hud("live");
    write_file("first/a", played_now(plain_hand));
    write_file(config, "[folders]\nwatch = ~/first\n");
    await(strstr(read_file(hud->out_path), "hand 7001"));
    write_file(config, "[folders]\nwach = ~/second\n");
    await(strstr(read_file(hud->err_path), "wach"));

    write_file("second/a", "");
    write_file(config, "[folders]\nwatch = ~/second\n");
    await(strstr(read_file(hud->err_path), "no longer watching"));
    write_file("first/b", played_now(replaced(plain_hand, "7001", "7002")));
    append_file("second/a", played_now(replaced(plain_hand, "7001", "7003")));
    await(strstr(read_file(hud->out_path), "hand 7003"));
    assert_null(strstr(process_end(hud, SIGTERM).out, "hand 7002"));
}

static void a_locked_database_delays_storing_and_not_the_panels(void **state) {
    struct sim_table *table = new_live_table("Mizar", 6, 1);
    write_file("hands/a", next_hands(table, 10));
    struct process *hud = start_hud("--watch=hands");
    sqlite3 *db = connect_to(DATABASE);
    sqlite3_busy_timeout(db, TIMEOUT_MS);
    require(sqlite3_exec(db, "BEGIN IMMEDIATE", NULL, NULL, NULL) == SQLITE_OK);

    for (int hands = 11; hands <= 13; hands++) {
        append_file("hands/a", next_hands(table, 1));
        await(strstr(read_file(hud->out_path), text("%d/500", hands)));
    }
    await(strstr(read_file(hud->err_path), "database is locked"));
    assert_int_equal(occurrences(read_file("events"), "\n"), 1);

    require(sqlite3_exec(db, "COMMIT", NULL, NULL, NULL) == SQLITE_OK);
    assert_int_equal(int_at(await_hand(3), "seats.0.hands"), 13);
    assert_int_equal(hands_of("Hero"), 13);
}

static void hands_imported_by_another_process_reach_the_panels(void **state) {
    struct sim_table *table = new_live_table("Mizar", 6, 1);
    folder_create_all("hands");
    start_hud("--watch=hands");
    write_file("archive", next_hands(table, 600));
    assert_int_equal(pokerhud("import", "archive").status, 0);
    append_file("hands/a", next_hands(table, 1));
    assert_int_equal(int_at(await_hand(1), "seats.0.hands"), 601);
}

static void kills_at_random_moments_lose_nothing(void **state) {
    struct sim_table *table = new_live_table("Mizar", 6, 1);
    struct random random = {7};
    for (int round = 0; round < 15; round++) {
        struct process *hud = process_start(ARGUMENTS(POKERHUD, "--watch=hands"));
        append_file(text("hands/%d", round % 4), next_hands(table, 500));
        uv_sleep((unsigned)random_below(&random, 80));
        process_end(hud, SIGKILL);
    }
    process_end(start_hud("--watch=hands"), SIGTERM);
    assert_int_equal(hands_of("Hero"), 7500);
    assert_int_equal(pokerhud("import", "hands", "--db=calm").status, 0);
    assert_string_equal(pokerhud("stats", "Hero").out, pokerhud("stats", "Hero", "--db=calm").out);
}

static void the_demo_crosses_500_hands_and_leaves_nothing_behind(void **state) {
    folder_create_all("temporary");
    setenv("TMPDIR", "temporary", true);
    struct process *demo = start_hud("demo", "--headless", "--tables=1");
    unsetenv("TMPDIR");
    assert_true(json_is_false(json_at(await_hand(1), "seats.3.warning")));
    await_hand(2);
    assert_true(json_is_true(json_at(await_hand(3), "seats.1.warning")));
    assert_true(json_is_false(json_at(await_hand(4), "seats.1.warning")));
    assert_int_equal(process_end(demo, SIGTERM).status, 0);
    assert_int_equal(remove("temporary"), 0);
    assert_false(file_exists(DATABASE, FILE_REGULAR));
}

static void a_second_hud_on_one_database_says_so_and_stops(void **state) {
    struct process *first = start_hud("live");
    struct outcome second = pokerhud("live");
    assert_int_equal(second.status, 1);
    assert_contains(second.err, "another HUD is already running");
    process_end(first, SIGKILL);
    write_file("events", "");
    assert_int_equal(process_end(start_hud("live"), SIGTERM).status, 0);
}

// Ten hands forty days ago, twenty yesterday, five an hour ago, and then three now.
static const char *panels_under(const char *period) {
    enum { HOUR = 60 * 60 };
    static const int hands[] = {10, 20, 5, 2}, hours_after[] = {39 * 24, 24, 1, 0};
    struct sim_table *table = new_live_table("Mizar", 2, 1);
    const char *file = text("%s/a", period);
    for (size_t i = 0; i < COUNT_OF(hands); i++) {
        append_file(file, next_hands(table, hands[i]));
        table->clock += (int64_t)hours_after[i] * HOUR;
    }
    write_file("a.ini", text("[panel]\nrow = hands name\nperiod = %s\n", period));
    write_file("events", "");
    struct process *hud =
        start_hud("--watch", period, "--layout=a.ini", "--db", text("%s.db", period));
    append_file(file, next_hands(table, 1));
    await_hand(1);
    return strstr(process_end(hud, SIGTERM).out, string_at(await_hand(1), "hand"));
}

static void panels_count_their_period_and_the_heros_this_sitting(void **state) {
    const char *all = panels_under("all");
    assert_contains(all, "1  3/500    Hero                this sitting");
    assert_contains(all, "2  38/500");
    assert_contains(panels_under("30 days"), "2  28/500");
    assert_contains(panels_under("sitting"), "2  3/500");
}

// The figures that are added up live are those that a fresh start reads from the database.
static void split_cells_added_to_live_equal_those_read_afresh(void **state) {
    write_file("a.ini", "[panel]\nsample = yes\nrow = name vpip.btn three_bet.oop afq.turn.srp "
                        "rfi.co.btn.over40 af\n");
    struct sim_table *table = new_live_table("Mizar", 6, 1);
    write_file("hands/a", next_hands(table, 100));
    struct process *hud = start_hud("--watch=hands", "--layout=a.ini");
    append_file("hands/a", next_hands(table, 250));
    const char *hand = string_at(await_hand(250), "hand");
    const char *live = strstr(process_end(hud, SIGTERM).out, hand);
    write_file("events", "");
    const char *afresh = process_end(start_hud("--watch=hands", "--layout=a.ini"), SIGTERM).out;
    assert_string_equal(live, strstr(afresh, hand));
    assert_contains(live, "VPIP BTN");
}

static void a_room_with_no_live_files_says_so(void **state) {
    write_file("hands/a", replaced(plain_hand, "PokerStars Hand #7001:  Hold'em",
                                   "Poker Hand #HD7001: Hold'em"));
    struct outcome outcome = process_end(start_hud("--watch=hands"), SIGTERM);
    assert_contains(outcome.err, "GGPoker writes no histories while you play");
    assert_string_equal(outcome.out, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(panels_print_as_hands_arrive),
        TEST(a_burst_gives_each_hand_its_own_counts_and_equals_an_import),
        TEST(fast_fold_shows_only_the_hero),
        TEST(a_stranger_in_the_heros_seat_is_not_the_hero),
        TEST(an_earlier_file_does_not_bring_back_its_players),
        TEST(copied_files_get_one_summary_and_open_no_table),
        TEST(a_hand_in_doubt_reaches_the_panels),
        TEST(an_unread_pipe_holds_nothing_up),
        TEST(with_no_folder_named_one_is_found_or_asked_for),
        TEST(the_folders_follow_the_settings_as_they_are_saved),
        TEST(a_locked_database_delays_storing_and_not_the_panels),
        TEST(hands_imported_by_another_process_reach_the_panels),
        TEST(kills_at_random_moments_lose_nothing),
        TEST(the_demo_crosses_500_hands_and_leaves_nothing_behind),
        TEST(a_second_hud_on_one_database_says_so_and_stops),
        TEST(panels_count_their_period_and_the_heros_this_sitting),
        TEST(split_cells_added_to_live_equal_those_read_afresh),
        TEST(a_room_with_no_live_files_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
