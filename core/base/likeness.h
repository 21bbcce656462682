// How alike two words are, for suggesting the one that was meant.
#pragma once

#include "core/base/span.h"

// The fewest bytes to add, drop or change, or neighbours to swap, that turn one into the other.
// The case of ASCII letters is ignored, and so is all past the first 128 bytes.
int edit_distance(struct span a, struct span b);
