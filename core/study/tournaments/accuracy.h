// The push-or-fold detector: how many of the player's graded decisions were right.
#pragma once

#include "core/study/leaks.h"
#include "core/study/tournaments/grading.h"

#define ACCURACY_ID "push_or_fold"
#define ACCURACY_TITLE "Push or fold"

enum { FEWEST_GRADED = 50, ACCURATE_PERCENT = 80 };

struct accuracy {
    int counts[VERDICTS];
    struct mistake {
        struct hand_ref hand;
        struct grade grade;
    } * mistakes; // the caller frees these
    size_t mistake_count;
    size_t mistake_capacity;
};

void accuracy_add(struct accuracy *accuracy, const struct hand_ref *hand,
                  const struct grade *grade);
void accuracy_sort_mistakes(struct accuracy *accuracy); // oldest first

int accuracy_graded(const struct accuracy *accuracy);
enum leak_state accuracy_state(const struct accuracy *accuracy);

// Of a leak that is found: VERDICT_TOO_LOOSE or VERDICT_TOO_TIGHT, whichever is commoner, or with
// as many of each, whichever cost more.
enum verdict accuracy_leaning(const struct accuracy *accuracy);

// As leak_explain().
void accuracy_explain(const struct accuracy *accuracy, struct buffer *out);
