#include "core/sim/style.h"

#include "core/equity/evaluator.h"

// All in percent. The first three are the top share of starting hands.
static const struct habits {
    int plays;
    int raises;
    int reraises;
    int bluffs;
    int calls_light;
} habits_of[STYLES] = {
    [STYLE_SOLID] = {24, 23, 7, 25, 20},   [STYLE_ROCK] = {13, 11, 2, 10, 10},
    [STYLE_LOOSE] = {36, 30, 11, 35, 30},  [STYLE_STATION] = {55, 6, 2, 5, 60},
    [STYLE_MANIAC] = {62, 55, 22, 55, 35},
};

// Roughly the percentage of starting hands that are better.
static int starting_rank(const card *hole) {
    int high = MAX(card_rank(hole[0]), card_rank(hole[1]));
    int low = MIN(card_rank(hole[0]), card_rank(hole[1]));
    if (high == low)
        return (RANKS - 1 - high) * 3 / 2;
    int weakness = 3 * (RANKS - 1 - high) + 2 * (RANKS - 2 - low) + MIN(high - low - 1, 4);
    weakness -= card_suit(hole[0]) == card_suit(hole[1]) ? 6 : 0;
    return MIN(MAX(weakness * 2 + 2, 2), 99);
}

static enum action_kind decide_preflop(const struct habits *habits, const struct situation *s) {
    int rank = starting_rank(s->hole) * (s->late ? 3 : 4) / 5;
    int raise_below = s->bets == 0 ? habits->raises : habits->reraises / s->bets + 1;
    int play_below = habits->plays * 3 / (3 + s->bets * s->bets);
    return rank < raise_below ? ACTION_RAISE : rank < play_below ? ACTION_CALL : ACTION_FOLD;
}

// How many classes the hole cards add to what the board alone makes.
static int improvement(const struct situation *s) {
    card cards[MAX_CARDS] = {s->hole[0], s->hole[1]};
    memcpy(cards + 2, s->board, (size_t)s->board_count);
    return (int)class_of(evaluate(cards, s->board_count + 2)) -
           (int)class_of(evaluate(s->board, s->board_count));
}

enum action_kind style_decide(enum style style, const struct situation *s, struct random *random) {
    const struct habits *habits = &habits_of[style];
    if (s->street == PREFLOP)
        return decide_preflop(habits, s);

    int strength = MIN(improvement(s), 2);
    if (s->to_call == 0) {
        int urge = habits->bluffs + 25 * strength + (s->aggressor ? 25 : -10);
        return random_percent(random, urge) ? ACTION_RAISE : ACTION_FOLD;
    }
    if (random_percent(random,
                       (strength == 2 ? habits->bluffs + 15 : habits->bluffs / 5) / s->bets))
        return ACTION_RAISE;
    int price = (int)(s->to_call * 50 / s->pot);
    return random_percent(random, habits->calls_light + 60 * strength - price) ? ACTION_CALL
                                                                               : ACTION_FOLD;
}
