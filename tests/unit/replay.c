#include "core/study/replay.h"

#include "tests/support/near.h"
#include "tests/support/rooms.h"

// Bo is all-in for least, and wins the main pot. Ada wins the side pot, and Cy is left with
// nothing.
static const char three_all_in[] =
    "PokerStars Hand #7010: Hold'em No Limit ($0.05/$0.10 USD) - 2026/03/14 20:05:09 ET\n"
    "Table 'Mizar' 6-max Seat #1 is the button\n"
    "Seat 1: Ada ($10 in chips)\nSeat 2: Bo ($2 in chips)\nSeat 3: Cy ($5 in chips)\n"
    "Bo: posts small blind $0.05\nCy: posts big blind $0.10\n"
    "*** HOLE CARDS ***\nDealt to Cy [Qh Qd]\n"
    "Ada: raises $9.90 to $10 and is all-in\nBo: calls $1.95 and is all-in\n"
    "Cy: calls $4.90 and is all-in\nUncalled bet ($5) returned to Ada\n"
    "*** FLOP *** [2c 7d 9s]\n*** TURN *** [2c 7d 9s] [3h]\n*** RIVER *** [2c 7d 9s 3h] [4s]\n"
    "*** SHOW DOWN ***\nAda: shows [Kh Kd]\nCy: shows [Qh Qd]\nAda collected $6 from side pot\n"
    "Bo: shows [Ah Ad]\nBo collected $6 from main pot\n"
    "*** SUMMARY ***\nTotal pot $12 Main pot $6. Side pot $6. | Rake $0\nBoard [2c 7d 9s 3h "
    "4s]\n\n\n";

static struct replay replay_text(const char *hand) {
    struct replay replay = replay_of(whole_hand(hand, "hands.txt"));
    keep(replay.steps);
    return replay;
}

static void an_all_in_is_shown_with_its_pots_and_equities(void **state) {
    struct replay replay = replay_text(three_all_in);
    const struct replay_step *shove = &replay.steps[2], *shown = &replay.steps[6];
    assert_int_equal(replay.dealt, 1);
    assert_true(!shove->seats[0].face_up && shove->seats[2].face_up);
    // Bo can win only $2 of the shove, and the big blind.
    assert_int_equal(shove->to_call, 195);
    assert_near(shove->odds, 1.95 / 4.10, 1e-9);

    assert_int_equal(shown->event, EVENT_SHOW);
    assert_true(shown->board_cards == 0 && shown->seats[0].face_up && shown->seats[1].face_up);
    assert_true(shown->pot_count == 2 && shown->pots[0] == 600 && shown->pots[1] == 600);
    assert_true(shown[1].board_cards == 3 && shown[2].board_cards == 4 &&
                shown[3].board_cards == 5);
    // Two kings and two queens are among the 42 cards left.
    assert_near(shown[2].seats[1].equity, 38.0 / 42, 1e-9);

    const struct replay_step *last = &replay.steps[replay.count - 1];
    assert_true(last->pot == 0 && last->seats[0].stack == 1100 && last->seats[1].stack == 600);
    assert_true(last->seats[2].stack == 0 && last->seats[2].state == SEAT_IN);
}

static void a_fee_for_cashing_out_comes_after_the_win(void **state) {
    struct hand *hand = keep(allocate(1, sizeof *hand));
    *hand = *whole_hand(three_all_in, "hands.txt");
    hand->players[1].cash_out = -103;
    struct replay replay = replay_of(hand);
    keep(replay.steps);
    const struct replay_step *fee = &replay.steps[replay.count - 1];
    assert_true(fee[-1].event == EVENT_WIN && fee->event == EVENT_FEE);
    assert_true(fee->amount == 103 && fee->seats[1].stack == 497);
}

static void money_that_the_room_adds_is_in_the_pot_from_the_start(void **state) {
    struct replay replay =
        replay_text(edited(ggpoker_hand, "Bo: posts", "Cash Drop to Pot : total $0.5\nBo: posts",
                           "$0.62", "$1.12", "$0.65", "$1.15"));
    assert_int_equal(replay.steps[replay.dealt].pot, 65);
    assert_int_equal(replay.steps[replay.count - 1].pot, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(an_all_in_is_shown_with_its_pots_and_equities),
        TEST(a_fee_for_cashing_out_comes_after_the_win),
        TEST(money_that_the_room_adds_is_in_the_pot_from_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
