#include "core/rooms/timestamp.h"

#include "core/base/util.h"

static struct span take_letters(struct span *text) {
    size_t count = 0;
    while (count < text->size && (text->data[count] | ' ') >= 'a' &&
           (text->data[count] | ' ') <= 'z')
        count++;
    struct span letters = span_first(*text, count);
    *text = span_from(*text, count);
    return letters;
}

// Of a name that we do not know, the best guess is the zone that we would assume without it.
static struct time_zone take_zone(struct span *text) {
    while (span_take(text, " ") || span_take(text, "("))
        continue;
    struct time_zone zone = {ZONE_OF_COMPUTER, 0};
    if (!zone_take(text, &zone))
        take_letters(text);
    return zone;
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
    if (span_take(text, ".")) // a fraction of a second
        span_take_digits(text);
    bool afternoon = span_take(text, " PM");
    if (afternoon || span_take(text, " AM"))
        hour = hour % 12 + (afternoon ? 12 : 0);
    *seconds = hour * HOUR_SECONDS + minute * MINUTE_SECONDS + second;
    return true;
}

struct local_time {
    int64_t wall;
    struct time_zone zone;
};

static bool to_wall_time(struct date date, int clock, int64_t *wall) {
    if (date.year < 1990 || date.year > 2199 || date.month < 1 || date.month > 12 || date.day < 1 ||
        date.day > 31)
        return false;
    int64_t day = start_of_day(date.year, date.month, date.day);
    *wall = day + clock;
    return date.month == 12 || day < start_of_day(date.year, date.month + 1, 1);
}

static bool names_zone(struct local_time time) {
    return time.zone.rule != ZONE_OF_COMPUTER;
}

static int64_t seconds_of(struct local_time time) {
    return time.wall - (names_zone(time) ? zone_offset(time.zone, time.wall) : 0);
}

static bool take_local_time(struct span *text, struct local_time *time) {
    struct date date;
    int clock;
    if (!take_date(text, &date) ||
        !(span_take(text, " - ") || span_take(text, " ") || span_take(text, "T")) ||
        !take_clock(text, &clock))
        return false;
    time->zone = take_zone(text);
    return to_wall_time(date, clock, &time->wall);
}

// Eastern Time is surer than the player's, but for the hour that it repeats in autumn.
static int64_t seconds_of_both(struct local_time players, struct local_time rooms) {
    int offset = zone_offset(rooms.zone, rooms.wall);
    int64_t seconds = rooms.wall - offset;
    bool repeated = zone_offset(rooms.zone, rooms.wall + HOUR_SECONDS) < offset;
    return repeated && names_zone(players) && seconds_of(players) == seconds + HOUR_SECONDS
               ? seconds + HOUR_SECONDS
               : seconds;
}

bool timestamp_take(struct span *text, int64_t *seconds, struct assumed_zone *assumed) {
    struct span rest = *text;
    struct local_time first, second = {0};
    if (!take_local_time(&rest, &first))
        return false;
    struct span bracket = span_trim(rest);
    if (span_take(&bracket, "[") && bracket.size && is_digit(bracket.data[0])) {
        if (!take_local_time(&bracket, &second))
            return false;
        span_take(&bracket, "]");
        rest = bracket;
    }
    bool settled = second.zone.rule == ZONE_AMERICAN || (names_zone(second) && !names_zone(first));
    *seconds = settled ? seconds_of_both(first, second) : seconds_of(first);
    *assumed = (struct assumed_zone){.used = !names_zone(first) && !names_zone(second)};
    *text = rest;
    return true;
}

static struct span *skip_gap(struct span *text) {
    while (span_take(text, " ") || span_take(text, ","))
        continue;
    return text;
}

bool timestamp_read_spelled(struct span text, int64_t *seconds, struct assumed_zone *assumed) {
    struct date date;
    int clock;
    take_letters(skip_gap(&text)); // the day of the week
    if (!take_month(skip_gap(&text), &date.month) || !span_take_int(skip_gap(&text), &date.day) ||
        !take_clock(skip_gap(&text), &clock))
        return false;
    struct local_time time = {.zone = take_zone(&text)};
    if (!span_take_int(skip_gap(&text), &date.year) || !to_wall_time(date, clock, &time.wall))
        return false;
    *seconds = seconds_of(time);
    *assumed = (struct assumed_zone){.used = !names_zone(time)};
    return true;
}
