// The evaluator, exact equity and ICM, against known figures and against slow, plain methods.
#include "core/equity/equity.h"

#include "core/equity/evaluator.h"
#include "core/equity/icm.h"
#include "core/sim/random.h"
#include "tests/support/near.h"

// Steps through every choice of `count` from `limit`, each in rising order.
static bool next_choice(card *chosen, int count, int limit) {
    int at = count - 1;
    while (at >= 0 && chosen[at] == limit - count + at)
        at--;
    if (at < 0)
        return false;
    for (chosen[at++]++; at < count; at++)
        chosen[at] = (card)(chosen[at - 1] + 1);
    return true;
}

static void all_seven_card_hands_fall_into_their_known_classes(void **state) {
    static const int known[] = {23294460, 58627800, 31433400, 6461620, 6180020,
                                4047644,  3473184,  224848,   41584};
    int counts[COUNT_OF(known)] = {0};
    card hand[] = {0, 1, 2, 3, 4, 5, 6};
    do
        counts[class_of(evaluate(hand, 7))]++;
    while (next_choice(hand, 7, DECK_SIZE));
    assert_memory_equal(counts, known, sizeof known);
}

static struct matchup matchup_of(const char *hands, const char *board) {
    struct matchup matchup = {0};
    for (struct span rest = span_of(hands); rest.size;)
        require(cards_read(span_take_until(&rest, ' '), &matchup.hands[matchup.count++]));
    require(cards_read(span_of(board), &matchup.board));
    return matchup;
}

static double percent(const char *hands, const char *board, int player) {
    struct matchup matchup = matchup_of(hands, board);
    struct odds odds;
    require(matchup_check(&matchup, &(struct error){0}));
    matchup_odds(&matchup, &odds);
    return 100 * odds.hands[player].equity;
}

static void known_equities_come_out_exactly(void **state) {
    assert_near(percent("AsAh KdKc", "", 0), 81.255490, 5e-7);
    assert_near(percent("AsKs QhQd", "", 0), 46.214457, 5e-7);
    assert_near(percent("JhTh AsKd 5c5d", "", 0), 35.749352, 5e-7);
    assert_near(percent("JhTh AsKd 5c5d", "", 1), 34.380689, 5e-7);
    assert_near(percent("JhTh AsKd 5c5d", "", 2), 29.869960, 5e-7);
    assert_near(percent("AhKh QsQd", "2h7hJc", 0), 54.444444, 5e-7);
    assert_near(percent("AsAhKsKh JdTd9c8c", "", 0), 61.481315, 5e-7);
}

static void omaha_plays_exactly_two_hole_cards(void **state) {
    assert_near(percent("AsKdQd9c 3h3d4c5c", "2s7s8sJs3s", 0), 0, 0); // one spade is no flush
    assert_near(percent("AsAhAdAc KsKh2d3c", "Kd7h8cJs4s", 0), 0, 0); // four aces are a pair
}

static void score_board(const struct matchup *matchup, const struct cards *board, double *shares) {
    hand_value values[MAX_SEATS], best = 0;
    for (int i = 0; i < matchup->count; i++) {
        const struct cards *hole = &matchup->hands[i];
        struct cards seven = *board;
        memcpy(&seven.cards[BOARD_SIZE], hole->cards, HOLDEM_CARDS);
        values[i] = hole->count > 2 ? evaluate_omaha(hole, board) : evaluate(seven.cards, 7);
        best = MAX(best, values[i]);
    }
    int winners = 0;
    for (int i = 0; i < matchup->count; i++)
        winners += values[i] == best;
    for (int i = 0; i < matchup->count; i++)
        shares[i] += values[i] == best ? 1.0 / winners : 0;
}

static void check_board_by_board(const struct matchup *matchup, const card *deck, int left) {
    struct cards board = matchup->board;
    int known = board.count, boards = 0;
    card chosen[] = {0, 1, 2, 3, 4};
    double shares[MAX_SEATS] = {0};
    board.count = BOARD_SIZE;
    do {
        for (int i = known; i < BOARD_SIZE; i++)
            board.cards[i] = deck[chosen[i - known]];
        score_board(matchup, &board, shares);
        boards++;
    } while (next_choice(chosen, BOARD_SIZE - known, left));

    struct odds odds;
    matchup_odds(matchup, &odds);
    assert_int_equal(odds.boards, boards);
    for (int i = 0; i < matchup->count; i++)
        assert_near(odds.hands[i].equity, shares[i] / boards, 1e-9);
}

