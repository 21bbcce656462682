#include "core/equity/starting_hand.h"

#include <math.h>

#include "core/equity/equity.h"

struct shape {
    int high, low;
    bool suited;
};

static struct shape shape_of(int hand) {
    int row = RANKS - 1 - hand / RANKS, column = RANKS - 1 - hand % RANKS;
    return (struct shape){MAX(row, column), MIN(row, column), row > column};
}

static card card_of(int rank, int suit) {
    return (card)(rank * SUITS + suit);
}

int starting_hand_of(const struct cards *hole) {
    card a = hole->cards[0], b = hole->cards[1];
    int first = RANKS - 1 - card_rank(MAX(a, b)), second = RANKS - 1 - card_rank(MIN(a, b));
    return card_suit(a) == card_suit(b) ? first * RANKS + second : second * RANKS + first;
}

struct starting_hand_name starting_hand_name(int hand) {
    struct shape shape = shape_of(hand);
    const char *suffix = shape.high == shape.low ? "" : shape.suited ? "s" : "o";
    return (struct starting_hand_name){{card_rank_letter(card_of(shape.high, 0)),
                                        card_rank_letter(card_of(shape.low, 0)), suffix[0]}};
}

int starting_hand_combos(int hand, struct cards *combos) {
    struct shape shape = shape_of(hand);
    int count = 0;
    for (int a = 0; a < SUITS; a++)
        for (int b = 0; b < SUITS; b++) {
            if (shape.high == shape.low ? a >= b : shape.suited != (a == b))
                continue;
            if (combos)
                combos[count] = (struct cards){{card_of(shape.high, a), card_of(shape.low, b)}, 2};
            count++;
        }
    return count;
}

// Every way to hold `other` is alike but for the suits' names, so its first stands for all.
static int deal_against(int hand, int other, struct cards *combos, struct cards *held) {
    struct cards others[MOST_COMBOS];
    starting_hand_combos(other, others);
    *held = others[0];
    int all = starting_hand_combos(hand, combos), count = 0;
    for (int i = 0; i < all; i++)
        if (!(card_set_of(&combos[i]) & card_set_of(held)))
            combos[count++] = combos[i];
    return count;
}

int starting_hand_combos_against(int hand, int other) {
    struct cards combos[MOST_COMBOS], held;
    return deal_against(hand, other, combos, &held);
}

void starting_hands_count_wins(int hand, int other, int *wins, int *losses) {
    struct cards combos[MOST_COMBOS];
    struct matchup matchup = {.count = 2};
    int count = deal_against(hand, other, combos, &matchup.hands[1]);
    double won = 0, lost = 0;
    for (int i = 0; i < count; i++) {
        struct odds odds;
        matchup.hands[0] = combos[i];
        matchup_odds(&matchup, &odds);
        won += odds.hands[0].win / count;
        lost += odds.hands[1].win / count;
    }
    *wins = (int)lround(won * 1e6);
    *losses = (int)lround(lost * 1e6);
}

int starting_hand_wins(int hand, int other) {
    static const int32_t wins[STARTING_HANDS][STARTING_HANDS] = {
#include "assets/ranges/wins.inc"
    };
    return wins[hand][other];
}

double range_width(const struct range *range) {
    double combos = 0;
    for (int hand = 0; hand < STARTING_HANDS; hand++)
        combos += range->plays[hand] * starting_hand_combos(hand, NULL);
    return combos / ALL_COMBOS;
}
