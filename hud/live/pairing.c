#include "hud/live/pairing.h"

#include <stdlib.h>

enum {
    // Windows and hands are seen by different threads, so the hand may be noticed first.
    NOTICE_DELAY_MS = 1000,
    START_UP_MS = 2000,
    SILENT_AFTER_MS = 10 * 60 * 1000,
    FORGET_AFTER_MS = 30 * 60 * 1000,
};

bool is_table_title(const char *title) {
    struct table_key key;
    return table_of_title(span_of(title), &key);
}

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

static const struct stay *attachment_of(const struct pairing *pairing, const struct stay *like) {
    for (const struct stay *stay = pairing->stays; stay < pairing->stays + pairing->stay_count;
         stay++)
        if (stay->by_hand && stay->window.id == like->window.id &&
            table_keys_equal(&stay->titled, &like->titled))
            return stay;
    return NULL;
}

// False for a window that is at no table.
static bool begin_stay(const struct pairing *pairing, const struct desktop_window *window,
                       struct stay *stay) {
    *stay = (struct stay){.window = *window};
    bool titled = table_of_title(span_of(window->title), &stay->key);
    if (titled)
        stay->titled = stay->key;
    const struct stay *attached = attachment_of(pairing, stay);
    if (attached)
        stay->key = attached->key;
    stay->by_hand = attached != NULL;
    return titled || attached;
}

void pairing_set_windows(struct pairing *pairing, const struct desktop_window *windows,
                         size_t count, int64_t now_ms) {
    struct stay *stays = allocate(count, sizeof *stays);
    size_t stay_count = 0;
    pairing->listings++;
    for (size_t i = 0; i < count; i++) {
        struct stay *stay = &stays[stay_count];
        if (!begin_stay(pairing, &windows[i], stay))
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

struct known_table *pairing_find(const struct pairing *pairing, const struct table_key *key) {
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
    struct known_table *table = pairing_find(pairing, &snapshot->key);
    if (!table) {
        pairing->tables = grow(pairing->tables, &pairing->table_capacity, pairing->table_count + 1,
                               sizeof *pairing->tables);
        table = &pairing->tables[pairing->table_count++];
        table->spent = table->detached = false;
        table->explained = TABLE_ON_WINDOW;
    }
    table->snapshot = *snapshot;
    table->spent &= !new_hand;
}

void pairing_attach(struct pairing *pairing, const struct desktop_window *window,
                    const struct table_key *key) {
    struct known_table *table = pairing_find(pairing, key);
    if (!table)
        return;
    table->spent = table->detached = false;
    size_t kept = 0;
    for (size_t i = 0; i < pairing->stay_count; i++) {
        const struct stay *stay = &pairing->stays[i];
        if (stay->window.id != window->id && !(stay->by_hand && table_keys_equal(&stay->key, key)))
            pairing->stays[kept++] = *stay;
    }
    pairing->stays = reallocate(pairing->stays, kept + 1, sizeof *pairing->stays);
    struct stay *stay = &pairing->stays[kept];
    pairing->stay_count = kept;
    begin_stay(pairing, window, stay);
    pairing->stay_count++;
    stay->key = *key;
    stay->by_hand = true;
}

static bool is_attached(const struct pairing *pairing, const struct snapshot *table) {
    for (size_t i = 0; i < pairing->stay_count; i++)
        if (pairing->stays[i].by_hand && table_keys_equal(&pairing->stays[i].key, &table->key))
            return true;
    return false;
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
    if (!newest || !panels_allowed(newest))
        return NULL;
    return stay->by_hand || !(is_ambiguous(pairing, newest) || is_attached(pairing, newest))
               ? newest
               : NULL;
}

const struct stay *pairing_stay_of(const struct pairing *pairing, const struct snapshot *table) {
    for (size_t i = 0; i < pairing->stay_count; i++)
        if (table_key_fits(&table->key, &pairing->stays[i].key) &&
            pairing_table_for(pairing, &pairing->stays[i]) == table)
            return &pairing->stays[i];
    return NULL;
}

enum table_state pairing_state(const struct pairing *pairing, const struct known_table *table) {
    const struct snapshot *snapshot = &table->snapshot;
    if (!panels_allowed(snapshot))
        return TABLE_FORBIDDEN;
    if (pairing_stay_of(pairing, snapshot))
        return TABLE_ON_WINDOW;
    if (count_windows_for(pairing, &snapshot->key) == 0)
        return table->spent ? TABLE_CLOSED : TABLE_NO_WINDOW;
    return is_ambiguous(pairing, snapshot) ? TABLE_SEVERAL_WINDOWS : TABLE_AWAITS_HAND;
}

static bool was_left_for(const struct snapshot *table, const struct snapshot *other) {
    return !is_cash(table) && other->key.room == table->key.room &&
           strcmp(other->key.name, table->key.name) == 0 && other->written_ms > table->written_ms;
}

static bool is_live(const struct pairing *pairing, const struct known_table *table,
                    int64_t now_ms) {
    enum table_state state = pairing_state(pairing, table);
    if (state == TABLE_ON_WINDOW || state == TABLE_CLOSED)
        return state == TABLE_ON_WINDOW;
    for (size_t i = 0; i < pairing->table_count; i++)
        if (was_left_for(&table->snapshot, &pairing->tables[i].snapshot))
            return false;
    return now_ms - table->snapshot.written_ms < SILENT_AFTER_MS;
}

static int by_name(const void *left, const void *right) {
    const struct snapshot *a = &(*(const struct known_table *const *)left)->snapshot;
    const struct snapshot *b = &(*(const struct known_table *const *)right)->snapshot;
    int order = strcmp(a->key.name, b->key.name);
    return order ? order : a->key.number - b->key.number;
}

size_t pairing_live_tables(const struct pairing *pairing, int64_t now_ms,
                           const struct known_table *live[MAX_OPEN_TABLES]) {
    size_t count = 0;
    for (size_t i = 0; i < pairing->table_count && count < MAX_OPEN_TABLES; i++)
        if (is_live(pairing, &pairing->tables[i], now_ms))
            live[count++] = &pairing->tables[i];
    qsort(live, count, sizeof(const struct known_table *), by_name);
    return count;
}

const char *state_reason(enum table_state state) {
    static const char *const reasons[] = {
        [TABLE_NO_WINDOW] = "its hands are being counted, but no window has its title; attach one "
                            "in the home window, or use --detached",
        [TABLE_SEVERAL_WINDOWS] = "several windows have its title, so none gets panels; attach the "
                                  "right one in the home window",
        [TABLE_AWAITS_HAND] = "its window is open, and gets panels when its first hand ends",
        [TABLE_CLOSED] = "its window has closed",
        [TABLE_FORBIDDEN] = "the room's rules allow no panels here; its hands are still stored",
    };
    return reasons[state];
}

const char *pairing_explain_once(struct pairing *pairing, const struct table_key *key) {
    struct known_table *table = pairing_find(pairing, key);
    if (!table)
        return NULL;
    enum table_state state = pairing_state(pairing, table);
    bool is_news = state != table->explained && state != TABLE_AWAITS_HAND && state != TABLE_CLOSED;
    table->explained = state;
    return is_news ? state_reason(state) : NULL;
}

bool pairing_is_thwarted(const struct pairing *pairing) {
    for (size_t i = 0; i < pairing->stay_count; i++)
        if (pairing->stays[i].window.guarded)
            return true;
    return false;
}
