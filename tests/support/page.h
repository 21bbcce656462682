// Reading the app's page, served or as a report, and comparing it with what the commands say.
#pragma once

#include "tests/support/browser.h"

#define json_of(...) parse_json(pokerhud(__VA_ARGS__, "--json").out)

// A name or a note that would do harm anywhere that it was not kept as text.
extern const char hostile_text[];

// Whether a program of browser tests can run. If not, it is to return `status`.
bool page_tests_can_run(int *status);

void import_text(const char *contents);

// 560 hands of six players, and 30 of two.
void import_cash_hands(void);

// Without a plus sign, a currency's sign and thousands separators.
const char *bare_number(const char *shown);
const char *page_tile(struct browser *page, const char *label);
const char *decimal_at(json_t *value, const char *path, int decimals);

// That the tables on the page are those of `stats --json`.
void page_check_tables(struct browser *page, json_t *stats);
