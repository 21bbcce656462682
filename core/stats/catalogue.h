// Every statistic. Each is a pair, actions and opportunities, and a row of two short rules: is this
// spot an opportunity, and was it taken? Panels, commands and the docs all read these rows.
#pragma once

#include "core/stats/spot.h"

// A stored observation has six bits for its statistic.
enum { STAT_CODES = 64 };

// Raise it when a definition changes or is added, and stored hands are counted again.
enum { STATISTICS_REVISION = 1 };

// When a statistic's rules are asked.
enum moment {
    ON_PREFLOP = 1 << PREFLOP,
    ON_FLOP = 1 << FLOP,
    ON_TURN = 1 << TURN,
    ON_RIVER = 1 << RIVER,
    POSTFLOP = ON_FLOP | ON_TURN | ON_RIVER,
    PER_DEAL = 1 << STREETS,       // once for each player dealt in
    PER_FLOP = 1 << (STREETS + 1), // once for each who saw the flop
};

enum stat_flags {
    EACH_ACTION = 1 << 0,  // otherwise a street counts once, as taken if it ever was
    RATIO = 1 << 1,        // shown as times taken to times not, instead of a percentage
    TWO_DECIMALS = 1 << 2, // for a frequency too small to show with one
};

typedef bool stat_rule(const struct spot *spot);

struct statistic {
    int code; // stored in the database, so never changed or reused
    const char *id;
    const char *label; // short enough for a panel
    enum moment moment;
    stat_rule *is_opportunity;
    stat_rule *is_action;
    const char *opportunity_text;
    const char *action_text;
    unsigned flags;
};

struct stat_group {
    const char *name;
    const struct statistic *stats;
    size_t count;
};

#define STAT_GROUP(name, stats)                                                                    \
    { name, stats, COUNT_OF(stats) }

// In reading order, ending in NULL.
extern const struct stat_group *const stat_groups[];

// The statistic after `stat` in reading order, the first after NULL, and NULL after the last.
const struct statistic *stat_next(const struct statistic *stat);

const struct statistic *stat_find(struct span id);

// The one whose id is most like this.
const struct statistic *stat_nearest(struct span id);

static inline bool stat_is_preflop(const struct statistic *stat) {
    return stat->moment & (ON_PREFLOP | PER_DEAL);
}
