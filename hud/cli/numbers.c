#include "hud/cli/numbers.h"

#include <stdlib.h>

#include "hud/base/say.h"

// Digits and a point only: strtod() alone would take "nan", "0x10" and "1e999".
static bool read_number(struct span text, double *number) {
    char digits[24], *end;
    span_copy(span_trim(text), digits, sizeof digits);
    *number = strtod(digits, &end);
    return text.size < sizeof digits && end > digits && !*end &&
           strspn(digits, "0123456789.") == strlen(digits);
}

bool option_number(const struct invocation *call, const struct option *option, double lowest,
                   double highest, double *value) {
    const char *word = option_value(call, option);
    if (!word || (read_number(span_of(word), value) && *value >= lowest && *value <= highest))
        return true;
    say("--%s needs a number from %g to %g", option->name, lowest, highest);
    return false;
}

int option_numbers(const struct invocation *call, const struct option *option, int most,
                   double *values) {
    const char *word = option_value(call, option);
    int count = 0;
    for (struct span rest = span_of(word ? word : ""); rest.size; count++)
        if (count == most || !read_number(span_take_until(&rest, ','), &values[count])) {
            say("--%s needs up to %d numbers of 0 or more, with commas between them", option->name,
                most);
            return -1;
        }
    return count;
}
