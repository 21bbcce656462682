// Time zones, by the names that histories give them. Windows has no zone database to ask, so the
// few rules are here. A "wall" time is what a clock shows, counted in seconds as if it were UTC.
#pragma once

#include "core/hand/hand.h"

enum { MINUTE_SECONDS = 60, HOUR_SECONDS = 3600, DAY_SECONDS = 86400 };

// A zeroed one is the computer's.
struct time_zone {
    enum zone_rule {
        ZONE_OF_COMPUTER,
        ZONE_FIXED,
        ZONE_AMERICAN,
        ZONE_EUROPEAN,
        ZONE_RUSSIAN,
        ZONE_BRAZILIAN,
        ZONE_AUSTRALIAN,
        ZONE_NEW_ZEALAND,
    } rule;
    int minutes_east; // in winter
};

// Consumes "ET", "AEST", "UTC+8", "GMT-03:00", "+0530" or "Z". The everyday names, such as "ET" and
// "CET", follow daylight saving.
bool zone_take(struct span *text, struct time_zone *zone);

// In seconds east of UTC. The hour that autumn repeats reads as its first passing.
int zone_offset(struct time_zone zone, int64_t wall);

// The zone of a room's times where its text names none: the computer's, unless this says otherwise.
// Like the computer's, it is set before any thread reads a history.
void zone_set_for_room(enum room_id room, struct time_zone zone);

// Moves a time whose text names no zone into the room's.
void zone_assume_for_room(enum room_id room, int64_t *time, struct assumed_zone *assumed);

// The wall time at which a day begins.
int64_t start_of_day(int year, int month, int day);
