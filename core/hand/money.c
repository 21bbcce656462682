#include "core/hand/money.h"

#include <inttypes.h>
#include <stdio.h>

#include "core/base/text.h"

// Far above any stack, and far below where a pot's arithmetic could overflow.
enum { MAX_WHOLE_DIGITS = 13 };

static const struct {
    const char *code;
    const char *symbol;
} currencies[] = {
    [CURRENCY_CHIPS] = {"chips", NULL}, [CURRENCY_USD] = {"USD", "$"},
    [CURRENCY_EUR] = {"EUR", "€"},      [CURRENCY_GBP] = {"GBP", "£"},
    [CURRENCY_INR] = {"INR", "₹"},      [CURRENCY_CNY] = {"CNY", "¥"},
    [CURRENCY_CAD] = {"CAD", "C$"},     [CURRENCY_OTHER] = {"other", NULL},
    [CURRENCY_AUD] = {"AUD", NULL},     [CURRENCY_BRL] = {"BRL", NULL},
    [CURRENCY_CHF] = {"CHF", NULL},     [CURRENCY_CZK] = {"CZK", NULL},
    [CURRENCY_DKK] = {"DKK", NULL},     [CURRENCY_NOK] = {"NOK", NULL},
    [CURRENCY_PLN] = {"PLN", NULL},     [CURRENCY_RON] = {"RON", NULL},
    [CURRENCY_RSD] = {"RSD", NULL},     [CURRENCY_RUB] = {"RUB", NULL},
    [CURRENCY_SEK] = {"SEK", NULL},     [CURRENCY_USDT] = {"USDT", "₮"},
};

const char *currency_code(enum currency currency) {
    return currencies[currency].code;
}

enum currency currency_of_code(struct span code) {
    for (enum currency currency = 0; currency < CURRENCIES; currency++)
        if (code.size == strlen(currencies[currency].code) &&
            span_starts_any_case(code, currencies[currency].code))
            return currency;
    return CURRENCY_OTHER;
}

struct money_text money_format(money amount) {
    struct money_text out;
    const char *sign = amount < 0 ? "-" : "";
    money size = amount < 0 ? -amount : amount;
    if (size % 100 == 0)
        snprintf(out.text, sizeof out.text, "%s%" PRId64, sign, size / 100);
    else
        snprintf(out.text, sizeof out.text, "%s%" PRId64 ".%02d", sign, size / 100,
                 (int)(size % 100));
    return out;
}

static bool starts_beyond_ascii(struct span text) {
    return text.size && (unsigned char)text.data[0] >= 0x80;
}

// The last is a no-break space that an editor read as Windows-1252 and saved as UTF-8.
static bool take_space(struct span *text) {
    if (!starts_beyond_ascii(*text))
        return span_take(text, " ");
    return span_take(text, NO_BREAK_SPACE) || span_take(text, "\u202F") ||
           span_take(text, "Â" NO_BREAK_SPACE);
}

// Every amount comes here, so the usual answers are given without a search.
static enum currency take_symbol(struct span *text) {
    if (span_take(text, "$"))
        return CURRENCY_USD;
    if (span_take(text, "€"))
        return CURRENCY_EUR;
    if (!starts_beyond_ascii(*text) && !span_starts(*text, "C"))
        return CURRENCY_CHIPS;
    for (size_t i = CURRENCY_USD; i < CURRENCIES; i++)
        if (currencies[i].symbol && span_take(text, currencies[i].symbol))
            return (enum currency)i;
    return CURRENCY_CHIPS;
}

static money append_digits(money number, struct span digits) {
    for (size_t i = 0; i < digits.size; i++)
        number = number * 10 + (digits.data[i] - '0');
    return number;
}

// No room deals in thousandths, so three digits after a separator are thousands, and fewer are
// decimals. That holds whichever of point and comma the locale uses for which.
static bool take_number(struct span *text, money *amount) {
    struct span digits = span_take_digits(text);
    size_t whole_digits = digits.size;
    if (whole_digits == 0 || whole_digits > MAX_WHOLE_DIGITS)
        return false;
    money whole = append_digits(0, digits);
    bool grouped = whole != 0 && digits.size <= 3;

    for (;;) {
        struct span rest = *text;
        bool punctuation = span_take(&rest, ".") || span_take(&rest, ",");
        if (!punctuation && !take_space(&rest))
            break;
        digits = span_take_digits(&rest);
        if (digits.size == 3 && grouped) {
            whole_digits += 3;
            if (whole_digits > MAX_WHOLE_DIGITS)
                return false;
            whole = append_digits(whole, digits);
            *text = rest;
        } else if (punctuation && digits.size > 0) {
            if (digits.size > 2)
                return false;
            *amount = whole * 100 + append_digits(0, digits) * (digits.size == 1 ? 10 : 1);
            *text = rest;
            return true;
        } else {
            break;
        }
    }
    *amount = whole * 100;
    return true;
}

bool money_take(struct span *text, money *amount, enum currency *currency) {
    struct span rest = *text;
    enum currency found = take_symbol(&rest);
    if (found != CURRENCY_CHIPS) // as in Dutch
        take_space(&rest);
    if (!take_number(&rest, amount))
        return false;
    if (found == CURRENCY_CHIPS) {
        struct span suffix = rest;
        take_space(&suffix);
        found = take_symbol(&suffix);
        if (found != CURRENCY_CHIPS)
            rest = suffix;
    }
    if (currency)
        *currency = found;
    *text = rest;
    return true;
}
