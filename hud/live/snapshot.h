// A table as its last hand left it, or as a log has it since: all that a view needs to draw it, and
// sharing no memory.
#pragma once

#include "core/rooms/room.h"
#include "hud/config/setup_files.h"
#include "hud/live/title_blinds.h"

enum { UNSEATED = -2 };

// Past the first, the table that has been idle longest is dropped.
enum { MAX_OPEN_TABLES = 128, NOTE_START_SIZE = 200 };

// What one cell counted.
struct figure {
    struct pair pair;
    float estimate; // in percent; negative where there is none
    enum standing standing;
};

struct seated_player {
    int seat;         // UNSEATED while a log has named them, but not where they sit
    char position[8]; // of such a player, if it is known: "BB", "UTG+1"
    bool logged;      // only a log has named them, so their stack is not known
    char name[MAX_NAME_SIZE + 1];
    bool alias;
    money stack; // at its end, unless the hand is in doubt
    bool broke;
    struct cards shown; // or mucked, where the history tells
    money bounty;
    bool bounty_may_have_risen;
    char note[NOTE_START_SIZE];
    char label[LABEL_SIZE]; // a colour, or empty

    enum table_size size; // whose hands are counted: the table's own, or a neighbouring one
    struct pair vpip;
    uint32_t hands;         // in the layout's period
    uint32_t hands_counted; // behind the figures: for the hero, in the hero's period
    struct figure figures[MAX_ROWS][MAX_COLUMNS];
};

struct snapshot {
    struct table_key key;
    uint64_t revision; // differs whenever anything else does
    char table[MAX_NAME_SIZE + 1];
    char hand[MAX_ID_SIZE + 1];
    struct scope scope;
    bool size_changed;  // the hand before this one was in another scope
    uint64_t file;      // a hash of its path
    int64_t played_at;  // Unix seconds, by the hand's own text
    int64_t written_ms; // on the steady clock
    bool unproven;      // it was found at the start, and only a window can show that it is in play
    bool fast_fold;
    int log_window; // the client's number for it, while its log says who is dealt in; or 0
    char logged_hand[MAX_ID_SIZE + 1];
    bool in_doubt;
    bool marked;
    enum currency currency;
    money big_blind;
    money orbit;
    struct blinds title_blinds; // zeros, unless a view has read them
    int stated_seats;           // 0 if unknown
    unsigned seats_used;        // a bit for each seat that any of its hands has had
    int hero_seat;              // 0 if unknown
    int player_count;
    struct seated_player players[MAX_SEATS];
    struct sitting_result { // the hero's
        uint32_t hands;     // whose money is known
        money net, expected;
        double net_in_blinds, expected_in_blinds;
    } sitting;
    struct table_setup setup;
};

#define FAST_FOLD_NOTE "Fast-fold: the history names only opponents who have left"

static inline bool is_cash(const struct snapshot *table) {
    return table->scope.part[SCOPE_FORMAT] == FORMAT_CASH;
}

static inline enum table_size size_of(const struct snapshot *table) {
    return table->scope.part[SCOPE_TABLE];
}

static inline bool is_hero(const struct snapshot *table, const struct seated_player *player) {
    return player->seat == table->hero_seat;
}

// A fast-fold hand's opponents are gone before it is written, and so is a player who busted.
static inline bool still_at_table(const struct snapshot *table,
                                  const struct seated_player *player) {
    return (!table->fast_fold || table->log_window || is_hero(table, player)) &&
           (is_cash(table) || !player->broke);
}

// A window on a fast-fold pool, known by its number alone.
static inline bool is_pool_window(const struct snapshot *table) {
    return table->fast_fold && !table->key.name[0];
}

static inline bool panels_allowed(const struct snapshot *table) {
    const struct room_rules *rules = &table->setup.rules;
    return rules->panels && (rules->fast_fold_panels || !table->fast_fold);
}

static inline struct table_kind kind_of(const struct snapshot *table) {
    return (struct table_kind){table->scope, table->setup.shape.seats};
}

static inline struct period period_of(const struct snapshot *table,
                                      const struct seated_player *player) {
    return is_hero(table, player) ? table->setup.layout.hero_period : table->setup.layout.period;
}

static inline const struct seated_player *player_named(const struct snapshot *table,
                                                       const char *name) {
    for (int i = 0; i < table->player_count; i++)
        if (strcmp(table->players[i].name, name) == 0)
            return &table->players[i];
    return NULL;
}

static inline bool shows_row(const struct snapshot *table, const struct seated_player *player,
                             int row) {
    return !table->setup.layout.rows[row].for_hero || is_hero(table, player);
}
