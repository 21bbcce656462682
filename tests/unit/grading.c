#include "core/rooms/room.h"
#include "core/study/tournaments/accuracy.h"
#include "tests/support/near.h"
#include "tests/support/tournament.h"

enum { NO_DECISION = VERDICTS };

static void free_grader(void *grader) {
    grader_destroy(grader);
}

static struct grader *new_grader(void) {
    struct grader *grader = keep(allocate(1, sizeof *grader));
    defer(free_grader, grader);
    return grader;
}

static struct grade grade_with(struct grader *grader, struct summary result, const char *history) {
    struct stored_hand *stored = allocate(1, sizeof *stored);
    struct error why;
    buffer_add(&stored->text, span_of(history));
    if (room_read(room_get(ROOM_POKERSTARS), buffer_span(&stored->text), span_of(""), &stored->hand,
                  &why) != READ_OK)
        give_up(text("%s\n%s", why.message, history), __FILE__, __LINE__);
    struct tournament tournament = {.result = result, .summarised = result.entrants > 0};
    struct grade grade;
    if (!grade_hand(grader, &tournament, stored, 1, stored->hand.hero, &grade))
        grade = (struct grade){.verdict = (enum verdict)NO_DECISION};
    stored_hand_destroy(stored);
    free(stored);
    return grade;
}

static enum verdict verdict_in(struct summary result, const char *history) {
    return grade_with(new_grader(), result, history).verdict;
}

#define assert_verdict(expected, ...)                                                              \
    assert_int_equal(verdict_in((struct summary){0}, DEAL(__VA_ARGS__)), expected)

static void shoves_and_folds_are_judged_by_the_spot(void **state) {
    assert_verdict(VERDICT_RIGHT, "sfffff", 0, "Ah Qd", 1000);
    assert_verdict(VERDICT_TOO_TIGHT, "ffffff", 0, "Ah Qd", 1000);
    assert_verdict(VERDICT_TOO_LOOSE, "sfffff", 0, "Kh 6d", 1000);
    assert_verdict(VERDICT_RIGHT, "ffffsf", 4, "Kh 6d", 1000); // with one player behind
    assert_verdict(VERDICT_TOO_LOOSE, "sf", 0, "Jh 4d", 1500);
    assert_verdict(VERDICT_RIGHT, "sf", 0, "Jh 4d", 400);               // shorter
    assert_verdict(VERDICT_RIGHT, "sf", 0, "Jh 4d", 9000, {[1] = 400}); // only the blind is
    assert_verdict(VERDICT_TOO_LOOSE, "ffffsf", 4, "Jh 4d", 900);
    assert_verdict(VERDICT_RIGHT, "ffffsf", 4, "Jh 4d", 900, .ante = 25); // more to win
}

static void calls_are_judged_by_where_the_shove_came_from(void **state) {
    assert_verdict(VERDICT_RIGHT, "ffffsc", 5, "Ah 4d", 1000);
    assert_verdict(VERDICT_TOO_TIGHT, "ffffsf", 5, "Ah 4d", 1000);
    assert_verdict(VERDICT_TOO_LOOSE, "sffffc", 5, "Ah 4d", 1000);
    assert_verdict(VERDICT_RIGHT, "sfffff", 5, "Ah 4d", 1000);
}

static void other_decisions_are_none_of_its_business(void **state) {
    assert_verdict(NO_DECISION, "ffffff", 5, "Ah Ad", 1000); // a walk
    assert_verdict(NO_DECISION, "rfffff", 5, "Ah Ad", 1000); // no shove
    assert_verdict(NO_DECISION, "scffff", 5, "Ah Ad", 1000); // not a lone one
    assert_verdict(NO_DECISION, "csffff", 5, "Ah Ad", 1000); // over a limper
    assert_verdict(NO_DECISION, "sfffff", 3, "Ah Ad", 1000); // not in the big blind
    assert_verdict(NO_DECISION, "cfffff", 3, "Ah Ad", 1000); // not first in
}

static const char *cards_of(int hand) {
    struct cards combos[MOST_COMBOS];
    struct buffer out = {0};
    starting_hand_combos(hand, combos);
    cards_write(&out, combos[0].cards, 2);
    const char *cards = text("%s", buffer_string(&out));
    buffer_destroy(&out);
    return cards;
}

static struct push_solution *solution_of(int behind, double stack, double antes) {
    struct push_solver *solver = push_solver_new();
    struct push_spot spot = push_spot_even(behind, stack, antes);
    struct push_solution *solution = keep(allocate(1, sizeof *solution));
    push_solve(solver, &spot, PUSH_PRECISE, solution);
    push_solver_free(solver);
    return solution;
}

static void a_tenth_of_a_big_blind_divides_right_from_wrong(void **state) {
    const double *gains = solution_of(1, 10, 0)->gains[SHOVER];
    struct grader *grader = new_grader();
    int forgiven = 0;
    for (int hand = 0; hand < STARTING_HANDS; hand++) {
        const char *worse = DEAL(gains[hand] > 0 ? "ff" : "sf", 0, cards_of(hand), 1000);
        struct grade grade = grade_with(grader, (struct summary){0}, worse);
        if (fabs(gains[hand]) < 0.095) {
            assert_int_equal(grade.verdict, VERDICT_RIGHT);
            forgiven++;
        } else if (fabs(gains[hand]) > 0.105) {
            assert_int_equal(grade.verdict,
                             gains[hand] > 0 ? VERDICT_TOO_TIGHT : VERDICT_TOO_LOOSE);
            assert_near(grade.loss, fabs(gains[hand]), 0.005);
        }
    }
    assert_true(forgiven > 10);
}

