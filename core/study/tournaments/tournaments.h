// The tournaments that the player entered, each pieced together from its hands, its summary and
// anything typed in, whichever of them there are and in whatever order they came.
#pragma once

#include "core/study/tournaments/tournament.h"

struct tournaments {
    struct map all;
    struct tournament **list; // those wanted, oldest first
    size_t count;

    struct unread_summary {
        char *path;
        const char *reason;
    } * unread;
    size_t unread_count;
    size_t unread_capacity;
};

// Those of the accounts, which must outlive them, and those known only by a summary or a typed
// result. The filter's room, format, money, currency and dates are asked of the tournament; the
// rest must hold of one of its hands. Destroy them even on failure.
bool tournaments_load(struct tournaments *tournaments, struct store *store,
                      const struct accounts *accounts, const struct filter *filter,
                      struct error *error);
void tournaments_destroy(struct tournaments *tournaments);

// NULL unless it is among those wanted.
const struct tournament *tournaments_find(const struct tournaments *tournaments, enum room_id room,
                                          struct span id);

// By an id as the player types it. Gives NULL if there is none, and fails if two rooms have one.
bool tournaments_pick(const struct tournaments *tournaments, struct span id,
                      const struct tournament **picked, struct error *error);

// The part of a filter that tournaments_load() asks of hands.
struct filter filter_within_tournaments(const struct filter *filter);
