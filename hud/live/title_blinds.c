#include "hud/live/title_blinds.h"

#include "core/base/util.h"

enum { STEEPEST_RISE = 4, MOST_BIG_PER_SMALL = 3 };

static bool take_chips(struct span *text, money *amount) {
    *text = span_trim(*text);
    if (!span_take(text, "$")) // some rooms write chips so
        span_take(text, "€");
    if (text->size == 0 || !is_digit(text->data[0]) || !money_take(text, amount, NULL) ||
        *amount > INT64_MAX / 100000000)
        return false;
    if (span_take(text, "K") || span_take(text, "k"))
        *amount *= 1000;
    else if (span_take(text, "M"))
        *amount *= 1000000;
    *text = span_trim(*text);
    return true;
}

// "50/100", and then perhaps "Ante 10" or "/10".
static bool read_blinds(struct span text, struct blinds *blinds) {
    *blinds = (struct blinds){0};
    if (!take_chips(&text, &blinds->small) || !span_take(&text, "/") ||
        !take_chips(&text, &blinds->big))
        return false;
    while (span_take(&text, ",") || span_take(&text, "-") || span_take(&text, "("))
        text = span_trim(text);
    if (span_starts_any_case(text, "ante"))
        text = span_from(text, strlen("ante"));
    else if (!span_take(&text, "/"))
        return true;
    span_take(&text, ":");
    return !take_chips(&text, &blinds->ante) || blinds->ante <= blinds->big;
}

static bool could_follow(const struct blinds *blinds, money last_big_blind) {
    return blinds->small <= blinds->big && blinds->small >= blinds->big / MOST_BIG_PER_SMALL &&
           blinds->big >= last_big_blind && blinds->big / STEEPEST_RISE <= last_big_blind;
}

bool blinds_of_title(struct span title, money last_big_blind, struct blinds *blinds) {
    for (size_t i = 0; i < title.size; i++) {
        bool starts_number =
            is_digit(title.data[i]) && (i == 0 || !strchr("0123456789.,/", title.data[i - 1]));
        if (starts_number && read_blinds(span_from(title, i), blinds) &&
            could_follow(blinds, last_big_blind))
            return true;
    }
    return false;
}
