#include "core/study/winnings.h"

#include <math.h>
#include <stdlib.h>

bool same_group(const struct hand_result *a, const struct hand_result *b, enum grouping grouping) {
    if (a->currency != b->currency)
        return false;
    if (grouping == BY_SCOPE)
        return a->account == b->account && memcmp(a->scope.part, b->scope.part, SCOPE_PARTS) == 0;
    return a->scope.part[SCOPE_FORMAT] == b->scope.part[SCOPE_FORMAT] &&
           a->scope.part[SCOPE_MONEY] == b->scope.part[SCOPE_MONEY];
}

static void add_blinds(struct spread *spread, money net, money big_blind) {
    double blinds = big_blind ? (double)net / (double)big_blind : 0;
    spread->sum += blinds;
    spread->sum_of_squares += blinds * blinds;
}

static void add_time(struct winnings *winnings, const struct hand_result *result) {
    if (!winnings->dated_hands++)
        winnings->first_played_at = winnings->last_played_at = result->played_at;
    int64_t pause = result->played_at - winnings->last_played_at;
    winnings->seconds += in_one_sitting(0, pause) ? pause : 0;
    winnings->last_played_at = result->played_at;
    winnings->dated_net += result->net;
}

void winnings_add(struct winnings *winnings, const struct hand_result *result) {
    if (result->played_at)
        add_time(winnings, result);
    if (!result->in_doubt) {
        winnings->mixes_levels |= result->scope.part[SCOPE_FORMAT] != FORMAT_CASH &&
                                  winnings->big_blind && winnings->big_blind != result->big_blind;
        winnings->big_blind = result->big_blind;
    }
    winnings->hands++;
    winnings->doubtful += result->in_doubt;
    winnings->adjusted_hands += result->adjusted;
    winnings->net += result->net;
    winnings->showdown += result->showdown ? result->net : 0;
    winnings->expected += result->expected;
    winnings->rake += result->rake;
    if (result->rake && result->big_blind)
        winnings->rake_in_blinds += (double)result->rake / (double)result->big_blind;
    add_blinds(&winnings->actual_blinds, result->net, result->big_blind);
    add_blinds(&winnings->expected_blinds, result->expected, result->big_blind);
    add_blinds(&winnings->showdown_blinds, result->showdown ? result->net : 0, result->big_blind);
}

static int larger_first(const void *left, const void *right) {
    const struct winnings *a = left, *b = right;
    if (a->hands != b->hands)
        return a->hands > b->hands ? -1 : 1;
    return (a->first.played_at > b->first.played_at) - (a->first.played_at < b->first.played_at);
}

void winnings_group(struct winnings_list *list, const struct hand_result *results, size_t count,
                    enum grouping grouping) {
    size_t start = list->count;
    for (const struct hand_result *result = results; result < results + count; result++) {
        size_t group = start;
        while (group < list->count && !same_group(&list->items[group].first, result, grouping))
            group++;
        if (group == list->count) {
            list->items =
                array_grow(list->items, &list->capacity, ++list->count, sizeof *list->items);
            list->items[group] = (struct winnings){.first = *result};
        }
        winnings_add(&list->items[group], result);
    }
    if (list->count > start)
        qsort(list->items + start, list->count - start, sizeof *list->items, larger_first);
}

double win_rate(struct spread spread, uint32_t hands) {
    return 100 * spread.sum / hands;
}

// Student's t for 95%, by Fisher's series, which is good to 1% from three degrees of freedom.
static double t_of_95_percent(uint32_t freedom) {
    const double z = Z_OF_95_PERCENT, n = freedom;
    if (freedom < 3)
        return freedom == 1 ? 12.706 : 4.303;
    return z + (pow(z, 3) + z) / (4 * n) + (5 * pow(z, 5) + 16 * pow(z, 3) + 3 * z) / (96 * n * n) +
           (3 * pow(z, 7) + 19 * pow(z, 5) + 17 * pow(z, 3) - 15 * z) / (384 * n * n * n);
}

bool win_rate_interval(struct spread spread, uint32_t hands, struct interval *interval) {
    if (hands < 2)
        return false;
    double variance = (spread.sum_of_squares - spread.sum * spread.sum / hands) / (hands - 1);
    double reach = 100 * t_of_95_percent(hands - 1) * sqrt(fmax(variance, 0) / hands);
    *interval = (struct interval){win_rate(spread, hands) - reach, win_rate(spread, hands) + reach};
    return true;
}

const char *const winnings_order_words[] = {"began",  "length",     "hands", "net",
                                            "net_bb", "bb_per_100", NULL};

double winnings_rank(const struct winnings *winnings, enum winnings_order order, bool reversed) {
    const double values[] = {
        [ORDER_TIME] = (double)winnings->first_played_at,
        [ORDER_LENGTH] = (double)winnings->seconds,
        [ORDER_HANDS] = winnings->hands,
        [ORDER_NET] = (double)winnings->net,
        [ORDER_NET_IN_BLINDS] = winnings->actual_blinds.sum,
        [ORDER_WIN_RATE] =
            win_rate(winnings->actual_blinds, MAX(winnings->hands - winnings->doubtful, 1))};
    return reversed ? values[order] : -values[order];
}
