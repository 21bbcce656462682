#include "core/rooms/zone.h"

#include <time.h>

#include "core/base/util.h"

// The commonest come first. Where places share a name, it stands for the one with most players.
static const struct {
    char name[6];
    struct time_zone zone;
} names[] = {
    {"ET", {ZONE_AMERICAN, -300}},   {"UTC", {ZONE_FIXED, 0}},
    {"CET", {ZONE_EUROPEAN, 60}},    {"WET", {ZONE_EUROPEAN, 0}},
    {"EET", {ZONE_EUROPEAN, 120}},   {"GMT", {ZONE_FIXED, 0}},
    {"Z", {ZONE_FIXED, 0}},          {"BST", {ZONE_FIXED, 60}},
    {"WEST", {ZONE_FIXED, 60}},      {"CEST", {ZONE_FIXED, 120}},
    {"EEST", {ZONE_FIXED, 180}},     {"MEZ", {ZONE_EUROPEAN, 60}},
    {"MESZ", {ZONE_FIXED, 120}},     {"TRT", {ZONE_FIXED, 180}},
    {"SAST", {ZONE_FIXED, 120}},     {"IDT", {ZONE_FIXED, 180}},

    {"NT", {ZONE_AMERICAN, -210}},   {"NST", {ZONE_FIXED, -210}},
    {"NDT", {ZONE_FIXED, -150}},     {"AT", {ZONE_AMERICAN, -240}},
    {"AST", {ZONE_FIXED, -240}},     {"ADT", {ZONE_FIXED, -180}},
    {"EST", {ZONE_FIXED, -300}},     {"EDT", {ZONE_FIXED, -240}},
    {"CT", {ZONE_AMERICAN, -360}},   {"CST", {ZONE_FIXED, -360}},
    {"CDT", {ZONE_FIXED, -300}},     {"MT", {ZONE_AMERICAN, -420}},
    {"MST", {ZONE_FIXED, -420}},     {"MDT", {ZONE_FIXED, -360}},
    {"PT", {ZONE_AMERICAN, -480}},   {"PST", {ZONE_FIXED, -480}},
    {"PDT", {ZONE_FIXED, -420}},     {"AKT", {ZONE_AMERICAN, -540}},
    {"AKST", {ZONE_FIXED, -540}},    {"AKDT", {ZONE_FIXED, -480}},
    {"HT", {ZONE_FIXED, -600}},      {"HST", {ZONE_FIXED, -600}},
    {"BRT", {ZONE_BRAZILIAN, -180}}, {"BRST", {ZONE_FIXED, -120}},
    {"ART", {ZONE_FIXED, -180}},     {"COT", {ZONE_FIXED, -300}},
    {"PET", {ZONE_FIXED, -300}},

    {"MSK", {ZONE_RUSSIAN, 180}},    {"MSD", {ZONE_FIXED, 240}},
    {"MSKS", {ZONE_FIXED, 240}},     {"YEKT", {ZONE_RUSSIAN, 300}},
    {"YEKST", {ZONE_FIXED, 360}},    {"OMST", {ZONE_RUSSIAN, 360}},
    {"KRAT", {ZONE_RUSSIAN, 420}},   {"IRKT", {ZONE_RUSSIAN, 480}},
    {"YAKT", {ZONE_RUSSIAN, 540}},   {"VLAT", {ZONE_RUSSIAN, 600}},

    {"IST", {ZONE_FIXED, 330}},      {"ICT", {ZONE_FIXED, 420}},
    {"CCT", {ZONE_FIXED, 480}},      {"HKT", {ZONE_FIXED, 480}},
    {"SGT", {ZONE_FIXED, 480}},      {"JST", {ZONE_FIXED, 540}},
    {"KST", {ZONE_FIXED, 540}},      {"AWST", {ZONE_FIXED, 480}},
    {"AWT", {ZONE_FIXED, 480}},      {"ACT", {ZONE_AUSTRALIAN, 570}},
    {"ACST", {ZONE_FIXED, 570}},     {"ACDT", {ZONE_FIXED, 630}},
    {"AET", {ZONE_AUSTRALIAN, 600}}, {"AEST", {ZONE_FIXED, 600}},
    {"AEDT", {ZONE_FIXED, 660}},     {"NZT", {ZONE_NEW_ZEALAND, 720}},
    {"NZST", {ZONE_FIXED, 720}},     {"NZDT", {ZONE_FIXED, 780}},
};

static struct time_zone room_zones[ROOMS];

// Counting years from March puts the leap day last.
int64_t start_of_day(int year, int month, int day) {
    int64_t years = year - (month <= 2);
    int64_t day_of_year = (153 * ((month + 9) % 12) + 2) / 5 + day - 1;
    return (years * 365 + years / 4 - years / 100 + years / 400 + day_of_year - 719468) *
           DAY_SECONDS;
}

static int year_of(int64_t wall) {
    int year = 1970 + (int)(wall / DAY_SECONDS / 366);
    while (start_of_day(year + 1, 1, 1) <= wall)
        year++;
    return year;
}

// An hour of the first Sunday on or after a day.
static int64_t sunday(int year, int month, int day, int hour) {
    int64_t start = start_of_day(year, month, day);
    int64_t weekday = (start / DAY_SECONDS + 4) % 7; // 1970 began on a Thursday
    return start + (7 - weekday) % 7 * DAY_SECONDS + (int64_t)hour * HOUR_SECONDS;
}

