#include "core/equity/all_in.h"

#include "core/rooms/room.h"
#include "tests/support/hands.h"
#include "tests/support/near.h"

enum { ADA, BO, CY };

// Ada is on the button, Bo has posted $1 and Cy $2.
static struct hand *hand_of(int ada, int bo, int cy, const char *play) {
    const char *history = text("PokerStars Hand #1:  Hold'em No Limit ($1/$2 USD) - 2026/03/14 "
                               "20:00:00 ET\nTable 'Mizar' 6-max Seat #1 is the button\n"
                               "Seat 1: Ada ($%d in chips)\nSeat 2: Bo ($%d in chips)\n"
                               "Seat 3: Cy ($%d in chips)\nBo: posts small blind $1\n"
                               "Cy: posts big blind $2\n*** HOLE CARDS ***\n%s\n\n\n",
                               ada, bo, cy, play);
    struct hand *hand = keep(allocate(1, sizeof *hand));
    struct error why;
    if (room_read(room_get(ROOM_POKERSTARS), span_of(history), span_of(""), hand, &why) != READ_OK)
        give_up(why.message, __FILE__, __LINE__);
    return hand;
}

#define FLOP_LINE "*** FLOP *** [2h 7h Jc]\n"
#define TURN_LINE "*** TURN *** [2h 7h Jc] [3s]\n"
#define RIVER_LINE "*** RIVER *** [2h 7h Jc 3s] [8d]\n"
#define SUMMARY(pot, rake) "*** SUMMARY ***\nTotal pot $" #pot " | Rake $" #rake "\n"

static const char aces_against_kings[] =
    "Ada: raises $148 to $150 and is all-in\nBo: folds\nCy: calls $98 and is all-in\n"
    "Uncalled bet ($50) returned to Ada\n" FLOP_LINE TURN_LINE RIVER_LINE
    "*** SHOW DOWN ***\nCy: shows [Kd Kc]\nAda: shows [As Ah]\n"
    "Ada collected $198 from pot\n" SUMMARY(201, 3);

static void dead_money_counts_and_rake_and_an_uncalled_bet_do_not(void **state) {
    struct all_in all_in;
    assert_true(all_in_expectation(hand_of(150, 100, 100, aces_against_kings), false, &all_in));
    assert_int_equal(all_in.street, PREFLOP);
    assert_near(all_in.players[ADA].equity, 0.8125549, 1e-7);
    assert_int_equal(all_in.players[ADA].expected, 6089); // 81.25549% of $198, less $100
    assert_int_equal(all_in.players[BO].expected, -100);
    assert_int_equal(all_in.players[CY].expected, -6289);
}

static void a_cash_out_or_a_second_run_changes_nothing(void **state) {
    struct hand *hand = hand_of(150, 100, 100, aces_against_kings);
    struct player *ada = &hand->players[ADA];
    ada->forfeited = ada->collected;
    ada->collected = 0;
    ada->cashed_out = true;
    require(cards_read(span_of("Ks 4c 5d 9s Td"), &hand->boards[1]));
    struct all_in all_in;
    assert_true(all_in_expectation(hand, false, &all_in));
    assert_int_equal(all_in.players[ADA].expected, 6089);
}

static void some_hands_keep_their_actual_result(void **state) {
    struct all_in all_in;
    struct hand *hand = hand_of(150, 100, 100, aces_against_kings);
    hand->hi_lo = true;
    assert_false(all_in_expectation(hand, true, &all_in));
    hand = hand_of(150, 100, 100, aces_against_kings);
    hand->header.scope.part[SCOPE_GAME] = GAME_SHORT_DECK;
    assert_false(all_in_expectation(hand, true, &all_in));
    hand = hand_of(150, 100, 100, replaced(aces_against_kings, "shows [Kd Kc]", "mucks hand"));
    assert_false(all_in_expectation(hand, true, &all_in));

    hand = hand_of(100, 100, 100,
                   "Ada: calls $2\nBo: folds\nCy: checks\n" FLOP_LINE
                   "Cy: checks\nAda: checks\n" TURN_LINE "Cy: checks\nAda: checks\n" RIVER_LINE
                   "Cy: bets $98 and is all-in\nAda: calls $98 and is all-in\n*** SHOW DOWN ***\n"
                   "Cy: shows [Kd Kc]\nAda: shows [As Ah]\n"
                   "Ada collected $201 from pot\n" SUMMARY(201, 0));
    assert_false(all_in_expectation(hand, true, &all_in));
}

