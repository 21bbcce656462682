// The time of a hand. Rooms print wall-clock time and a zone's everyday name, in which "ET" and
// "CET" follow daylight saving.
#pragma once

#include "core/base/span.h"

// Consumes "2026/03/14 21:05:09 ET" and gives Unix seconds. A missing or unknown zone reads as UTC.
bool timestamp_take(struct span *text, int64_t *seconds);
