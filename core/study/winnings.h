// Sums of results. Each is of one kind of money: currencies are never added together, and chips and
// play money are never added to any. Tournament chips have a sum only within one level.
#pragma once

#include "core/query/figures.h"
#include "core/study/results.h"

// Of results in big blinds.
struct spread {
    double sum;
    double sum_of_squares;
};

struct winnings {
    struct hand_result
        first; // its account, scope and currency stand for all that the grouping keeps apart
    int64_t first_played_at, last_played_at; // of those with a date; 0 if none has one
    int64_t seconds;                         // between hands of one sitting
    uint32_t hands;
    uint32_t dated_hands; // which alone count toward hourly rates
    money dated_net;
    uint32_t doubtful; // those of them that are left out of the money
    uint32_t adjusted_hands;
    money big_blind;   // of the last of the others
    bool mixes_levels; // so that only the sums in big blinds mean anything
    money net;
    money showdown;
    money expected;
    money rake;
    double rake_in_blinds;
    struct spread actual_blinds;
    struct spread expected_blinds;
    struct spread showdown_blinds;
};

struct winnings_list {
    struct winnings *items; // the caller frees these
    size_t count;
    size_t capacity;
};

enum grouping {
    BY_SCOPE,      // and account and currency
    BY_MONEY_KIND, // cash games by currency and real or play, and tournaments' and spins' chips
                   // apart
};

bool same_group(const struct hand_result *a, const struct hand_result *b, enum grouping grouping);

// Results are added in order of time, the first of them to a zeroed sum with `first` set.
void winnings_add(struct winnings *winnings, const struct hand_result *result);

// Adds a sum for each group among these results, largest first.
void winnings_group(struct winnings_list *list, const struct hand_result *results, size_t count,
                    enum grouping grouping);

// In big blinds per 100 hands.
double win_rate(struct spread spread, uint32_t hands);

// The 95% interval of that rate. False with under two hands.
bool win_rate_interval(struct spread spread, uint32_t hands, struct interval *interval);

enum winnings_order {
    ORDER_TIME,
    ORDER_LENGTH,
    ORDER_HANDS,
    ORDER_NET,
    ORDER_NET_IN_BLINDS,
    ORDER_WIN_RATE
};

// The words of the orders, ending in NULL.
extern const char *const winnings_order_words[];

// Lower for a sum that comes earlier: the latest or the largest first, unless reversed.
double winnings_rank(const struct winnings *winnings, enum winnings_order order, bool reversed);
