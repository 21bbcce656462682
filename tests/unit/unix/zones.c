// Our rules for named zones, and our reading of the computer's, against the system's zone database.
#include <time.h>

#include "core/rooms/timestamp.h"
#include "tail/files.h"
#include "tests/support/test.h"

static int64_t read_time(const char *written) {
    struct span rest = span_of(written);
    struct assumed_zone assumed;
    int64_t seconds;
    require(timestamp_take(&rest, &seconds, &assumed));
    zone_assume_for_room(ROOM_888, &seconds, &assumed);
    return seconds;
}

// Every hour from 2007 to 2030. One that a clock shows twice reads as its first passing.
static void check_zone(const char *place, const char *name) {
    require(file_exists(text("/usr/share/zoneinfo/%s", place), FILE_REGULAR));
    setenv("TZ", place, true);
    tzset();
    char before[32] = "", wall[32], written[48];
    for (time_t time = 1167609600; time < 1893456000; time += HOUR_SECONDS) {
        struct tm local;
        strftime(wall, sizeof wall, "%Y/%m/%d %H:%M:%S", localtime_r(&time, &local));
        snprintf(written, sizeof written, "%s %s", wall, name);
        if (read_time(written) != (strcmp(wall, before) == 0 ? time - HOUR_SECONDS : time))
            fail_msg("%s is misread in %s", written, place);
        memcpy(before, wall, sizeof before);
    }
}

static void everyday_names_follow_daylight_saving(void **state) {
    static const char *const zones[][2] = {
        {"America/New_York", "ET"},     {"America/Anchorage", "AKT"}, {"Europe/Paris", "CET"},
        {"Europe/Lisbon", "WET"},       {"Europe/Moscow", "MSK"},     {"America/Sao_Paulo", "BRT"},
        {"Australia/Sydney", "AET"},    {"Pacific/Auckland", "NZT"},  {"Australia/Darwin", "ACST"},
        {"Asia/Yekaterinburg", "YEKT"},
    };
    for (size_t i = 0; i < COUNT_OF(zones); i++)
        check_zone(zones[i][0], zones[i][1]);
}

static void no_name_or_an_unknown_one_means_the_computers_zone(void **state) {
    check_zone("Australia/Adelaide", "");
    check_zone("America/Los_Angeles", "CUST");
}

static void offsets_and_second_times_are_read(void **state) {
    static const char *const noon[] = {
        "2026/03/14 22:00:00 AEST",
        "2026/03/14 20:00:00 AWST",
        "2026/03/14 20:00:00 UTC+8",
        "2026/03/14 8:30:00 GMT-03:30",
        "2026-03-14T17:30:00.25+0530",
        "2026/03/14 23:00:00 AEST [2026/03/14 8:00:00 ET]",
        "2026/03/14 1:00:00 CUST [2026/03/14 8:00:00 ET]",
    };
    for (size_t i = 0; i < COUNT_OF(noon); i++)
        assert_int_equal(read_time(noon[i]), 1773489600);
    assert_int_equal(read_time("2026/11/01 6:30:00 CET [2026/11/01 1:30:00 ET]"), 1793511000);
    assert_int_equal(read_time("2026/11/01 7:30:00 CET [2026/11/01 1:30:00 ET]"), 1793514600);
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(everyday_names_follow_daylight_saving),
                                       TEST(no_name_or_an_unknown_one_means_the_computers_zone),
                                       TEST(offsets_and_second_times_are_read)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
