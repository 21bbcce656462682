#include "hud/live/pairing.h"

#include <stdlib.h>

#include "hud/base/log.h"
#include "hud/live/title_learning.h"

enum {
    // Windows and hands are seen by different threads, so the hand may be noticed first.
    NOTICE_DELAY_MS = 1000,
    START_UP_MS = 2000,
    SILENT_AFTER_MS = 10 * 60 * 1000,
    FORGET_AFTER_MS = 30 * 60 * 1000,
};

#define EACH_WINDOW(each, pairing)                                                                 \
    struct paired_window *each = (pairing)->windows;                                               \
    each < (pairing)->windows + (pairing)->window_count;                                           \
    each++

void pairing_init(struct pairing *pairing, const struct title_rules *rules, int64_t now_ms) {
    *pairing = (struct pairing){.started_ms = now_ms,
                                .rules = title_rules_copy(rules),
                                .windows = allocate(1, sizeof *pairing->windows)};
}

void pairing_destroy(struct pairing *pairing) {
    free(pairing->rules);
    free(pairing->windows);
    free(pairing->tables);
}

struct known_table *pairing_find(const struct pairing *pairing, const struct table_key *key) {
    for (size_t i = 0; i < pairing->table_count; i++)
        if (table_keys_equal(&pairing->tables[i].snapshot.key, key))
            return &pairing->tables[i];
    return NULL;
}

const struct paired_window *pairing_window(const struct pairing *pairing, uint64_t id) {
    for (EACH_WINDOW(each, pairing))
        if (each->window.id == id)
            return each;
    return NULL;
}

bool pairing_sees_table(const struct pairing *pairing) {
    for (EACH_WINDOW(each, pairing))
        if (looks_like_table(each))
            return true;
    return false;
}

static bool are_at_one_table(const struct paired_window *a, const struct paired_window *b) {
    return a->at_table && b->at_table && table_keys_equal(&a->key, &b->key);
}

// The known table that a title fits best.
struct choice {
    const struct snapshot *table; // NULL if it names none
    struct title_fit fit;
    bool tied; // with a table of another name or room
};

static int rank_of(struct title_fit fit) {
    return (int)fit.verdict * LONGEST_TITLE + fit.name.end - fit.name.start;
}

static struct choice choose_table(const struct pairing *pairing, const struct title *title) {
    struct choice best = {0};
    for (size_t i = 0; i < pairing->table_count; i++) {
        const struct snapshot *table = &pairing->tables[i].snapshot;
        if (is_pool_window(table))
            continue;
        struct title_fit fit = title_fit(pairing->rules, title, &table->key);
        if (fit.verdict != TITLE_UNNAMED && rank_of(fit) > rank_of(best.fit))
            best = (struct choice){table, fit, false};
        else if (best.table && rank_of(fit) == rank_of(best.fit))
            best.tied |= table->key.room != best.table->key.room;
    }
    return best;
}

static bool attachment_holds(const struct pairing *pairing, const struct paired_window *window,
                             const struct title *title, const struct choice *choice) {
    const struct attachment *attachment = &window->attachment;
    enum title_verdict verdict = title_fit(pairing->rules, title, &window->key).verdict;
    if (verdict >= TITLE_OTHER_ROOM || strcmp(attachment->title, window->window.title) == 0)
        return verdict != TITLE_LOOKALIKE || attachment->verdict <= TITLE_LOOKALIKE;
    struct title then;
    title_read(&then, span_of(attachment->title));
    bool names_another =
        choice->fit.verdict >= TITLE_NAMED && choose_table(pairing, &then).table != choice->table;
    return verdict == attachment->verdict && !names_another &&
           title_only_ticked(pairing->rules, &then, title);
}

static void judge_title(const struct pairing *pairing, struct paired_window *window) {
    struct title title;
    title_read(&title, span_of(window->window.title));
    window->room = title_room(pairing->rules, &title);
    struct choice choice = choose_table(pairing, &title);
    if (window->by_hand && attachment_holds(pairing, window, &title, &choice))
        return;
    if (window->by_hand)
        log_debug("\"%s\" has moved on, and is no longer attached", window->window.title);

    struct paired_window before = *window;
    window->by_hand = false;
    window->verdict = choice.fit.verdict;
    window->at_table = choice.fit.verdict >= TITLE_NAMED && !choice.tied;
    window->key = choice.table ? choice.table->key : (struct table_key){0};
    window->key.number = choice.fit.number;
    if (choice.table &&
        (window->verdict != before.verdict || !table_keys_equal(&window->key, &before.key)))
        log_debug("for table %s, \"%s\" (%dx%d) %s%s", choice.table->table, window->window.title,
                  window->window.area.width, window->window.area.height,
                  title_verdict_text(window->verdict),
                  choice.tied ? ", and another room's too" : "");
}

static void judge_all_titles(struct pairing *pairing) {
    for (EACH_WINDOW(each, pairing))
        judge_title(pairing, each);
}

