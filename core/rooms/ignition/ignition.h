// Ignition, Bovada and Bodog, which name each player for a position and show everyone's cards.
#pragma once

#include "core/rooms/dialect.h"

// Where a hand begins within the line, or SPAN_NONE.
size_t ignition_find_header(struct span line);
enum reading ignition_read_header(struct span line, struct builder *builder);

// For the hands of 2012, which mark no streets: each begins when the betting before it is closed.
void ignition_divide_streets(struct hand *hand);

// A client that has lost its connection may write a line several times over.
void ignition_drop_repeats(struct hand *hand);
