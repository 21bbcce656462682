// Tournament results summed. Currencies are never added together, spins stay apart, and a result
// that is unknown is in no sum.
#pragma once

#include "core/study/tournaments/tournaments.h"

// With fewer, a return says very little.
enum { TRUSTED_TOURNAMENTS = 30 };

struct returns {
    const char *unit;
    bool spin;
    money buy_in; // UNSTATED where every level is summed

    int tournaments;
    int entries;
    money cost;
    money won; // prizes and bounties
    money bounties;
    int tickets;

    // Of those in which a prize can be told from bounties, and that had no later day:
    int judged;
    int in_the_money;
    double expected_in_the_money; // by the share of each field that was paid
};

struct returns_list {
    struct returns *items; // the caller frees these; they borrow from the tournaments
    size_t count;
    size_t capacity;
};

// One for each currency and format, and with `by_level` each buy-in, in that order.
struct returns_list returns_of(const struct tournaments *tournaments, bool by_level);

// Whether it is of that sum's currency and format, whatever its buy-in, and known or not.
bool returns_are_of(const struct returns *returns, const struct tournament *tournament);

// As a fraction of the cost. False if there was none.
bool return_on_buy_in(const struct returns *returns, double *fraction);

// The usual guidance on how many buy-ins to hold. Ends in a zeroed one.
extern const struct bankroll {
    int buy_ins;
    const char *purpose;
} bankrolls[];
