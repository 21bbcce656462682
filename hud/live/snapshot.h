// A table as its last hand left it: all that a view needs to draw it, and sharing no memory.
#pragma once

#include "core/rooms/room.h"
#include "core/stats/counters.h"

// Copying an archive into a watched folder opens a table for each file, so the oldest are dropped.
enum { MAX_OPEN_TABLES = 128 };

struct seated_player {
    int seat;
    char name[MAX_NAME_SIZE + 1];
    struct totals totals;
};

struct snapshot {
    struct table_key key;
    char table[MAX_NAME_SIZE + 1];
    char hand[MAX_ID_SIZE + 1];
    struct scope scope;
    uint64_t file;      // a hash of its path
    int64_t played_at;  // Unix seconds, by the hand's own text
    int64_t written_ms; // Unix time
    bool fast_fold;
    int seats;
    int hero_seat; // 0 if unknown
    int player_count;
    struct seated_player players[MAX_SEATS];
};

#define FAST_FOLD_NOTE "Fast-fold: the history names only opponents who have left"

// A fast-fold hand's opponents are gone before it is written.
static inline bool still_at_table(const struct snapshot *table,
                                  const struct seated_player *player) {
    return !table->fast_fold || player->seat == table->hero_seat;
}
