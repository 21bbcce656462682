// Amounts as the player types them. A history's can be read by rule, since no room deals in
// thousandths, but a person's 5.500 could be either of two amounts, and is refused.
#pragma once

#include "core/base/error.h"
#include "core/hand/money.h"

// "5.50", "5,50" or "$5.50". With no symbol, the currency is CURRENCY_CHIPS.
bool amount_parse(const char *typed, money *amount, enum currency *currency, struct error *error);

// From "A", "A-B", "A-" or "-B". An end that is left open is 0.
struct amount_range {
    money lowest;
    money highest;
    enum currency currency;
    bool of_cash_game; // it was named as only cash games are
    bool of_omaha;
};

// Of big blinds, each as "0.10", "0.05/0.10", "NL10" or "10PLO".
bool stakes_parse(const char *typed, struct amount_range *range, struct error *error);

// In hundredths of a big blind.
bool stack_range_parse(const char *typed, struct amount_range *range, struct error *error);
