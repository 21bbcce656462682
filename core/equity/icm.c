#include "core/equity/icm.h"

// The order in which the top places were filled does not matter to the next, only who filled them.
// So there are 1,024 sets of players to visit, in place of 3,628,800 orders.
void icm_equity(const struct icm_table *table, double *equity) {
    double chance_on_top[1 << MAX_SEATS] = {1};
    for (int i = 0; i < table->count; i++)
        equity[i] = 0;
    for (unsigned placed = 0; placed < (1U << table->count) - 1; placed++) {
        int place = __builtin_popcount(placed);
        double chips = 0;
        for (int i = 0; i < table->count; i++)
            chips += placed >> i & 1 ? 0 : table->stacks[i];
        for (int i = 0; i < table->count; i++) {
            if (placed >> i & 1)
                continue;
            double is_next = chips > 0 ? table->stacks[i] / chips : 1.0 / (table->count - place);
            equity[i] += chance_on_top[placed] * is_next * table->payouts[place];
            chance_on_top[placed | 1U << i] += chance_on_top[placed] * is_next;
        }
    }
}

// The caller's equity once they have put in `stake`, the shover has matched it, and the caller has
// taken `share` of the pot.
static double equity_after(const struct icm_table *table, const struct icm_call *call, double stake,
                           double share, double *stack) {
    struct icm_table after = *table;
    double pot = call->antes, equity[MAX_SEATS] = {0};
    for (int i = 0; i < table->count; i++) {
        double paid = i == call->caller || i == call->shover ? stake : call->posted[i];
        after.stacks[i] -= paid;
        pot += paid;
    }
    after.stacks[call->caller] += share * pot;
    after.stacks[call->shover] += (1 - share) * pot;
    icm_equity(&after, equity);
    *stack = after.stacks[call->caller];
    return equity[call->caller];
}

static double break_even(double fold, double win, double lose) {
    return win > lose ? (fold - lose) / (win - lose) : 0;
}

void icm_weigh_call(const struct icm_table *table, const struct icm_call *call,
                    struct icm_verdict *verdict) {
    double stake = MIN(table->stacks[call->caller], table->stacks[call->shover]);
    double folded, won, tied, lost;
    verdict->fold = equity_after(table, call, MIN(call->posted[call->caller], stake), 0, &folded);
    verdict->win = equity_after(table, call, stake, 1, &won);
    verdict->tie = equity_after(table, call, stake, 0.5, &tied);
    verdict->lose = equity_after(table, call, stake, 0, &lost);
    verdict->needed = break_even(verdict->fold, verdict->win, verdict->lose);
    verdict->needed_in_chips = break_even(folded, won, lost);
}