void pairing_set_rules(struct pairing *pairing, const struct title_rules *rules) {
    free(pairing->rules);
    pairing->rules = title_rules_copy(rules);
    judge_all_titles(pairing);
}

static bool has_stayed(const struct pairing *pairing, const struct paired_window *before,
                       const struct paired_window *now) {
    if (before->at_table || now->at_table)
        return are_at_one_table(before, now);
    struct title old_title, new_title;
    title_read(&old_title, span_of(before->window.title));
    title_read(&new_title, span_of(now->window.title));
    return title_only_ticked(pairing->rules, &old_title, &new_title);
}

static struct paired_window follow(const struct pairing *pairing,
                                   const struct desktop_window *window, int64_t now_ms) {
    const struct paired_window *before = pairing_window(pairing, window->id);
    struct paired_window now =
        before ? *before : (struct paired_window){.opened = pairing->listings};
    now.window = *window;
    if (before && strcmp(before->window.title, window->title) == 0)
        return now;
    judge_title(pairing, &now);
    if (before && has_stayed(pairing, before, &now))
        return now;
    // A window that was open before we were has been at its table for all we know.
    bool was_open = now_ms - pairing->started_ms < START_UP_MS;
    now.since_ms = was_open ? 0 : now_ms - NOTICE_DELAY_MS;
    now.opened = pairing->listings;
    return now;
}

// In its own window, or in a twin that has been open at least as long and so may be the real table.
static bool goes_on(const struct pairing *pairing, const struct paired_window *before) {
    for (EACH_WINDOW(each, pairing))
        if (are_at_one_table(each, before) &&
            (each->window.id == before->window.id ||
             (each->opened <= before->opened && each->verdict >= before->verdict)))
            return true;
    return false;
}

void pairing_set_windows(struct pairing *pairing, const struct desktop_window *windows,
                         size_t count, int64_t now_ms) {
    struct pairing before = *pairing;
    struct paired_window *followed = allocate(count + 1, sizeof *followed);
    pairing->listings++;
    for (size_t i = 0; i < count; i++)
        followed[i] = follow(pairing, &windows[i], now_ms);
    pairing->windows = followed;
    pairing->window_count = count;

    for (EACH_WINDOW(each, &before)) {
        struct known_table *table = each->at_table ? pairing_find(pairing, &each->key) : NULL;
        if (table && !goes_on(pairing, each)) {
            table->spent = true;
            log_debug("table %s has lost its window", table->snapshot.table);
        }
    }
    free(before.windows);
}

// Its title ends in the log's number for it. So may a cash table's, but that is then at its own
// table.
static bool could_be_pool_window(const struct pairing *pairing, const struct paired_window *window,
                                 const struct snapshot *table) {
    char ending[16];
    snprintf(ending, sizeof ending, " %d", table->key.number);
    if (window->room != (int)table->key.room ||
        !span_ends(span_trim(span_of(window->window.title)), ending))
        return false;
    for (size_t i = 0; window->at_table && i < pairing->table_count; i++)
        if (!pairing->tables[i].snapshot.fast_fold &&
            table_key_fits(&pairing->tables[i].snapshot.key, &window->key))
            return false;
    return true;
}

// One at a known pool comes first. NULL if there is none, or several.
static const struct paired_window *pool_window_of(const struct pairing *pairing,
                                                  const struct snapshot *table) {
    const struct paired_window *found[2] = {0};
    int counts[2] = {0};
    for (EACH_WINDOW(each, pairing))
        if (could_be_pool_window(pairing, each, table)) {
            found[each->at_table] = each;
            counts[each->at_table]++;
        }
    bool at_pool = counts[true] > 0;
    return counts[at_pool] == 1 ? found[at_pool] : NULL;
}

// One that the player chose comes first, and then one whose title has a shape that is known.
static int standing_of(const struct paired_window *window, const struct table_key *key) {
    if (!window->at_table || !table_key_fits(key, &window->key))
        return 0;
    return window->by_hand ? TITLE_SHAPED + 1 : (int)window->verdict;
}

struct contenders {
    int standing;
    size_t count; // of the windows that have it
};

static struct contenders best_windows_for(const struct pairing *pairing,
                                          const struct table_key *key) {
    struct contenders best = {0};
    for (EACH_WINDOW(each, pairing)) {
        int standing = standing_of(each, key);
        if (standing > best.standing)
            best = (struct contenders){standing, 0};
        best.count += standing && standing == best.standing;
    }
    return best;
}

static void forget_old_tables(struct pairing *pairing, int64_t now_ms) {
    for (size_t i = pairing->table_count; i-- > 0;) {
        const struct snapshot *table = &pairing->tables[i].snapshot;
        bool crowded = pairing->table_count > MAX_OPEN_TABLES;
        if ((crowded || now_ms - table->written_ms > FORGET_AFTER_MS) &&
            !best_windows_for(pairing, &table->key).count)
            pairing->tables[i] = pairing->tables[--pairing->table_count];
    }
}

