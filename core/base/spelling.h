// The valid word that is nearest to a mistaken one.
#pragma once

#include "core/base/span.h"

// Set `typed`, zero the rest, and offer each valid word.
struct spelling {
    struct span typed;
    char nearest[64];
    int distance;
};

void spelling_offer(struct spelling *spelling, const char *word);

// `words` ends in NULL.
void spelling_offer_all(struct spelling *spelling, const char *const *words);

// The fewest bytes to add, drop or change, or neighbours to swap, that turn one into the other.
// The case of ASCII letters is ignored, and so is all past the first 128 bytes.
int edit_distance(struct span a, struct span b);