static void what_no_range_describes_goes_ungraded(void **state) {
    assert_verdict(VERDICT_TOO_TIGHT, "ffffff", 0, "Ah Ad", 2000);
    assert_verdict(UNGRADED_TOO_DEEP, "ffffff", 0, "Ah Ad", 2001);
    assert_verdict(UNGRADED_SMALL_RAISE, "rfffff", 0, "Ah Ad", 1000);
    assert_verdict(UNGRADED_LIMP, "cffffc", 0, "Ah Ad", 1000);
    assert_verdict(UNGRADED_TOO_SHORT, "ffffff", 0, "Ah Ad", 499);
    assert_verdict(UNGRADED_TOO_SHORT, "ff", 0, "Ah Ad", 199);
    assert_verdict(UNGRADED_ODD_BLINDS, "ffffff", 0, "Ah Ad", 1000, {[5] = 100});
    assert_verdict(UNGRADED_AWAY, "ffffff", 0, "Ah Ad", 1000, .last_lines = "Hero has timed out\n");
    assert_verdict(UNGRADED_PRIZES, "ffff", 0, "Ah Ad", 1000, .seats = 9);

    const char *aces = DEAL("ffffff", 0, "Ah Ad", 1000);
    assert_int_equal(verdict_in((struct summary){.knockout = true}, aces), UNGRADED_KNOCKOUT);
    assert_int_equal(verdict_in((struct summary){.name = "Bounty Owl"}, aces), UNGRADED_KNOCKOUT);
    assert_int_equal(verdict_in((struct summary){.name = "Owl [PKO]"}, aces), UNGRADED_KNOCKOUT);
    assert_int_equal(verdict_in((struct summary){.name = "KOALA Cup"}, aces), VERDICT_TOO_TIGHT);
    assert_int_equal(verdict_in((struct summary){.satellite = true}, aces), UNGRADED_SATELLITE);
    assert_int_equal(verdict_in((struct summary){0}, replaced(aces, "$10+$1", "$5+$5+$1")),
                     UNGRADED_KNOCKOUT);
    assert_int_equal(verdict_in((struct summary){0}, replaced(replaced(aces, "Hold'em", "Omaha"),
                                                              "Ah Ad", "Ah Ad Kh Kd")),
                     UNGRADED_OTHER_GAME);
    struct summary sit_and_go = {.sit_and_go = true, .entrants = 6, .places_paid = 2};
    assert_int_equal(verdict_in(sit_and_go, aces), UNGRADED_PRIZES);
    sit_and_go.places_paid = 1;
    assert_int_equal(verdict_in(sit_and_go, aces), VERDICT_TOO_TIGHT);
}

// Opens the solved range, from every seat and at every depth, but never all-in above 10 big blinds.
static void a_sound_player_who_min_raises_is_not_too_tight(void **state) {
    struct accuracy accuracy = {0};
    struct grader *grader = new_grader();
    for (int seat = 0; seat < 5; seat++)
        for (int depth = 10; depth <= 20; depth += 5) {
            const struct range *opens = &solution_of(5 - seat, depth, 0.6)->ranges[SHOVER];
            for (int hand = 0; hand < STARTING_HANDS; hand++) {
                char choices[] = "ffffff";
                if (opens->plays[hand] > 0.5)
                    choices[seat] = depth > 10 ? 'r' : 's';
                struct grade grade =
                    grade_with(grader, (struct summary){0},
                               DEAL(choices, seat, cards_of(hand), 100 * depth + 10, .ante = 10));
                accuracy_add(&accuracy, &(struct hand_ref){0}, &grade);
            }
        }
    keep(accuracy.mistakes);
    assert_true(accuracy.counts[UNGRADED_SMALL_RAISE] > 500);
    assert_true(accuracy.counts[VERDICT_RIGHT] > 1500);
    assert_int_equal(accuracy.mistake_count, 0);
    assert_int_equal(accuracy_state(&accuracy), LEAK_CLEAR);
}

#define ACCURACY(right, loose, tight) (&(struct accuracy){.counts = {right, loose, tight, 999}})

static void the_detector_needs_fifty_and_fires_below_eighty_percent(void **state) {
    assert_int_equal(accuracy_state(ACCURACY(0, 49, 0)), LEAK_NEEDS_HANDS);
    assert_int_equal(accuracy_state(ACCURACY(40, 5, 5)), LEAK_CLEAR);
    assert_int_equal(accuracy_state(ACCURACY(39, 6, 5)), LEAK_FOUND);
    assert_int_equal(accuracy_leaning(ACCURACY(39, 6, 5)), VERDICT_TOO_LOOSE);
    assert_int_equal(accuracy_leaning(ACCURACY(39, 5, 6)), VERDICT_TOO_TIGHT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(shoves_and_folds_are_judged_by_the_spot),
        TEST(calls_are_judged_by_where_the_shove_came_from),
        TEST(other_decisions_are_none_of_its_business),
        TEST(a_tenth_of_a_big_blind_divides_right_from_wrong),
        TEST(what_no_range_describes_goes_ungraded),
        TEST(a_sound_player_who_min_raises_is_not_too_tight),
        TEST(the_detector_needs_fifty_and_fires_below_eighty_percent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