// In the south, a year's summer time ends before it begins.
static bool is_between(int64_t wall, int64_t begins, int64_t ends) {
    return begins < ends ? wall >= begins && wall < ends : wall >= begins || wall < ends;
}

// Each change is given as the summer clock shows it.
static bool is_summer(struct time_zone zone, int64_t wall) {
    int year = year_of(wall);
    switch (zone.rule) {
    case ZONE_AMERICAN:
        return year >= 2007 ? is_between(wall, sunday(year, 3, 8, 3), sunday(year, 11, 1, 2))
                            : is_between(wall, sunday(year, 4, 1, 3), sunday(year, 10, 25, 2));
    case ZONE_EUROPEAN: // which changes everywhere at once
        return is_between(wall - (int64_t)zone.minutes_east * MINUTE_SECONDS,
                          sunday(year, 3, 25, 2), sunday(year, 10, 25, 2));
    case ZONE_RUSSIAN: // whose last summer went on for three years
        return year >= 2011 ? is_between(wall, sunday(2011, 3, 25, 3), sunday(2014, 10, 25, 2))
                            : is_between(wall, sunday(year, 3, 25, 3), sunday(year, 10, 25, 3));
    case ZONE_BRAZILIAN: // which waited for the end of Carnival, and stopped in 2019
        return wall < sunday(2019, 2, 15, 0) &&
               is_between(
                   wall,
                   year == 2018 ? sunday(year, 11, 1, 1)
                                : sunday(year, 10, year == 2007 ? 8 : 15, 1),
                   sunday(year, 2, year == 2007 || year == 2012 || year == 2015 ? 22 : 15, 0));
    case ZONE_AUSTRALIAN:
        return year >= 2008 ? is_between(wall, sunday(year, 10, 1, 3), sunday(year, 4, 1, 3))
                            : is_between(wall, sunday(year, 10, 25, 3), sunday(year, 3, 25, 3));
    case ZONE_NEW_ZEALAND:
        return is_between(wall, year >= 2007 ? sunday(year, 9, 24, 3) : sunday(year, 10, 1, 3),
                          year >= 2008 ? sunday(year, 4, 1, 3) : sunday(year, 3, 15, 3));
    default:
        return false;
    }
}

static int computer_offset_at(int64_t time) {
    struct tm local;
    if (!localtime_r(&(time_t){(time_t)time}, &local))
        return 0;
    int clock = local.tm_hour * HOUR_SECONDS + local.tm_min * MINUTE_SECONDS + local.tm_sec;
    return (int)(start_of_day(local.tm_year + 1900, local.tm_mon + 1, local.tm_mday) + clock -
                 time);
}

// The C library is slow and takes a lock, so it is asked once for a day on which no clock changes.
static int computer_offset(int64_t wall) {
    static _Thread_local struct {
        int64_t day;
        int before, after;
    } known;
    int64_t day = wall / DAY_SECONDS;
    if (known.day != day) {
        known.day = day;
        known.before = computer_offset_at((day - 1) * DAY_SECONDS);
        known.after = computer_offset_at((day + 2) * DAY_SECONDS);
    }
    bool changed = known.before != known.after &&
                   computer_offset_at(wall - known.before) != known.before &&
                   computer_offset_at(wall - known.after) == known.after;
    return changed ? known.after : known.before;
}

int zone_offset(struct time_zone zone, int64_t wall) {
    if (zone.rule == ZONE_OF_COMPUTER)
        return computer_offset(wall);
    bool summer = zone.rule != ZONE_FIXED && is_summer(zone, wall);
    return zone.minutes_east * MINUTE_SECONDS + (summer ? HOUR_SECONDS : 0);
}

static bool take_name(struct span *text, struct time_zone *zone) {
    struct span name = {text->data, 0};
    while (name.size < text->size && text->data[name.size] >= 'A' && text->data[name.size] <= 'Z')
        name.size++;
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (span_is(name, names[i].name)) {
            *zone = names[i].zone;
            return span_take_span(text, name);
        }
    return false;
}

static bool take_offset(struct span *text, struct time_zone *zone) {
    struct span rest = *text;
    int sign = span_take(&rest, "+") ? 1 : span_take(&rest, "-") ? -1 : 0;
    struct span hour_digits = span_take_digits(&rest), minute_digits = span_of("0");
    if (hour_digits.size == strlen("0530")) {
        minute_digits = span_from(hour_digits, 2);
        hour_digits.size = 2;
    } else if (span_take(&rest, ":")) {
        minute_digits = span_take_digits(&rest);
    }
    int hours, minutes;
    if (!sign || !span_to_int(hour_digits, 0, 14, &hours) ||
        !span_to_int(minute_digits, 0, 59, &minutes))
        return false;
    *zone = (struct time_zone){ZONE_FIXED, sign * (hours * 60 + minutes)};
    *text = rest;
    return true;
}

bool zone_take(struct span *text, struct time_zone *zone) {
    bool named = take_name(text, zone);
    bool counts_from_utc = !named || (zone->rule == ZONE_FIXED && zone->minutes_east == 0);
    return (counts_from_utc && take_offset(text, zone)) || named;
}

void zone_set_for_room(enum room_id room, struct time_zone zone) {
    room_zones[room] = zone;
}

void zone_assume_for_room(enum room_id room, int64_t *time, struct assumed_zone *assumed) {
    if (!assumed->used)
        return;
    int offset = zone_offset(room_zones[room], *time + assumed->offset);
    change_assumed_zone(time, assumed, (struct assumed_zone){true, offset});
}
