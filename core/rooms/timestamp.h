// A date and time as a history writes it, in Unix seconds. One that names no zone that we know is
// given as if in UTC, with `assumed` saying so, until zone_assume_for_room() moves it.
#pragma once

#include "core/rooms/zone.h"

// Consumes "2026/03/14 21:05:09 CET", and any "[2026/03/14 16:05:09 ET]" after it. The date may
// also be as in "14-03-2026" or "14-Mar-2026", and the seconds may be left out. Fails on a day or
// an hour that there never was.
bool timestamp_take(struct span *text, int64_t *seconds, struct assumed_zone *assumed);

// "Saturday, March 14, 21:05:09 EDT 2026" or "Sat Mar 14 21:05:09 EDT 2026".
bool timestamp_read_spelled(struct span text, int64_t *seconds, struct assumed_zone *assumed);
