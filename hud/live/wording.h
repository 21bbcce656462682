// Scopes, samples and figures, in the words that panels, hints and popups share.
#pragma once

#include "core/query/figures.h"
#include "hud/live/snapshot.h"

struct phrase {
    char text[256];
};

struct phrase phrase_of(const char *format, ...) PRINTF_LIKE(1, 2);

// "Cash · 4–6 players · 30 days". Hold'em, real money and all time go without saying.
struct phrase scope_phrase(const struct snapshot *table, enum table_size size,
                           struct period period);

// "4–6"
const char *size_word(enum table_size size);

// "3-bet · BTN IP"
struct phrase cell_title(struct stat_cell cell);

// "12 of 49", or for a ratio, "12 to 5".
struct phrase counts_phrase(const struct statistic *stat, struct pair pair);

// "95% interval 20.6–24.5%  ·  estimate 22.7%", or as much of that as there is.
struct phrase certainty_phrase(const struct statistic *stat, struct figure figure);

// The convergence warning; empty once there are enough hands.
struct phrase warning_phrase(const struct layout *layout, uint32_t hands);

// What to say of a room when its hands are first seen; usually nothing.
struct phrase room_notice(const struct room *room, const struct room_rules *rules);

static inline const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}
