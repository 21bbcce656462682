#include "core/rooms/timestamp.h"

#include "core/base/util.h"

enum { MINUTE = 60, HOUR = 3600, DAY = 86400 };

enum summer_time { NO_SUMMER_TIME, AMERICAN, EUROPEAN };

static const struct zone {
    const char *name;
    int minutes_east;
    enum summer_time summer_time;
} zones[] = {
    {"ET", -300, AMERICAN},       {"CT", -360, AMERICAN},        {"MT", -420, AMERICAN},
    {"PT", -480, AMERICAN},       {"AT", -240, AMERICAN},        {"WET", 0, EUROPEAN},
    {"CET", 60, EUROPEAN},        {"EET", 120, EUROPEAN},        {"CEST", 120, NO_SUMMER_TIME},
    {"MSK", 180, NO_SUMMER_TIME}, {"IST", 330, NO_SUMMER_TIME},  {"CCT", 480, NO_SUMMER_TIME},
    {"JST", 540, NO_SUMMER_TIME}, {"BRT", -180, NO_SUMMER_TIME}, {"ART", -180, NO_SUMMER_TIME},
};

// Days since 1970. Counting years from March puts the leap day last.
static int64_t days_of(int year, int month, int day) {
    int64_t years = year - (month <= 2);
    int64_t day_of_year = (153 * ((month + 9) % 12) + 2) / 5 + day - 1;
    return years * 365 + years / 4 - years / 100 + years / 400 + day_of_year - 719468;
}

static int64_t sunday_on_or_after(int year, int month, int day) {
    int64_t days = days_of(year, month, day);
    int64_t weekday = (days + 4) % 7; // 1970 began on a Thursday
    return (days + (7 - weekday) % 7) * DAY;
}

// The hour that autumn repeats reads as its first passing.
static bool is_summer(const struct zone *zone, int year, int64_t wall) {
    if (zone->summer_time == AMERICAN) {
        bool extended = year >= 2007;
        int64_t from = extended ? sunday_on_or_after(year, 3, 8) : sunday_on_or_after(year, 4, 1);
        int64_t to = extended ? sunday_on_or_after(year, 11, 1) : sunday_on_or_after(year, 10, 25);
        return wall - HOUR - HOUR >= from && wall - HOUR - HOUR < to;
    }
    int64_t if_summer = wall - (int64_t)zone->minutes_east * MINUTE - HOUR;
    return zone->summer_time == EUROPEAN && if_summer >= sunday_on_or_after(year, 3, 25) &&
           if_summer < sunday_on_or_after(year, 10, 25) + HOUR;
}

static int64_t take_zone_offset(struct span *text, int year, int64_t wall) {
    while (span_take(text, " ") || span_take(text, "("))
        continue;
    size_t letters = 0;
    while (letters < text->size && text->data[letters] >= 'A' && text->data[letters] <= 'Z')
        letters++;
    struct span name = span_first(*text, letters);
    *text = span_from(*text, letters);
    for (size_t i = 0; i < COUNT_OF(zones); i++)
        if (span_is(name, zones[i].name))
            return zones[i].minutes_east * MINUTE + (is_summer(&zones[i], year, wall) ? HOUR : 0);
    return 0;
}

static bool take_field(struct span *text, int *value, int lowest, int highest, const char *then) {
    return span_take_int(text, value) && *value >= lowest && *value <= highest &&
           span_take(text, then);
}

bool timestamp_take(struct span *text, int64_t *seconds) {
    struct span rest = *text;
    int year, month, day, hour, minute, second;
    if (!take_field(&rest, &year, 1990, 2199, "/") || !take_field(&rest, &month, 1, 12, "/") ||
        !take_field(&rest, &day, 1, 31, " "))
        return false;
    span_take(&rest, "- ");
    if (!take_field(&rest, &hour, 0, 23, ":") || !take_field(&rest, &minute, 0, 59, ":") ||
        !take_field(&rest, &second, 0, 60, ""))
        return false;

    int64_t wall = days_of(year, month, day) * DAY + (hour * HOUR + minute * MINUTE + second);
    *seconds = wall - take_zone_offset(&rest, year, wall);
    *text = rest;
    return true;
}