void pairing_set_table(struct pairing *pairing, const struct snapshot *snapshot, bool new_hand) {
    forget_old_tables(pairing, snapshot->written_ms);
    struct known_table *table = pairing_find(pairing, &snapshot->key);
    if (table) {
        table->snapshot = *snapshot;
        table->spent &= !new_hand;
        return;
    }
    pairing->tables = array_grow(pairing->tables, &pairing->table_capacity,
                                 pairing->table_count + 1, sizeof *pairing->tables);
    pairing->tables[pairing->table_count++] = (struct known_table){.snapshot = *snapshot};
    log_debug("table %s opens, at %s; its window is looked for by \"%s\"", snapshot->table,
              room_get(snapshot->key.room)->display_name, snapshot->key.name);
    judge_all_titles(pairing);
}

static void release(struct pairing *pairing, struct paired_window *window) {
    window->by_hand = false;
    judge_title(pairing, window);
}

void pairing_release(struct pairing *pairing, const struct table_key *key) {
    for (EACH_WINDOW(each, pairing))
        if (each->by_hand && table_keys_equal(&each->key, key))
            release(pairing, each);
}

void pairing_release_teachers(struct pairing *pairing, const struct title_rule *lesson) {
    for (EACH_WINDOW(each, pairing))
        if (each->by_hand && each->attachment.lesson.room == lesson->room &&
            strcmp(each->attachment.lesson.pattern, lesson->pattern) == 0)
            release(pairing, each);
}

const struct paired_window *pairing_attach(struct pairing *pairing, uint64_t id,
                                           const struct table_key *key, struct error *why_not) {
    struct known_table *table = pairing_find(pairing, key);
    struct paired_window *window = (struct paired_window *)pairing_window(pairing, id);
    if (!table || !window)
        return NULL;
    pairing_release(pairing, key);
    table->spent = table->detached = false;
    window->key = *key;
    window->at_table = window->by_hand = true;
    window->since_ms = 0;
    log_debug("table %s is attached by hand to \"%s\"", table->snapshot.table,
              window->window.title);

    struct attachment *attachment = &window->attachment;
    struct title title;
    title_read(&title, span_of(window->window.title));
    memcpy(attachment->title, window->window.title, sizeof attachment->title);
    attachment->verdict = title_fit(pairing->rules, &title, key).verdict;
    if (!title_learn(pairing->rules, &title, key, &attachment->lesson, why_not))
        attachment->lesson = (struct title_rule){0};
    return window;
}

// A fast-fold table shows only the hero, who is the same in each of its windows.
static bool is_ambiguous(const struct pairing *pairing, const struct snapshot *table) {
    return !table->fast_fold && best_windows_for(pairing, &table->key).count > 1;
}

const struct snapshot *pairing_table_for(const struct pairing *pairing,
                                         const struct paired_window *window) {
    const struct snapshot *newest = NULL;
    for (size_t i = 0; i < pairing->table_count; i++) {
        const struct snapshot *table = &pairing->tables[i].snapshot;
        if (is_pool_window(table) && table->written_ms >= window->since_ms &&
            pool_window_of(pairing, table) == window)
            return panels_allowed(table) ? table : NULL;
    }
    for (size_t i = 0; i < pairing->table_count && window->at_table; i++) {
        const struct snapshot *table = &pairing->tables[i].snapshot;
        if (!pairing->tables[i].spent && table_key_fits(&table->key, &window->key) &&
            table->written_ms >= (newest ? newest->written_ms : window->since_ms))
            newest = table;
    }
    if (!newest || !panels_allowed(newest) || is_ambiguous(pairing, newest))
        return NULL;
    const struct table_key *key = &newest->key;
    bool serves_a_pool = newest->fast_fold && key->number == ANY_TABLE;
    bool is_best = standing_of(window, key) == best_windows_for(pairing, key).standing;
    return serves_a_pool || is_best ? newest : NULL;
}

const struct paired_window *pairing_window_of(const struct pairing *pairing,
                                              const struct snapshot *table) {
    for (EACH_WINDOW(each, pairing))
        if ((is_pool_window(table) || standing_of(each, &table->key)) &&
            pairing_table_for(pairing, each) == table)
            return each;
    return NULL;
}

enum table_state pairing_state(const struct pairing *pairing, const struct known_table *table) {
    const struct snapshot *snapshot = &table->snapshot;
    if (!panels_allowed(snapshot))
        return TABLE_FORBIDDEN;
    if (pairing_window_of(pairing, snapshot))
        return TABLE_ON_WINDOW;
    if (best_windows_for(pairing, &snapshot->key).count == 0)
        return table->spent || snapshot->unproven ? TABLE_CLOSED : TABLE_NO_WINDOW;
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
    if (state != table->explained)
        log_debug("table %s: %s", table->snapshot.table,
                  state_reason(state) ? state_reason(state) : "it has panels");
    table->explained = state;
    return is_news ? state_reason(state) : NULL;
}

bool pairing_is_blocked(const struct pairing *pairing) {
    for (EACH_WINDOW(each, pairing))
        if (each->window.blocked_by_elevation)
            return true;
    return false;
}
