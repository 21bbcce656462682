#include "hud/live/slow_counts.h"

#include <stdlib.h>

#include "tail/files.h"

// Two, so that one player with millions of hands holds up nobody else's.
enum { MOST_RUNNING = 2 };

bool counts_keys_equal(const struct counts_key *a, const struct counts_key *b) {
    return a->filter.from == b->filter.from && a->filter.currencies == b->filter.currencies &&
           strcmp(a->name, b->name) == 0 &&
           memcmp(a->filter.scope, b->filter.scope, sizeof a->filter.scope) == 0;
}

struct slow_count *slow_counts_find(const struct slow_counts *slow, const struct counts_key *key) {
    struct slow_count *count = slow->first;
    while (count && (count->obsolete || !counts_keys_equal(&count->key, key)))
        count = count->next;
    return count;
}

// After a failure the tracker counts for itself, and reports what it meets.
static void run_count(uv_work_t *work) {
    struct slow_count *count = work->data;
    const struct counts_key *key = &count->key;
    const char *database = count->owner->database;
    struct error ignored;
    struct store *store =
        file_exists(database, FILE_REGULAR) ? store_open(database, &ignored) : NULL;
    bool done;
    count->succeeded = store && store_catch_up(store, key->room, span_of(key->name), &key->filter,
                                               false, &count->counts, &done, &ignored);
    store_close(store);
    return_freed_memory();
}

static void start_wanted(struct slow_counts *slow);

static void on_done(uv_work_t *work, int status) {
    assert(((struct slow_count *)work->data)->state == COUNT_RUNNING);
    (void)status;
    struct slow_count *count = work->data;
    struct slow_counts *slow = count->owner;
    count->state = count->succeeded ? COUNT_DONE : COUNT_FAILED;
    slow->running--;
    start_wanted(slow);
    slow->finished(slow->context);
}

static void start_wanted(struct slow_counts *slow) {
    for (struct slow_count *count = slow->first; count && slow->running < MOST_RUNNING;
         count = count->next)
        if (count->state == COUNT_WANTED) {
            count->state = COUNT_RUNNING;
            slow->running++;
            uv_queue_work(slow->loop, &count->work, run_count, on_done);
        }
}

void slow_counts_ask(struct slow_counts *slow, const struct counts_key *key) {
    struct slow_count *count = slow_counts_find(slow, key), **end = &slow->first;
    if (!count) {
        while (*end)
            end = &(*end)->next;
        count = *end = allocate(1, sizeof *count);
        *count = (struct slow_count){.owner = slow, .key = *key, .work.data = count};
    }
    if (count->state != COUNT_RUNNING)
        count->state = COUNT_WANTED;
    start_wanted(slow);
}

void slow_counts_drop(struct slow_counts *slow, bool all) {
    for (struct slow_count **link = &slow->first, *count; (count = *link);) {
        count->obsolete |= all;
        if (count->state == COUNT_RUNNING || (count->state == COUNT_WANTED && !all)) {
            link = &count->next;
            continue;
        }
        *link = count->next;
        counters_destroy(&count->counts.counters);
        free(count);
    }
}
