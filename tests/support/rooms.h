// One invented hand in each room's format, and how to see what a reader made of it.
#pragma once

#include "tests/support/hands.h"

// In each, Zoé opens on the button, Bo folds, and the hero Cy calls and then folds to a c-bet.
extern const char winamax_hand[], wpn_hand[], wpn_old_hand[], pacific_hand[], ggpoker_hand[],
    partypoker_hand[], spanish_hand[], open_hand[], ipoker_header[], ipoker_game[];

#define USUAL_RESULTS "Zoé btn 0.32, Bo sb -0.05, Cy bb -0.30"

const char *ipoker_session(const char *games);

// Each pair of arguments is a text and its replacement.
#define edited(...) edit_hand(__VA_ARGS__, NULL)
const char *edit_hand(const char *hand, ...);

const struct hand *whole_hand(const char *hand_text, const char *file_name);
const struct batch_entry *only_record(const char *hand);
const struct facts *read_hand(const char *hand);

// "Ada btn 0.32, Bo sb -0.05"
const char *results_of(const char *hand);
