#include "core/study/tournaments/accuracy.h"

#include <assert.h>
#include <stdlib.h>

void accuracy_add(struct accuracy *accuracy, const struct hand_ref *hand,
                  const struct grade *grade) {
    accuracy->counts[grade->verdict]++;
    if (grade->verdict != VERDICT_TOO_LOOSE && grade->verdict != VERDICT_TOO_TIGHT)
        return;
    accuracy->mistakes = array_grow(accuracy->mistakes, &accuracy->mistake_capacity,
                                    accuracy->mistake_count + 1, sizeof *accuracy->mistakes);
    accuracy->mistakes[accuracy->mistake_count++] = (struct mistake){*hand, *grade};
}

void accuracy_sort_mistakes(struct accuracy *accuracy) {
    static_assert(offsetof(struct mistake, hand) == 0, "a mistake is compared as its hand");
    if (accuracy->mistake_count)
        qsort(accuracy->mistakes, accuracy->mistake_count, sizeof(struct mistake),
              hand_ref_compare);
}

int accuracy_graded(const struct accuracy *accuracy) {
    const int *counts = accuracy->counts;
    return counts[VERDICT_RIGHT] + counts[VERDICT_TOO_LOOSE] + counts[VERDICT_TOO_TIGHT];
}

enum leak_state accuracy_state(const struct accuracy *accuracy) {
    int graded = accuracy_graded(accuracy);
    if (graded < FEWEST_GRADED)
        return LEAK_NEEDS_HANDS;
    return 100 * accuracy->counts[VERDICT_RIGHT] < ACCURATE_PERCENT * graded ? LEAK_FOUND
                                                                             : LEAK_CLEAR;
}

enum verdict accuracy_leaning(const struct accuracy *accuracy) {
    double looser = accuracy->counts[VERDICT_TOO_LOOSE] - accuracy->counts[VERDICT_TOO_TIGHT];
    bool tied = looser == 0;
    for (size_t i = 0; tied && i < accuracy->mistake_count; i++) {
        const struct grade *grade = &accuracy->mistakes[i].grade;
        looser += grade->went_all_in ? grade->loss : -grade->loss;
    }
    return looser > 0 ? VERDICT_TOO_LOOSE : VERDICT_TOO_TIGHT;
}

void accuracy_explain(const struct accuracy *accuracy, struct buffer *out) {
    int graded = accuracy_graded(accuracy), right = accuracy->counts[VERDICT_RIGHT];
    enum leak_state state = accuracy_state(accuracy);
    if (state == LEAK_NEEDS_HANDS)
        buffer_printf(out, "needs %d more graded decisions", FEWEST_GRADED - graded);
    else if (state == LEAK_CLEAR)
        buffer_printf(out, "right: %d of %d, not below %d%%", right, graded, ACCURATE_PERCENT);
    else
        buffer_printf(out, "right: %d of %d, below %d%%, and mostly %s", right, graded,
                      ACCURATE_PERCENT, verdict_text(accuracy_leaning(accuracy)));
}