static void take_cards(struct cards *cards, int count, const card *deck, int *left) {
    for (cards->count = 0; cards->count < count;)
        cards->cards[cards->count++] = deck[--*left];
}

static void random_deals_agree_with_dealing_every_board(void **state) {
    struct random random = {1};
    for (int deal = 0; deal < 300; deal++) {
        card deck[DECK_SIZE] = {0};
        int left = 0;
        for (; left < DECK_SIZE; left++) {
            int at = random_below(&random, left + 1);
            deck[left] = deck[at];
            deck[at] = (card)left;
        }
        int size = (int[]){2, 2, 2, 4, 5, 6}[random_below(&random, 6)];
        struct matchup matchup = {.count = 2 + random_below(&random, size == 2 ? 9 : 3)};
        for (int i = 0; i < matchup.count; i++)
            take_cards(&matchup.hands[i], size, deck, &left);
        take_cards(&matchup.board, (int[]){0, 3, 3, 4, 5}[deal % 5], deck, &left);
        // Dead cards keep the boards before a flop few enough for the slow method.
        while (matchup.board.count == 0 && left > (size == 2 ? 22 : 13))
            matchup.dead |= (card_set)1 << deck[--left];
        check_board_by_board(&matchup, deck, left);
    }
}

static const char *complaint(const char *hands, const char *board) {
    struct matchup matchup = matchup_of(hands, board);
    struct error error;
    assert_false(matchup_check(&matchup, &error));
    return text("%s", error.message);
}

static void impossible_deals_are_refused(void **state) {
    assert_contains(complaint("AsAh AsKd", ""), "As is there twice");
    assert_contains(complaint("AsAh KsKd", "2c3cKd"), "Kd is there twice");
    assert_contains(complaint("AsAh KsKd", "2c3c"), "3, 4 or 5");
    assert_contains(complaint("AsAh KsKdQsQd", ""), "same number");
    assert_contains(complaint("AsAhAd KsKdKh", ""), "4 to 6");
    assert_contains(complaint("2c2d2h2s3c3d 3h3s4c4d4h4s 5c5d5h5s6c6d 6h6s7c7d7h7s 8c8d8h8s9c9d "
                              "9h9sTcTdThTs JcJdJhJsQcQd QhQsKcKdKhKs",
                              ""),
                    "too few cards");
}

static void icm_gives_the_known_values_and_all_the_money(void **state) {
    double equity[MAX_SEATS], sum = 0;
    icm_equity(&(struct icm_table){3, {5000, 3000, 2000}, {50, 30, 20}}, equity);
    assert_near(equity[0], 38.39286, 5e-6);
    assert_near(equity[1], 32.75, 5e-6);
    assert_near(equity[2], 28.85714, 5e-6);

    icm_equity(&(struct icm_table){4, {0, 10, 0, 30}, {50, 30, 20}}, equity);
    assert_near(equity[0], 10, 1e-9); // half of third place and of fourth
    assert_near(equity[1], 35, 1e-9);

    icm_equity(&(struct icm_table){10, {1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, {40, 25, 15, 10, 6, 4}},
               equity);
    for (int i = 0; i < MAX_SEATS; i++) {
        assert_true(i == 0 || equity[i] > equity[i - 1]);
        sum += equity[i];
    }
    assert_near(sum, 100, 1e-9);
}

static void a_call_needs_more_on_the_bubble_and_pot_odds_for_a_single_prize(void **state) {
    struct icm_table table = {4, {1000, 1000, 1000, 1000}, {1, 1, 1}};
    struct icm_verdict verdict;
    icm_weigh_call(&table, &(struct icm_call){.caller = 0, .shover = 1}, &verdict);
    assert_near(verdict.needed, 0.75, 1e-9); // three seats in four, against all or nothing
    assert_near(verdict.needed_in_chips, 0.5, 1e-9);

    table = (struct icm_table){3, {3000, 500, 1000}, {100}};
    icm_weigh_call(&table, &(struct icm_call){2, 0, {0, 50, 100}, 30}, &verdict);
    assert_near(verdict.needed, 900.0 / 2080, 1e-9);
    assert_near(verdict.needed_in_chips, 900.0 / 2080, 1e-9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(all_seven_card_hands_fall_into_their_known_classes),
        TEST(known_equities_come_out_exactly),
        TEST(omaha_plays_exactly_two_hole_cards),
        TEST(random_deals_agree_with_dealing_every_board),
        TEST(impossible_deals_are_refused),
        TEST(icm_gives_the_known_values_and_all_the_money),
        TEST(a_call_needs_more_on_the_bubble_and_pot_odds_for_a_single_prize),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
