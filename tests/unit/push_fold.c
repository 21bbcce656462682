// The solver, and the ranges that are shipped.
#include "core/equity/push_fold.h"

#include "core/equity/icm.h"
#include "core/sim/random.h"
#include "hud/cli/commands/ranges.h"
#include "tests/support/near.h"
#include "tests/support/process.h"

enum { SPOTS = 25 };

static int hand_named(const char *cards_text) {
    struct cards cards;
    require(cards_read(span_of(cards_text), &cards));
    return starting_hand_of(&cards);
}

static void starting_hands_cover_the_deck_and_block_each_other(void **state) {
    assert_string_equal(starting_hand_name(hand_named("2h Ah")).text, "A2s");
    assert_string_equal(starting_hand_name(hand_named("7c 2d")).text, "72o");
    assert_string_equal(starting_hand_name(hand_named("Tc Td")).text, "TT");
    assert_int_equal(starting_hand_combos_against(hand_named("AsAh"), hand_named("AcKc")), 3);
    assert_int_equal(starting_hand_combos_against(hand_named("AsKh"), hand_named("AcKd")), 7);
    int all = 0;
    for (int hand = 0; hand < STARTING_HANDS; hand++) {
        struct cards combos[MOST_COMBOS];
        for (int i = starting_hand_combos(hand, combos); i-- > 0; all++)
            assert_int_equal(starting_hand_of(&combos[i]), hand);
    }
    assert_int_equal(all, ALL_COMBOS);
}

static void the_table_of_wins_is_what_counting_gives(void **state) {
    struct random random = {7};
    for (int i = 0; i < 40; i++) {
        int hand = random_below(&random, STARTING_HANDS),
            other = random_below(&random, STARTING_HANDS);
        int wins, losses;
        starting_hands_count_wins(hand, other, &wins, &losses);
        assert_near(starting_hand_wins(hand, other), wins, 1);
        assert_near(starting_hand_wins(other, hand), losses, 1);
    }
}

static struct push_solution *solve(struct push_spot spot, enum push_rounds rounds) {
    struct push_solver *solver = push_solver_new();
    struct push_solution *solution = keep(allocate(1, sizeof *solution));
    push_solve(solver, &spot, rounds, solution);
    push_solver_free(solver);
    return solution;
}

static void heads_up_at_ten_big_blinds_is_the_known_equilibrium(void **state) {
    const struct push_solution *solution = solve(push_spot_even(1, 10, 0), PUSH_PRECISE);
    assert_near(range_width(&solution->ranges[SHOVER]), 0.583, 0.003);
    assert_near(range_width(&solution->ranges[1]), 0.374, 0.003);
}

// Grading tolerates a tenth of a big blind, so the solver's own error must be well under that.
static void a_quick_solve_is_close_on_every_marginal_hand(void **state) {
    for (int behind = 1; behind < MAX_SEATS; behind += 2)
        for (int stack = 5; stack <= 20; stack += 5) {
            struct push_spot spot = push_spot_even(behind, stack, behind % 3 / 2.0);
            const struct push_solution *quick = solve(spot, PUSH_QUICK);
            const struct push_solution *precise = solve(spot, PUSH_PRECISE);
            for (int hand = 0; hand < STARTING_HANDS; hand++)
                for (int player = SHOVER; player <= behind; player += behind)
                    if (fabs(precise->gains[player][hand]) < 0.3)
                        assert_near(quick->gains[player][hand], precise->gains[player][hand],
                                    player == SHOVER ? 0.01 : 0.06);
        }
}

static json_t *shipped(enum chart_kind kind) {
    struct buffer array = {0};
    struct span lines =
        span_of(read_file(text(SOURCE_DIR "/assets/ranges/%s.jsonl", chart_kind_name(kind))));
    while (lines.size) {
        buffer_add_byte(&array, array.size ? ',' : '[');
        buffer_add(&array, span_take_line(&lines));
    }
    json_t *charts = parse_json(text("%s]", buffer_string(&array)));
    buffer_destroy(&array);
    assert_int_equal(json_array_size(charts), SPOTS);
    return charts;
}

static struct range range_in(json_t *charts, int index) {
    struct range range;
    json_t *hands = json_at(charts, text("%d.hands", index));
    for (int hand = 0; hand < STARTING_HANDS; hand++)
        range.plays[hand] =
            json_number_value(json_object_get(hands, starting_hand_name(hand).text)) / 100;
    return range;
}

// How often a range is met when holding `hand`, and then how often it is beaten or beats us.
struct meeting {
    double chance, win, lose;
};

static struct meeting meet(int hand, const struct range *range) {
    struct meeting sum = {0};
    for (int other = 0; other < STARTING_HANDS; other++) {
        if (range->plays[other] == 0)
            continue;
        double chance = range->plays[other] * starting_hand_combos_against(other, hand) / 1225;
        sum.chance += chance;
        sum.win += chance * starting_hand_wins(hand, other) / 1e6;
        sum.lose += chance * starting_hand_wins(other, hand) / 1e6;
    }
    return (struct meeting){sum.chance, sum.win / sum.chance, sum.lose / sum.chance};
}

