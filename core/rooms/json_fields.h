// Values in a history's JSON. One that is missing, or of no use, is empty or 0.
#pragma once

#include <jansson.h>

#include "core/hand/money.h"

struct span json_span(const json_t *value);
struct span json_span_at(const json_t *object, const char *key);
money json_money_at(const json_t *object, const char *key);
int json_count_at(const json_t *object, const char *key);
