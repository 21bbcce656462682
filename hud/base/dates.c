#include "hud/base/dates.h"

#include <time.h>

struct date_text date_format(int64_t seconds) {
    struct date_text out = {"no date"};
    struct tm local;
    if (seconds && localtime_r(&(time_t){(time_t)seconds}, &local))
        strftime(out.text, sizeof out.text, "%Y-%m-%d %H:%M", &local);
    return out;
}

static bool take_field(struct span *text, const char *before, int highest, int *field) {
    return span_take(text, before) && span_take_int(text, field) && *field <= highest;
}

bool date_parse(struct span text, int64_t *first, int64_t *last) {
    struct tm start = {.tm_mon = 1, .tm_mday = 1, .tm_isdst = -1};
    if (!take_field(&text, "", 2999, &start.tm_year) || start.tm_year < 1971)
        return false;
    bool has_month = text.size > 0;
    if (has_month && !take_field(&text, "-", 12, &start.tm_mon))
        return false;
    bool has_day = text.size > 0;
    if (has_day && !take_field(&text, "-", 31, &start.tm_mday))
        return false;
    bool timed = span_take(&text, " ") || span_take(&text, "T");
    if (timed &&
        (!take_field(&text, "", 23, &start.tm_hour) || !take_field(&text, ":", 59, &start.tm_min)))
        return false;
    start.tm_year -= 1900;
    start.tm_mon--;

    struct tm typed = start, next = start;
    ++*(has_day ? &next.tm_mday : has_month ? &next.tm_mon : &next.tm_year);
    *first = mktime(&start);
    *last = (timed ? *first + 60 : mktime(&next)) - 1;
    return text.size == 0 && start.tm_mday == typed.tm_mday && start.tm_mon == typed.tm_mon;
}
