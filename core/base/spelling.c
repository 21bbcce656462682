#include "core/base/spelling.h"

#include "core/base/likeness.h"
#include "core/base/util.h"

void spelling_offer(struct spelling *spelling, const char *word) {
    char typed[sizeof spelling->nearest];
    span_copy(spelling->typed, typed, sizeof typed);
    // A word that holds all that was typed, as font_size holds size, is nearly one slip away.
    int distance = 2 * edit_distance(spelling->typed, span_of(word));
    if (strlen(typed) > 2 && strstr(word, typed))
        distance = MIN(distance, 3);
    if (spelling->nearest[0] && distance >= spelling->distance)
        return;
    spelling->distance = distance;
    span_copy(span_of(word), spelling->nearest, sizeof spelling->nearest);
}

void spelling_offer_all(struct spelling *spelling, const char *const *words) {
    for (; *words; words++)
        spelling_offer(spelling, *words);
}
