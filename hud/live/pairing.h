// Which table's panels belong on which window. A panel never shows the wrong people: a window gets
// only a hand written since it came to its present table, and two that look alike get none.
#pragma once

#include "hud/desktop/desktop.h"
#include "hud/live/snapshot.h"
#include "hud/live/title_fit.h"

// A window of another program, and the known table that it is at, if any.
struct paired_window {
    struct desktop_window window;
    int room;         // whose titles have this shape; or ALL_ROOMS
    uint64_t opened;  // in which listing it was first seen
    int64_t since_ms; // when it came to its table, which need not have been known then

    bool at_table;
    struct table_key key;       // as its title has it
    enum title_verdict verdict; // on its title, for that table or else for the nearest miss

    bool by_hand; // the player gave it its table
    struct attachment {
        char title[sizeof((struct desktop_window *)0)->title];
        enum title_verdict verdict;
        struct title_rule lesson; // with no pattern if nothing was learnt
    } attachment;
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
    struct title_rules *rules;
    struct paired_window *windows;
    size_t window_count;
    struct known_table *tables;
    size_t table_count;
    size_t table_capacity;
};

// Both copy the rules.
void pairing_init(struct pairing *pairing, const struct title_rules *rules, int64_t now_ms);
void pairing_set_rules(struct pairing *pairing, const struct title_rules *rules);

void pairing_destroy(struct pairing *pairing);

void pairing_set_windows(struct pairing *pairing, const struct desktop_window *windows,
                         size_t count, int64_t now_ms);

// `new_hand` is false when only the counts have changed.
void pairing_set_table(struct pairing *pairing, const struct snapshot *snapshot, bool new_hand);

// The table to show on a window, or NULL. It is good until the next pairing_set_table().
const struct snapshot *pairing_table_for(const struct pairing *pairing,
                                         const struct paired_window *window);

// Gives a table to a window, for as long as its title only ticks or still names that table. Returns
// the window, or NULL if it or the table has gone. If it has no lesson, `why_not` has the reason.
const struct paired_window *pairing_attach(struct pairing *pairing, uint64_t id,
                                           const struct table_key *key, struct error *why_not);

// Undo the attachment of a table, or all those that taught a shape.
void pairing_release(struct pairing *pairing, const struct table_key *key);
void pairing_release_teachers(struct pairing *pairing, const struct title_rule *lesson);

// These give NULL where there is none. The second is a window that shows the table.
const struct paired_window *pairing_window(const struct pairing *pairing, uint64_t id);
const struct paired_window *pairing_window_of(const struct pairing *pairing,
                                              const struct snapshot *table);

// Whether any window looks like a table.
bool pairing_sees_table(const struct pairing *pairing);

// Whether a window is at a known table, or has the title of one.
static inline bool looks_like_table(const struct paired_window *window) {
    return window->at_table || window->room != ALL_ROOMS;
}

struct known_table *pairing_find(const struct pairing *pairing, const struct table_key *key);
enum table_state pairing_state(const struct pairing *pairing, const struct known_table *table);

// The tables still being played, by name: those not closed, long silent, or left for another table
// of the same tournament. Returns how many.
size_t pairing_live_tables(const struct pairing *pairing, int64_t now_ms,
                           const struct known_table *live[MAX_OPEN_TABLES]);

// Why a table has no panels, and what to do about it; NULL if it has them.
const char *state_reason(enum table_state state);

// Whether the system keeps any table's panels from lying above it, and what to say if so.
bool pairing_is_blocked(const struct pairing *pairing);
#define BLOCKED_NOTE                                                                               \
    "Windows will not let panels lie above a table. If the poker client runs as administrator, "   \
    "start it normally, or run pokerhud as administrator too."

// The reason, if it calls for action and has not been given yet; otherwise NULL.
const char *pairing_explain_once(struct pairing *pairing, const struct table_key *key);
