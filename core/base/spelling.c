#include "core/base/spelling.h"

#include "core/base/util.h"

enum { LONGEST = 128 };

static int lower(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static bool same(struct span a, size_t i, struct span b, size_t j) {
    return lower(a.data[i - 1]) == lower(b.data[j - 1]);
}

int edit_distance(struct span a, struct span b) {
    a = span_first(a, LONGEST);
    b = span_first(b, LONGEST);
    int rows[3][LONGEST + 1] = {0};
    for (size_t j = 0; j <= b.size; j++)
        rows[0][j] = (int)j;
    for (size_t i = 1; i <= a.size; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = (int)i;
        for (size_t j = 1; j <= b.size; j++) {
            int changed = above[j - 1] + !same(a, i, b, j);
            int added = MIN(above[j], row[j - 1]) + 1;
            row[j] = MIN(changed, added);
            if (i > 1 && j > 1 && same(a, i, b, j - 1) && same(a, i - 1, b, j))
                row[j] = MIN(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a.size % 3][b.size];
}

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
