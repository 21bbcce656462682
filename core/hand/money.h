// Money and chips alike are whole hundredths, so sums are exact.
#pragma once

#include "core/base/span.h"

typedef int64_t money;

// Stored in the database: add to the end.
enum currency {
    CURRENCY_CHIPS,
    CURRENCY_USD,
    CURRENCY_EUR,
    CURRENCY_GBP,
    CURRENCY_INR,
    CURRENCY_CNY,
    CURRENCY_CAD,
    CURRENCY_OTHER, // real money that is none of the rest
    CURRENCY_AUD,
    CURRENCY_BRL,
    CURRENCY_CHF,
    CURRENCY_CZK,
    CURRENCY_DKK,
    CURRENCY_NOK,
    CURRENCY_PLN,
    CURRENCY_RON,
    CURRENCY_RSD,
    CURRENCY_RUB,
    CURRENCY_SEK,
    CURRENCY_USDT,
    CURRENCIES
};

// For sums of what a history states, which stop far above any pot and far below overflow.
static inline money money_add(money a, money b) {
    const money most = INT64_C(1) << 54;
    return a + b < most ? a + b : most;
}

struct money_text {
    char text[24];
};

// "-0.04", "3.50" or "200": two decimals, or none.
struct money_text money_format(money amount);

// Consumes an amount as rooms write it: "$1,480.50", "368,55 €", "1 480". `currency` may be NULL.
bool money_take(struct span *text, money *amount, enum currency *currency);

const char *currency_code(enum currency currency);
enum currency currency_of_code(struct span code);