// The stack that one expects after an all-in against one player. `others` is the rest of the pot.
static double stack_after(struct meeting meeting, double stack, double others) {
    return (1 + meeting.win - meeting.lose) / 2 * (2 * stack + others);
}

// Written apart from the solver, in final stacks rather than gains.
static double shove_over_fold(const struct push_spot *spot, const struct range *calls, int hand) {
    double stack = spot->stacks[0], middle = 1.5 + spot->antes - spot->posted[0];
    double expected = stack + middle;
    for (int i = spot->count - 1; i > 0; i--) {
        struct meeting called = meet(hand, &calls[i]);
        expected +=
            called.chance * (stack_after(called, stack, middle - spot->posted[i]) - expected);
    }
    return expected - (stack - spot->posted[0]);
}

static double regret(double play, double gain) {
    return MAX(gain, 0) - play * gain;
}

static void no_best_response_beats_the_shipped_ranges(void **state) {
    json_t *shoves = shipped(CHART_SHOVE), *calls = shipped(CHART_CALL);
    for (int i = 0; i < SPOTS; i++) {
        json_t *chart = json_array_get(shoves, (size_t)i);
        int behind = int_at(chart, "behind");
        double stack = json_number_value(json_at(chart, "stack"));
        struct push_spot spot = push_spot_even(behind, stack, 1);
        struct range shove = range_in(shoves, i), call = range_in(calls, i);
        struct range *callers =
            solve(spot, PUSH_PRECISE)->ranges; // only the big blind's is shipped
        callers[behind] = call;

        double shover_misses = 0, caller_misses = 0;
        for (int hand = 0; hand < STARTING_HANDS; hand++) {
            double dealt = (double)starting_hand_combos(hand, NULL) / ALL_COMBOS;
            double called = stack_after(meet(hand, &shove), stack, behind > 1 ? 1.5 : 1);
            shover_misses +=
                dealt * regret(shove.plays[hand], shove_over_fold(&spot, callers, hand));
            caller_misses += dealt * regret(call.plays[hand], called - (stack - 1));
        }
        double stated = json_number_value(json_at(chart, "exploitability"));
        assert_true(stated < 1e-4);
        assert_near(shover_misses, 0, stated + 1e-5);
        assert_near(caller_misses, 0, stated + 1e-5);
    }
}

static double bubble_worth(double own, double shover, double small_blind, double stack) {
    double equity[MAX_SEATS];
    icm_equity(&(struct icm_table){6,
                                   {own, shover, small_blind, stack, stack, stack},
                                   {35, 25, 18, 13, 9}},
               equity);
    return equity[0];
}

static void the_bubbles_calls_are_the_best_in_money_and_tighter(void **state) {
    json_t *shoves = shipped(CHART_SHOVE), *chips = shipped(CHART_CALL);
    json_t *bubble = shipped(CHART_CALL_ICM);
    for (int i = 0; i < SPOTS; i++) {
        double stack = json_number_value(json_at(bubble, text("%d.stack", i)));
        double small = int_at(bubble, text("%d.behind", i)) > 1 ? 0.5 : 0;
        double pot = 2 * stack + 1 + small, third = stack - small;
        double fold = bubble_worth(stack - 1, stack + 2 + small, third, stack);
        double win = bubble_worth(pot, 0, third, stack);
        double tie = bubble_worth(pot / 2, pot / 2, third, stack);
        struct range shove = range_in(shoves, i), call = range_in(bubble, i);
        for (int hand = 0; hand < STARTING_HANDS; hand++) {
            struct meeting meeting = meet(hand, &shove);
            double worth = meeting.win * win + (1 - meeting.win - meeting.lose) * tie;
            assert_near(regret(call.plays[hand], worth - fold), 0, 1e-9);
        }
        struct range in_chips = range_in(chips, i);
        assert_true(range_width(&call) < range_width(&in_chips) / 2);
    }
}

static void the_command_prints_what_is_shipped(void **state) {
    json_t *printed = json_at(parse_json(pokerhud("ranges", "--all", "--json").out), "list");
    json_t *shoves = shipped(CHART_SHOVE);
    for (int i = 0; i < SPOTS; i++) {
        struct range a = range_in(printed, i), b = range_in(shoves, i);
        for (int hand = 0; hand < STARTING_HANDS; hand++)
            assert_near(a.plays[hand], b.plays[hand], 0.1); // other processors round otherwise
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(starting_hands_cover_the_deck_and_block_each_other),
        TEST(the_table_of_wins_is_what_counting_gives),
        TEST(heads_up_at_ten_big_blinds_is_the_known_equilibrium),
        TEST(a_quick_solve_is_close_on_every_marginal_hand),
        TEST(no_best_response_beats_the_shipped_ranges),
        TEST(the_bubbles_calls_are_the_best_in_money_and_tighter),
        TEST(the_command_prints_what_is_shipped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
