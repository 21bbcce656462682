// What every JSON output has in common, over jansson.
#pragma once

#include <jansson.h>
#include <stdio.h>

#include "core/hand/money.h"

// ASCII only, so that no name can steer a terminal that shows the line.
#define JSON_LINE_FLAGS (JSON_COMPACT | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(12))

// Any bytes, such as a path's: what is not UTF-8 becomes U+FFFD.
json_t *json_text(struct span text);

// Bytes that are not text, in base64.
json_t *json_base64(struct span bytes);

// A decimal string, which no parser can round; and the same, or null.
json_t *json_money(money amount);
json_t *json_money_if(bool known, money amount);

// Unix seconds, or null for 0, which is no date.
json_t *json_time(int64_t seconds);

// A number with no more than so many decimals; and the same, or null.
json_t *json_figure(double value, int decimals);
json_t *json_figure_if(bool known, double value, int decimals);

// Writes one line, and releases `value`. Fails if the line was not written.
bool json_write_line(FILE *out, json_t *value);
