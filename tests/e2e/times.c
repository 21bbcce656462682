// When hands were played: with no zone, on another computer, with no date, and on no real day.
#include <uv.h>

#include "tests/support/process.h"
#include "tests/support/rooms.h"

#define HANDS SOURCE_DIR "/tests/hands/"

enum { NOON_UTC = 1773489600, HOUR = 3600 };

static const char sydney_noon[] = HANDS "utc-888-noon-sydney.txt",
                  undated[] = HANDS "888-no-time.txt";

static const char summary[] = "Tournament #9002, Owl, Hold'em No Limit\nBuy-in: $1\n9 Players\n"
                              "Total Prize Pool: $9\nTournament started 2026/03/14 12:00:00\n"
                              "4th : Hero, $0\nYou finished the tournament in 4th place.\n";

static json_t *ask(const char *command, const char *database) {
    return parse_json(pokerhud(command, "--json", "--db", database).out);
}

static void check_times(const char *database, int time) {
    assert_int_equal(int_at(ask("hands", database), "list.0.played_at"), time);
    assert_int_equal(int_at(ask("winnings", database), "totals.0.from"), time);
    assert_int_equal(int_at(ask("tournaments", database), "list.0.started_at"), time);
    assert_int_equal(pokerhud("check", "--db", database).status, 0);
}

static void the_zone_of_the_import_holds_on_any_computer(void **state) {
    write_file("summary", summary);
    uv_os_setenv("TZ", "AAA-11");
    pokerhud("import", sydney_noon, "summary", "--db=a");
    check_times("a", NOON_UTC - 11 * HOUR);

    uv_os_setenv("TZ", "BBB5");
    write_file("fuller", replaced(read_file(sydney_noon), "Redfield", "Redfield 2"));
    assert_int_equal(pokerhud("import", "fuller", "summary", "--db=a").status, 0);
    check_times("a", NOON_UTC - 11 * HOUR);
    assert_int_equal(pokerhud("rebuild", "--db=a").status, 0);
    check_times("a", NOON_UTC - 11 * HOUR);
    assert_int_equal(pokerhud("import", "a", "--db=b").status, 0);
    check_times("b", NOON_UTC - 11 * HOUR);
}

static int time_with(const char *settings, const char *path) {
    write_file("ini", settings);
    return int_at(parse_json(pokerhud("parse", path, "--config=ini").out), "played_at");
}

static void a_rooms_setting_comes_before_the_computers_zone(void **state) {
    const char *hand = sydney_noon;
    uv_os_setenv("TZ", "AAA-11");
    assert_int_equal(time_with("[zones]\n888 = ET\n", hand), NOON_UTC + 4 * HOUR);
    assert_int_equal(time_with("[zones]\n888 = +08:00\n", hand), NOON_UTC - 8 * HOUR);
    assert_int_equal(time_with("[zones]\n888 = local\nipoker = UTC\n", hand), NOON_UTC - 11 * HOUR);
    assert_int_equal(time_with("[zones]\npokerstars = ET\n", HANDS "unknown-zone.txt"),
                     NOON_UTC - 7 * HOUR + 309);
    write_file("ini", "[zones]\n888 = Mars\n");
    assert_contains(pokerhud("parse", hand, "--config=ini").err, "\"Mars\" is not local");
}

static void a_hand_with_no_date_is_in_no_period_and_no_hourly_rate(void **state) {
    pokerhud("import", undated, "--db=a");
    assert_true(json_is_null(json_at(ask("hands", "a"), "list.0.played_at")));
    assert_true(json_is_null(json_at(ask("winnings", "a"), "totals.0.from")));
    assert_null(strstr(pokerhud("hands", "--db=a").out, "1970"));
    assert_null(strstr(pokerhud("hands", "--to=2030-01-01", "--db=a").out, "7006"));

    const char *noon = read_file(sydney_noon);
    write_file("two",
               text("%s%s", noon, replaced(replaced(noon, "7003", "7004"), "12:00", "12:10")));
    pokerhud("import", "two", "--db=a");
    json_t *total = json_at(ask("winnings", "a"), "totals.0");
    assert_int_equal(int_at(total, "hands"), 3);
    assert_int_equal(int_at(total, "to") - int_at(total, "from"), 600);
    assert_int_equal(int_at(total, "hands_per_hour"), 12);
}

static void an_impossible_date_is_refused_in_every_format(void **state) {
    const char *const damage[][3] = {
        {plain_hand, "03/14", "02/31"},
        {winamax_hand, "03/14", "02/29"},
        {wpn_hand, "03/14", "04/31"},
        {wpn_old_hand, "/3/14", "/13/14"},
        {pacific_hand, "14 03", "31 02"},
        {ggpoker_hand, "20:05", "25:05"},
        {partypoker_hand, "March 14", "February 30"},
        {open_hand, "03-14", "02-30"},
        {ipoker_session(ipoker_game), "03-14", "06-31"},
    };
    for (size_t i = 0; i < COUNT_OF(damage); i++)
        assert_contains(only_record(replaced(damage[i][0], damage[i][1], damage[i][2]))->reason,
                        "possible");
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(the_zone_of_the_import_holds_on_any_computer),
                                       TEST(a_rooms_setting_comes_before_the_computers_zone),
                                       TEST(a_hand_with_no_date_is_in_no_period_and_no_hourly_rate),
                                       TEST(an_impossible_date_is_refused_in_every_format)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
