#include "core/query/profit.h"

#include <math.h>

enum { FEWEST_FOR_AN_INTERVAL = 5, MOST_HUNDREDTHS_SQUARED = 1000000 };

int64_t parts_of_big_blind(money amount, money big_blind) {
    if (!amount || !big_blind)
        return 0;
    const double most = 1e6 * PARTS_PER_BIG_BLIND;
    double parts = (double)amount / (double)big_blind * PARTS_PER_BIG_BLIND;
    parts = parts > most ? most : parts < -most ? -most : parts;
    return (int64_t)(parts + copysign(0.5, parts));
}

struct profit profit_of_row(const struct rows *rows, int row, money luck) {
    const struct decision *decision = &rows->items[row];
    const struct played_hand *hand = &rows->hands[decision->hand];
    struct profit profit = {.actions = !hand->in_doubt};
    if (hand->in_doubt || decision->action == ACTION_FOLD)
        return profit;
    profit.parts = parts_of_big_blind(hand->net + decision->paid_before, hand->big_blind);
    profit.adjusted_parts =
        luck ? parts_of_big_blind(hand->net - luck + decision->paid_before, hand->big_blind)
             : profit.parts;
    int64_t hundredths = MAX(profit.parts, -profit.parts) / (PARTS_PER_BIG_BLIND / 100);
    hundredths = MIN(hundredths, MOST_HUNDREDTHS_SQUARED);
    profit.squares = (uint64_t)(hundredths * hundredths);
    return profit;
}

bool profit_margin(const struct profit *profit, double *margin) {
    if (profit->actions < FEWEST_FOR_AN_INTERVAL)
        return false;
    double count = profit->actions, freedom = count - 1, sum = profit_in_big_blinds(profit);
    double variance = fmax(profit_squares(profit) - sum * sum / count, 0) / freedom;
    double students_t = 1.96 + 2.37 / freedom + 3.5 / (freedom * freedom); // to within 0.01
    *margin = students_t * sqrt(variance * count);
    return true;
}
