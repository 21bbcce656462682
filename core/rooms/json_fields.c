#include "core/rooms/json_fields.h"

#include <math.h>
#include <stdlib.h>

struct span json_span(const json_t *value) {
    return json_is_string(value) ? span_of(json_string_value(value)) : span_of("");
}

struct span json_span_at(const json_t *object, const char *key) {
    return json_span(json_object_get(object, key));
}

// Converters differ on which numbers they quote.
static double number_at(const json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    double number =
        json_is_string(value) ? strtod(json_string_value(value), NULL) : json_number_value(value);
    return number > 0 && number < 1e13 ? number : 0;
}

money json_money_at(const json_t *object, const char *key) {
    return llround(number_at(object, key) * 100);
}

int json_count_at(const json_t *object, const char *key) {
    return (int)fmin(number_at(object, key), 1e9);
}
