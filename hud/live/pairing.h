// Which table's panels belong on which window. A panel never shows the wrong people: a window gets
// only a hand written during its present stay at its table, and two that look alike get none.
#pragma once

#include "hud/desktop/desktop.h"
#include "hud/live/snapshot.h"

// A window, for as long as its title names one table.
struct stay {
    struct desktop_window window;
    struct table_key key;
    int64_t since_ms;
    uint64_t opened; // in which listing it was first seen

    bool by_hand;            // the player gave it its key
    struct table_key titled; // what its title names, which is then the key no longer; or zeros
};

enum table_state {
    TABLE_ON_WINDOW,
    TABLE_NO_WINDOW,
    TABLE_SEVERAL_WINDOWS,
    TABLE_AWAITS_HAND, // its window came to it after its last hand
    TABLE_CLOSED,
    TABLE_FORBIDDEN,
};

struct known_table {
    struct snapshot snapshot;
    bool spent;                 // its window has since closed or moved on
    bool detached;              // the player asked to see it in our own window
    enum table_state explained; // the last that was said
};

struct pairing {
    int64_t started_ms;
    uint64_t listings;
    struct stay *stays;
    size_t stay_count;
    struct known_table *tables;
    size_t table_count;
    size_t table_capacity;
};

bool is_table_title(const char *title);

void pairing_init(struct pairing *pairing, int64_t now_ms);
void pairing_destroy(struct pairing *pairing);

void pairing_set_windows(struct pairing *pairing, const struct desktop_window *windows,
                         size_t count, int64_t now_ms);

// `new_hand` is false when only the counts have changed.
void pairing_set_table(struct pairing *pairing, const struct snapshot *snapshot, bool new_hand);

// The table to show on a window, or NULL. It is good until the next pairing_set_table().
const struct snapshot *pairing_table_for(const struct pairing *pairing, const struct stay *stay);

// Gives a table to a window, whatever its title, until that closes or names another table.
void pairing_attach(struct pairing *pairing, const struct desktop_window *window,
                    const struct table_key *key);

// A window that shows a table, or NULL.
const struct stay *pairing_stay_of(const struct pairing *pairing, const struct snapshot *table);

struct known_table *pairing_find(const struct pairing *pairing, const struct table_key *key);
enum table_state pairing_state(const struct pairing *pairing, const struct known_table *table);

// The tables still being played, by name: those not closed, long silent, or left for another table
// of the same tournament. Returns how many.
size_t pairing_live_tables(const struct pairing *pairing, int64_t now_ms,
                           const struct known_table *live[MAX_OPEN_TABLES]);

// Why a table has no panels, and what to do about it; NULL if it has them.
const char *state_reason(enum table_state state);

// Whether the system keeps any table's panels from lying above it, and what to say if so.
bool pairing_is_thwarted(const struct pairing *pairing);
#define THWARTED_NOTE                                                                              \
    "Windows will not let panels lie above a table. If the poker client runs as administrator, "   \
    "start it normally, or run pokerhud as administrator too."

// The reason, if it calls for action and has not been given yet; otherwise NULL.
const char *pairing_explain_once(struct pairing *pairing, const struct table_key *key);
