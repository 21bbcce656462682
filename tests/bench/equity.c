// Exact equities and ICM, each worked out from nothing, in the processor time of one core.
#include <time.h>

#include "core/equity/equity.h"
#include "core/equity/icm.h"
#include "tests/support/test.h"

enum { ROUNDS = 50 };

static double milliseconds_each(clock_t start) {
    return (double)(clock() - start) * 1000 / CLOCKS_PER_SEC / ROUNDS;
}

static double time_equity(const char *hands) {
    struct matchup matchup = {0};
    for (struct span rest = span_of(hands); rest.size;)
        require(cards_read(span_take_until(&rest, ' '), &matchup.hands[matchup.count++]));
    struct odds odds;
    clock_t start = clock();
    for (int i = 0; i < ROUNDS; i++)
        matchup_odds(&matchup, &odds);
    double each = milliseconds_each(start);
    printf("  %-32s %9.6f%%  %.2f ms\n", hands, 100 * odds.hands[0].equity, each);
    return each;
}

int main(void) {
    // Every way that two hands can share suits.
    static const char *const heads_up[] = {"AsKs QsJs", "AsKs QhJh", "AsKs QsJh", "AsKs QhQd",
                                           "AsAh KsKh", "AsAh KsKd", "AsAh KdKc", "7s2s 8h3h"};
    static const char *const others[] = {"JhTh AsKd 5c5d", "AsKs QhJh Td9d 8c7c 2s2h 3d3c",
                                         "AsAhKsKh JdTd9c8c", "AsAhKsKh2d3d JdTd9c8c7h6h"};
    puts("Equity before the flop:");
    double slowest = 0;
    for (size_t i = 0; i < COUNT_OF(heads_up); i++) {
        double each = time_equity(heads_up[i]);
        slowest = MAX(slowest, each);
    }
    for (size_t i = 0; i < COUNT_OF(others); i++)
        time_equity(others[i]);
    printf("Slowest heads-up Hold'em equity: %.2f ms\n", slowest);

    struct icm_table table = {
        MAX_SEATS, {9, 8, 7, 6, 5, 4, 3, 2, 1, 1}, {30, 20, 14, 10, 8, 6, 5, 4, 2, 1}};
    double equity[MAX_SEATS];
    clock_t start = clock();
    for (int i = 0; i < ROUNDS; i++)
        icm_equity(&table, equity);
    printf("ICM for ten players, all paid: %.2f ms\n", milliseconds_each(start));
    return 0;
}
