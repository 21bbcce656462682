// Each part of the score, at and beyond both ends of its scale.
#include "core/study/tournaments/score.h"

#include "tests/support/near.h"

static const struct accuracy no_grades;
static const struct leaks no_leaks;

static double points_for(enum score_part_id part, struct returns returns) {
    returns.unit = "USD";
    return score_of(&(struct returns_list){&returns, 1, 1}, &no_grades, &no_leaks, 0)
        .parts[part]
        .points;
}

static double return_points(int tournaments, money won) {
    return points_for(PART_RETURN,
                      (struct returns){.tournaments = tournaments, .cost = 100, .won = won});
}

static void with_no_data_every_part_sits_at_its_middle(void **state) {
    struct score score = score_of(&(struct returns_list){0}, &no_grades, &no_leaks, 500);
    assert_near(score.total, 30 + 30 + 20 + 20 + 15, 0);
    for (int part = PART_RETURN; part < SCORE_PARTS; part++)
        assert_false(score.parts[part].has_data);
    assert_near(points_for(PART_RETURN, (struct returns){.tournaments = 50, .won = 9}), 30, 0);
}

static void return_runs_from_minus_to_plus_fifty_percent(void **state) {
    const double expected[][2] = {{0, 0},      {50, 0},   {51, 0.6}, {100, 30},
                                  {149, 59.4}, {150, 60}, {900, 60}};
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        assert_near(return_points(30, (money)expected[i][0]), expected[i][1], 1e-9);
}

static void under_thirty_tournaments_pull_toward_the_middle(void **state) {
    assert_near(return_points(31, 150), 60, 1e-9);
    assert_near(return_points(29, 150), 59, 1e-9);
    assert_near(return_points(10, 150), 40, 1e-9);
    assert_near(return_points(10, 0), 20, 1e-9);
}

static void currencies_weigh_by_their_tournaments_and_are_never_added(void **state) {
    struct returns returns[] = {{.unit = "EUR", .tournaments = 30, .cost = 100, .won = 120},
                                {.unit = "INR", .tournaments = 10, .cost = 90000, .won = 72000}};
    struct score score = score_of(&(struct returns_list){returns, 2, 2}, &no_grades, &no_leaks, 0);
    assert_near(score.parts[PART_RETURN].measure, 10, 1e-9);
}

static void in_the_money_runs_from_half_to_one_and_a_half_times_the_share_paid(void **state) {
    const double expected[][2] = {{0, 0}, {10, 0}, {11, 2}, {20, 20}, {29, 38}, {30, 40}, {31, 40}};
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        assert_near(
            points_for(PART_IN_THE_MONEY, (struct returns){.judged = 100,
                                                           .in_the_money = (int)expected[i][0],
                                                           .expected_in_the_money = 20}),
            expected[i][1], 1e-9);
}

static double share_expected(struct summary result) {
    struct tournament tournament = {.result = result}, *list = &tournament;
    struct returns_list returns =
        returns_of(&(struct tournaments){.list = &list, .count = 1}, false);
    require(keep(returns.items));
    return returns.items[0].expected_in_the_money;
}

static void the_share_paid_is_the_summarys_or_else_a_usual_one(void **state) {
    assert_near(share_expected((struct summary){.entrants = 50, .places_paid = 9}), 0.18, 1e-9);
    assert_near(share_expected((struct summary){.entrants = 50}), 0.15, 1e-9);
    assert_near(share_expected((struct summary){.sit_and_go = true}), 1.0 / 3, 1e-9);
    assert_near(share_expected((struct summary){.spin = true}), 1.0 / 3, 1e-9);
}

static double accuracy_points(int right, int wrong, int played) {
    struct accuracy accuracy = {.counts = {[VERDICT_RIGHT] = right, [VERDICT_TOO_TIGHT] = wrong}};
    return score_of(&(struct returns_list){0}, &accuracy, &no_leaks, played)
        .parts[PART_ACCURACY]
        .points;
}

static void accuracy_runs_from_sixty_to_a_hundred_percent(void **state) {
    assert_near(accuracy_points(59, 41, 30), 0, 1e-9);
    assert_near(accuracy_points(60, 40, 30), 0, 1e-9);
    assert_near(accuracy_points(61, 39, 30), 1, 1e-9);
    assert_near(accuracy_points(99, 1, 30), 39, 1e-9);
    assert_near(accuracy_points(50, 0, 30), 40, 1e-9);
    assert_near(accuracy_points(49, 0, 30), 20, 1e-9);
    assert_near(accuracy_points(50, 0, 15), 30, 1e-9);
}

static void each_open_leak_costs_seven_and_a_half(void **state) {
    struct leaks leaks;
    leaks_init(&leaks, tournament_detectors);
    leaks.items[0].sample = 60;
    for (int open = 0; open <= 4; open++) {
        struct score full = score_of(&(struct returns_list){0}, &no_grades, &leaks, 30);
        struct score pulled = score_of(&(struct returns_list){0}, &no_grades, &leaks, 15);
        assert_near(full.parts[PART_LEAKS].points, 30 - 7.5 * open, 1e-9);
        assert_near(pulled.parts[PART_LEAKS].points, 22.5 - 3.75 * open, 1e-9);
        struct leak *leak = &leaks.items[open];
        leak->sample = 200;
        leak->pair = (struct pair){leak->detector->side == ABOVE ? 200 : 0, 200};
        leak->net_in_blinds = -1;
    }
    leaks_destroy(&leaks);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(with_no_data_every_part_sits_at_its_middle),
        TEST(return_runs_from_minus_to_plus_fifty_percent),
        TEST(under_thirty_tournaments_pull_toward_the_middle),
        TEST(currencies_weigh_by_their_tournaments_and_are_never_added),
        TEST(in_the_money_runs_from_half_to_one_and_a_half_times_the_share_paid),
        TEST(the_share_paid_is_the_summarys_or_else_a_usual_one),
        TEST(accuracy_runs_from_sixty_to_a_hundred_percent),
        TEST(each_open_leak_costs_seven_and_a_half),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
