#include "hud/base/amounts.h"

// Whether a number has a single point or comma, with three digits after it.
static bool check_thousands(const char *typed, struct error *error) {
    for (const char *next = typed; *(next += strcspn(next, "0123456789"));) {
        struct span number = {next, strspn(next, "0123456789.,")}, rest = number;
        next += number.size;
        struct span whole = span_take_digits(&rest);
        if (rest.size != 4 || !span_is_number(span_from(rest, 1)) || whole.data[0] == '0')
            continue;
        return fail_with(error,
                         "%.*s is ambiguous: write thousands with no separator, as %.*s%.3s, and "
                         "cents with two decimals",
                         SPAN_ARGS(number), SPAN_ARGS(whole), rest.data + 1);
    }
    return true;
}

bool amount_parse(const char *typed, money *amount, enum currency *currency, struct error *error) {
    struct span text = span_trim(span_of(typed));
    return check_thousands(typed, error) &&
           ((money_take(&text, amount, currency) && text.size == 0) ||
            fail_with(error, "expected an amount, such as 5.50"));
}

typedef bool end_taker(struct span *text, money *amount, struct amount_range *range);

static bool take_range(struct span text, end_taker *take_end, struct amount_range *range) {
    *range = (struct amount_range){0};
    bool has_lowest = !span_starts(text, "-");
    if (has_lowest && !take_end(&text, &range->lowest, range))
        return false;
    if (!span_take(&text, "-")) {
        range->highest = range->lowest;
        return text.size == 0 && range->lowest > 0;
    }
    if (text.size == 0)
        return has_lowest;
    return take_end(&text, &range->highest, range) && text.size == 0 &&
           range->highest >= MAX(range->lowest, 1);
}

static bool take_money(struct span *text, money *amount, struct amount_range *range) {
    enum currency symbol;
    if (!money_take(text, amount, &symbol))
        return false;
    if (range->currency == CURRENCY_CHIPS)
        range->currency = symbol;
    return symbol == CURRENCY_CHIPS || symbol == range->currency;
}

static bool take_game(struct span *text) {
    static const char *const games[] = {"NLHE", "NLH", "NL", "PLO", "PL"};
    for (size_t i = 0; i < COUNT_OF(games); i++)
        if (span_starts_any_case(*text, games[i])) {
            *text = span_trim(span_from(*text, strlen(games[i])));
            return true;
        }
    return false;
}

// A cash game is named for a buy-in of 100 big blinds, and so is the other end of "NL10-50".
static bool take_stake(struct span *text, money *big_blind, struct amount_range *range) {
    range->of_omaha |= span_has_any_case(*text, "PLO");
    range->of_cash_game |= take_game(text);
    if (!take_money(text, big_blind, range))
        return false;
    if (span_take(text, "/"))
        return take_money(text, big_blind, range);
    range->of_cash_game |= take_game(text) || span_mentions(*text, "NL", "PL");
    if (!range->of_cash_game)
        return true;
    bool whole = *big_blind % 100 == 0;
    *big_blind /= 100;
    return whole;
}

// "0,10" and "0,50/1,00" can only be decimals, but "1,2" and "10,25" could be lists.
static bool could_be_list(const char *typed) {
    for (const char *comma = typed; (comma = strchr(comma, ',')); comma++) {
        const char *whole = comma;
        while (whole > typed && is_digit(whole[-1]))
            whole--;
        if (whole[0] != '0' && comma[1] != '0' && !strchr(typed, '/'))
            return true;
    }
    return false;
}

bool stakes_parse(const char *typed, struct amount_range *range, struct error *error) {
    if (could_be_list(typed))
        return fail_with(error,
                         "\"%s\" is ambiguous: write decimals with a point, and several stakes as "
                         "a range, such as 0.10-0.50",
                         typed);
    return check_thousands(typed, error) &&
           (take_range(span_trim(span_of(typed)), take_stake, range) ||
            fail_with(error, "expected a big blind such as 0.10, 0.05/0.10 or NL10, or a range "
                             "such as 0.10-0.50"));
}

bool stack_range_parse(const char *typed, struct amount_range *range, struct error *error) {
    if (strchr(typed, ','))
        return fail_with(error,
                         "\"%s\" is ambiguous: give one range, such as 10-20, and write decimals "
                         "with a point. Only the brackets' words can be listed",
                         typed);
    return check_thousands(typed, error) &&
           ((take_range(span_trim(span_of(typed)), take_money, range) &&
             range->currency == CURRENCY_CHIPS) ||
            fail_with(error, "expected a range of big blinds, such as 10-20, -15 or 100-"));
}
