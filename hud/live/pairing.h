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
};

struct known_table {
    struct snapshot snapshot;
    bool spent;            // its window has since closed or moved on
    const char *explained; // the last reason given for its having no window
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

void pairing_init(struct pairing *pairing, int64_t now_ms);
void pairing_destroy(struct pairing *pairing);

void pairing_set_windows(struct pairing *pairing, const struct desktop_window *windows,
                         size_t count, int64_t now_ms);

// `new_hand` is false when only the counts have changed.
void pairing_set_table(struct pairing *pairing, const struct snapshot *snapshot, bool new_hand);

// The table to show on a window, or NULL. It is good until the next pairing_set_table().
const struct snapshot *pairing_table_for(const struct pairing *pairing, const struct stay *stay);

// Why a table has no window, the first time that it is asked; otherwise NULL.
const char *pairing_explain_once(struct pairing *pairing, const struct table_key *key);
