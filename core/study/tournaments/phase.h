// A hand alone shows only its blind level. The later phases depend on how many players are left,
// which takes a summary, and are never guessed.
#pragma once

#include "core/study/tournaments/tournament.h"

enum phase {
    PHASE_UNKNOWN, // the room does not state the level
    PHASE_EARLY,
    PHASE_MIDDLE,
    PHASE_BUBBLE,
    PHASE_MONEY,
    PHASE_FINAL_TABLE,
    PHASES,
};

enum { LAST_EARLY_LEVEL = 5 };

const char *phase_name(enum phase phase); // NULL for PHASE_UNKNOWN

// `number` is the hand's in the database.
enum phase phase_of(const struct tournament *tournament, const struct hand *hand, int64_t number);

// Whether the summary shows that the whole field sat at this hand's table.
bool is_single_table(const struct tournament *tournament, const struct hand *hand);

// By the player's finishing place, from wherever it is known.
bool is_at_final_table(const struct tournament *tournament, const struct hand *hand,
                       int64_t number);
