#include "hud/live/pairing.h"

#include <stdlib.h>

enum {
    // Windows and hands are seen by different threads, so the hand may be noticed first.
    NOTICE_DELAY_MS = 1000,
    START_UP_MS = 2000,
    FORGET_AFTER_MS = 30 * 60 * 1000,
};

void pairing_init(struct pairing *pairing, int64_t now_ms) {
    *pairing = (struct pairing){.started_ms = now_ms};
}

void pairing_destroy(struct pairing *pairing) {
    free(pairing->stays);
    free(pairing->tables);
}

static const struct stay *find_stay(const struct stay *stays, size_t count,
                                    const struct stay *like) {
    for (size_t i = 0; i < count; i++)
        if (stays[i].window.id == like->window.id && table_keys_equal(&stays[i].key, &like->key))
            return &stays[i];
    return NULL;
}

// In its own window, or in a twin that has been open at least as long and so may be the real table.
static bool goes_on(const struct stay *stay, const struct stay *stays, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (table_keys_equal(&stays[i].key, &stay->key) && stays[i].opened <= stay->opened)
            return true;
    return false;
}

static void end_stay(struct pairing *pairing, const struct stay *stay) {
    for (size_t i = 0; i < pairing->table_count; i++) {
        struct known_table *table = &pairing->tables[i];
        if (table_keys_equal(&table->snapshot.key, &stay->key))
            table->spent = true;
    }
}

void pairing_set_windows(struct pairing *pairing, const struct desktop_window *windows,
                         size_t count, int64_t now_ms) {
    struct stay *stays = allocate(count, sizeof *stays);
    size_t stay_count = 0;
    pairing->listings++;
    for (size_t i = 0; i < count; i++) {
        struct stay *stay = &stays[stay_count];
        stay->window = windows[i];
        if (!table_of_title(span_of(windows[i].title), &stay->key))
            continue;
        stay_count++;
        // A window that was open before we were has been at its table for all we know.
        const struct stay *known = find_stay(pairing->stays, pairing->stay_count, stay);
        bool was_open = now_ms - pairing->started_ms < START_UP_MS;
        stay->since_ms = known ? known->since_ms : was_open ? 0 : now_ms - NOTICE_DELAY_MS;
        stay->opened = known ? known->opened : pairing->listings;
    }

    for (size_t i = 0; i < pairing->stay_count; i++)
        if (!goes_on(&pairing->stays[i], stays, stay_count))
            end_stay(pairing, &pairing->stays[i]);
    free(pairing->stays);
    pairing->stays = stays;
    pairing->stay_count = stay_count;
}

static size_t count_windows_for(const struct pairing *pairing, const struct table_key *key) {
    size_t count = 0;
    for (size_t i = 0; i < pairing->stay_count; i++)
        count += table_key_fits(key, &pairing->stays[i].key);
    return count;
}

static struct known_table *find_table(struct pairing *pairing, const struct table_key *key) {
    for (size_t i = 0; i < pairing->table_count; i++)
        if (table_keys_equal(&pairing->tables[i].snapshot.key, key))
            return &pairing->tables[i];
    return NULL;
}

static void forget_old_tables(struct pairing *pairing, int64_t now_ms) {
    for (size_t i = 0; i < pairing->table_count; i++) {
        const struct snapshot *table = &pairing->tables[i].snapshot;
        bool crowded = pairing->table_count > MAX_OPEN_TABLES;
        if ((crowded || now_ms - table->written_ms > FORGET_AFTER_MS) &&
            !count_windows_for(pairing, &table->key))
            pairing->tables[i] = pairing->tables[--pairing->table_count];
    }
}

void pairing_set_table(struct pairing *pairing, const struct snapshot *snapshot, bool new_hand) {
    forget_old_tables(pairing, snapshot->written_ms);
    struct known_table *table = find_table(pairing, &snapshot->key);
    if (!table) {
        pairing->tables = grow(pairing->tables, &pairing->table_capacity, pairing->table_count + 1,
                               sizeof *pairing->tables);
        table = &pairing->tables[pairing->table_count++];
        table->spent = false;
        table->explained = NULL;
    }
    table->snapshot = *snapshot;
    table->spent &= !new_hand;
}

// A fast-fold table shows only the hero, who is the same in each of its windows.
static bool is_ambiguous(const struct pairing *pairing, const struct snapshot *table) {
    return !table->fast_fold && count_windows_for(pairing, &table->key) > 1;
}

const struct snapshot *pairing_table_for(const struct pairing *pairing, const struct stay *stay) {
    const struct snapshot *newest = NULL;
    for (size_t i = 0; i < pairing->table_count; i++) {
        const struct snapshot *table = &pairing->tables[i].snapshot;
        if (!pairing->tables[i].spent && table_key_fits(&table->key, &stay->key) &&
            table->written_ms >= (newest ? newest->written_ms : stay->since_ms))
            newest = table;
    }
    return newest && !is_ambiguous(pairing, newest) ? newest : NULL;
}

const char *pairing_explain_once(struct pairing *pairing, const struct table_key *key) {
    struct known_table *table = find_table(pairing, key);
    if (!table)
        return NULL;
    const char *reason = NULL;
    if (count_windows_for(pairing, key) == 0)
        reason = "its hands are being counted, but no window has its title; the client must run "
                 "on this X11 or XWayland display, or use --headless for panels in the terminal";
    else if (is_ambiguous(pairing, &table->snapshot))
        reason = "several windows have its title, so none gets panels; close the others";
    bool is_news = reason != table->explained;
    table->explained = reason;
    return is_news ? reason : NULL;
}
