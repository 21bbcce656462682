// Which of a player's hands are wanted. A zeroed filter wants them all.
#pragma once

#include "core/query/evaluation.h"

// Expressions that must all hold of a hand.
struct where {
    struct program program;
    int holds;     // a step
    int decisions; // another: those that any of the expressions speaks of
};

void where_init(struct where *where);
void where_destroy(struct where *where);

// On a mistake, `mistake_at` is its offset in the text.
bool where_add(struct where *where, const char *text, size_t *mistake_at, struct error *error);

// Sets hold BIT() of each value wanted, or 0 for any. Ranges include both ends; 0 leaves one open.
struct filter {
    unsigned scope[SCOPE_PARTS];

    int64_t from; // Unix seconds
    int64_t to;
    unsigned currencies;
    money lowest_big_blind;
    money highest_big_blind;
    unsigned positions;
    unsigned pot_types;
    unsigned brackets;
    int64_t shallowest; // the effective stack, in hundredths of a big blind
    int64_t deepest;
    const struct where *where; // or NULL
};

extern const struct filter every_hand;

// Exactly that scope: all its hands, or those that another filter wants.
struct filter filter_of_scope(struct scope scope);
struct filter filter_in_scope(const struct filter *filter, struct scope scope);

// Narrowed to one scope, and those that differ from it only in parts for which the filter names
// several values. With `all`, only to its room: namesakes in other rooms are other people.
struct filter filter_around(const struct filter *filter, struct scope scope, bool all);

// The order in which a player's scopes are offered.
bool scope_is_larger(struct scope a, uint32_t hands_in_a, struct scope b, uint32_t hands_in_b);

bool filter_wants_scope(const struct filter *filter, struct scope scope);

// Whether it could want a hand that was played between those times.
bool filter_wants_period(const struct filter *filter, int64_t earliest, int64_t latest);

// Of a hand that is being visited.
bool filter_wants_hand(const struct filter *filter, const struct played_hand *hand);

// All the rows of the hands that it wants.
row_set filter_wanted_rows(const struct filter *filter, struct evaluation *evaluation);

// Whether it wants every hand of each scope that it wants. Cached counts answer such a filter;
// any other reads through the player's hands in its range of dates.
bool filter_takes_whole_scopes(const struct filter *filter);
