#include "core/rooms/timestamp.h"

#include "core/base/util.h"

enum { MINUTE = 60, HOUR = 3600, DAY = 86400 };

enum summer_time { NO_SUMMER_TIME, AMERICAN, EUROPEAN };

static const struct zone {
    const char *name;
    int minutes_east;
    enum summer_time summer_time;
} zones[] = {
    {"ET", -300, AMERICAN},        {"CT", -360, AMERICAN},         {"MT", -420, AMERICAN},
    {"PT", -480, AMERICAN},        {"AT", -240, AMERICAN},         {"WET", 0, EUROPEAN},
    {"CET", 60, EUROPEAN},         {"EET", 120, EUROPEAN},         {"CEST", 120, NO_SUMMER_TIME},
    {"MSK", 180, NO_SUMMER_TIME},  {"IST", 330, NO_SUMMER_TIME},   {"CCT", 480, NO_SUMMER_TIME},
    {"JST", 540, NO_SUMMER_TIME},  {"BRT", -180, NO_SUMMER_TIME},  {"ART", -180, NO_SUMMER_TIME},
    {"EST", -300, NO_SUMMER_TIME}, {"EDT", -240, NO_SUMMER_TIME},  {"CST", -360, NO_SUMMER_TIME},
    {"CDT", -300, NO_SUMMER_TIME}, {"MST", -420, NO_SUMMER_TIME},  {"MDT", -360, NO_SUMMER_TIME},
    {"PST", -480, NO_SUMMER_TIME}, {"PDT", -420, NO_SUMMER_TIME},  {"BST", 60, NO_SUMMER_TIME},
    {"WEST", 60, NO_SUMMER_TIME},  {"EEST", 180, NO_SUMMER_TIME},  {"MSD", 240, NO_SUMMER_TIME},
    {"MSKS", 240, NO_SUMMER_TIME}, {"YEKST", 360, NO_SUMMER_TIME}, {"ICT", 420, NO_SUMMER_TIME},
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

static struct span take_letters(struct span *text) {
    size_t count = 0;
    while (count < text->size && (text->data[count] | ' ') >= 'a' &&
           (text->data[count] | ' ') <= 'z')
        count++;
    struct span letters = span_first(*text, count);
    *text = span_from(*text, count);
    return letters;
}

static struct span take_zone(struct span *text) {
    while (span_take(text, " ") || span_take(text, "("))
        continue;
    return take_letters(text);
}

static int64_t offset_of(struct span name, int year, int64_t wall) {
    for (size_t i = 0; i < COUNT_OF(zones); i++)
        if (span_is(name, zones[i].name))
            return zones[i].minutes_east * MINUTE + (is_summer(&zones[i], year, wall) ? HOUR : 0);
    return 0;
}

struct date {
    int year, month, day;
};

static bool take_month(struct span *text, int *month) {
    static const char *const names[] = {"jan", "feb", "mar", "apr", "may", "jun",
                                        "jul", "aug", "sep", "oct", "nov", "dec"};
    for (*month = 1; *month <= 12; ++*month)
        if (span_starts_any_case(*text, names[*month - 1])) {
            take_letters(text);
            return true;
        }
    return span_take_int(text, month);
}

static bool take_separator(struct span *text) {
    return span_take(text, "/") || span_take(text, "-") || span_take(text, ".") ||
           span_take(text, " ");
}

// The year is first or last. When it is last the day is first, unless no month could follow.
static bool take_date(struct span *text, struct date *date) {
    if (!span_take_int(text, &date->year) || !take_separator(text) ||
        !take_month(text, &date->month) || !take_separator(text) ||
        !span_take_int(text, &date->day))
        return false;
    if (date->year <= 31)
        *date = date->month <= 12 ? (struct date){date->day, date->month, date->year}
                                  : (struct date){date->day, date->year, date->month};
    return true;
}

static bool take_clock(struct span *text, int *seconds) {
    int hour, minute, second = 0;
    if (!span_take_int(text, &hour) || !span_take(text, ":") || !span_take_int(text, &minute) ||
        (span_take(text, ":") && !span_take_int(text, &second)) || hour > 23 || minute > 59 ||
        second > 60)
        return false;
    bool afternoon = span_take(text, " PM");
    if (afternoon || span_take(text, " AM"))
        hour = hour % 12 + (afternoon ? 12 : 0);
    *seconds = hour * HOUR + minute * MINUTE + second;
    return true;
}

static bool to_seconds(struct date date, int clock, struct span zone, int64_t *seconds) {
    if (date.year < 1990 || date.year > 2199 || date.month < 1 || date.month > 12 || date.day < 1 ||
        date.day > 31)
        return false;
    int64_t wall = days_of(date.year, date.month, date.day) * DAY + clock;
    *seconds = wall - offset_of(zone, date.year, wall);
    return true;
}

bool timestamp_take(struct span *text, int64_t *seconds) {
    struct span rest = *text;
    struct date date;
    int clock;
    if (!take_date(&rest, &date) ||
        !(span_take(&rest, " - ") || span_take(&rest, " ") || span_take(&rest, "T")) ||
        !take_clock(&rest, &clock) || !to_seconds(date, clock, take_zone(&rest), seconds))
        return false;
    *text = rest;
    return true;
}

static struct span *skip_gap(struct span *text) {
    while (span_take(text, " ") || span_take(text, ","))
        continue;
    return text;
}

bool timestamp_read_spelled(struct span text, int64_t *seconds) {
    struct date date;
    int clock;
    take_letters(skip_gap(&text)); // the day of the week
    if (!take_month(skip_gap(&text), &date.month) || !span_take_int(skip_gap(&text), &date.day) ||
        !take_clock(skip_gap(&text), &clock))
        return false;
    struct span zone = take_zone(&text);
    return span_take_int(skip_gap(&text), &date.year) && to_seconds(date, clock, zone, seconds);
}
