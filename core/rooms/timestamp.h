// The time of a hand. Rooms print wall-clock time and a zone's everyday name, in which "ET" and
// "CET" follow daylight saving.
#pragma once

#include "core/base/span.h"

// Consumes "2026/03/14 21:05:09 ET" and gives Unix seconds. A missing or unknown zone reads as UTC.
// The date may also be as in "14-03-2026" or "14-Mar-2026", and the seconds may be left out.
bool timestamp_take(struct span *text, int64_t *seconds);

// "Saturday, March 14, 21:05:09 EDT 2026" or "Sat Mar 14 21:05:09 EDT 2026".
bool timestamp_read_spelled(struct span text, int64_t *seconds);
