// Counts that would keep the tracker from other tables' hands, made on other threads.
#pragma once

#include <uv.h>

#include "core/store/players.h"

// Whose hands, and which. Of the filter, only the scopes, the currencies and the start may differ.
struct counts_key {
    enum room_id room;
    char name[MAX_NAME_SIZE + 1];
    struct filter filter;
};

bool counts_keys_equal(const struct counts_key *a, const struct counts_key *b);

struct slow_count {
    struct slow_count *next;
    struct slow_counts *owner;
    struct counts_key key;
    enum { COUNT_WANTED, COUNT_RUNNING, COUNT_DONE, COUNT_FAILED } state;
    bool obsolete;
    uv_work_t work;

    // The other thread's, while it runs.
    struct running_counts counts;
    bool succeeded;
};

struct slow_counts {
    uv_loop_t *loop;
    const char *database;
    void (*finished)(void *context); // on the loop's thread, after each
    void *context;

    struct slow_count *first; // in the order asked
    int running;
};

struct slow_count *slow_counts_find(const struct slow_counts *slow, const struct counts_key *key);

// Starts it soon, unless it is on its way. One that is done is made again.
void slow_counts_ask(struct slow_counts *slow, const struct counts_key *key);

// Frees those that are done. With `all`, the rest come to nothing too.
void slow_counts_drop(struct slow_counts *slow, bool all);