static void equity_is_taken_where_the_money_went_in(void **state) {
    struct hand *hand =
        hand_of(100, 100, 100,
                "Ada: calls $2\nBo: folds\nCy: checks\n" FLOP_LINE
                "Cy: bets $98 and is all-in\nAda: calls $98 and is all-in\n" TURN_LINE RIVER_LINE
                "*** SHOW DOWN ***\nCy: shows [Qs Qd]\nAda: shows [Ah Kh]\n"
                "Cy collected $198 from pot\n" SUMMARY(201, 3));
    struct all_in all_in;
    assert_true(all_in_expectation(hand, false, &all_in));
    assert_int_equal(all_in.street, FLOP);
    assert_int_equal(all_in.players[ADA].expected, 780); // 539 boards in 990

    require(cards_read(span_of("Ks 4c 5d 9s Td"), &hand->boards[1]));
    assert_false(all_in_expectation(hand, false, &all_in));
}

static void side_pots_are_taken_apart_only_when_asked(void **state) {
    struct hand *hand =
        hand_of(10, 52, 52,
                "Ada: calls $2\nBo: calls $1\nCy: checks\n" FLOP_LINE
                "Bo: checks\nCy: checks\nAda: checks\n" TURN_LINE
                "Bo: bets $50 and is all-in\nCy: calls $50 and is all-in\nAda: calls $8 and is "
                "all-in\n" RIVER_LINE "*** SHOW DOWN ***\nBo: shows [Kd Kc]\nCy: shows [Qs Qd]\n"
                "Ada: shows [As Ad]\nBo collected $84 from side pot\n"
                "Ada collected $30 from main pot\n" SUMMARY(114, 0));
    struct all_in all_in;
    assert_false(all_in_expectation(hand, false, &all_in));
    assert_true(all_in_expectation(hand, true, &all_in));
    // Of 42 rivers, two are kings and two queens. Ada's aces cannot come in the side pot either.
    assert_int_equal(all_in.players[ADA].expected, llround(3000 * 38 / 42.0) - 1000);
    assert_int_equal(all_in.players[BO].expected, llround((3000 * 2 + 8400 * 40) / 42.0) - 5200);
    assert_int_equal(all_in.players[CY].expected, llround(11400 * 2 / 42.0) - 5200);
}

static void a_third_player_who_folds_later_makes_it_multiway(void **state) {
    struct hand *hand =
        hand_of(10, 100, 100,
                "Ada: raises $8 to $10 and is all-in\nBo: calls $9\nCy: calls $8\n" FLOP_LINE
                "Bo: bets $20\nCy: folds\nUncalled bet ($20) returned to Bo\n" TURN_LINE RIVER_LINE
                "*** SHOW DOWN ***\nBo: shows [Qs Qd]\nAda: shows [Ah Kh]\n"
                "Bo collected $30 from pot\n" SUMMARY(30, 0));
    struct all_in all_in;
    assert_false(all_in_expectation(hand, false, &all_in));
    assert_true(all_in_expectation(hand, true, &all_in));
    assert_int_equal(all_in.players[ADA].expected, 633);
}

static void expectations_sum_to_what_the_nets_sum_to(void **state) {
    struct sim_table *table = new_table("Mizar", 6, 5);
    table->ante = 2;
    int adjusted = 0;
    for (int i = 0; i < 3000; i++) {
        struct hand hand;
        struct all_in all_in;
        require(room_read(room_get(ROOM_POKERSTARS), span_of(next_hands(table, 1)), span_of(""),
                          &hand, &(struct error){0}) == READ_OK);
        if (!all_in_expectation(&hand, true, &all_in))
            continue;
        money gap = 0;
        for (int p = 0; p < hand.player_count; p++)
            gap += all_in.players[p].expected - hand.players[p].net;
        assert_true(llabs(gap) <= 2); // each is rounded to a cent
        adjusted++;
    }
    assert_true(adjusted > 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(dead_money_counts_and_rake_and_an_uncalled_bet_do_not),
        TEST(a_cash_out_or_a_second_run_changes_nothing),
        TEST(some_hands_keep_their_actual_result),
        TEST(equity_is_taken_where_the_money_went_in),
        TEST(side_pots_are_taken_apart_only_when_asked),
        TEST(a_third_player_who_folds_later_makes_it_multiway),
        TEST(expectations_sum_to_what_the_nets_sum_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
