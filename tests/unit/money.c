// Money that is more than bets and pots, and what a history itself says of a result.
#include "tests/support/rooms.h"

static void the_rooms_dealings_are_in_the_nets(void **state) {
    static const char *const cases[][2] = {
        {"party-cash-out", "Hero btn 2.55, Player1 sb -0.05, Player2 bb 5.45"},
        {"gg-insurance", "a11ce001 btn -10, Hero sb 7.10, b0b0b002 bb -0.10"},
        {"gg-bet-and-muck", "a11ce001 btn -0.30, Hero sb 0.37, b0b0b002 bb -0.10"},
        {"winamax-escape", "Orrin btn 0, Wren sb 1.10, Tamsin bb -0.10, Bex co 0"},
        {"winamax-holdup", "Orrin btn 0, Wren sb 1.10, Tamsin bb -0.10, Bex co 0"},
        {"wpn-short-blind-return", "Orrin btn 20, Wren sb -40, Tamsin bb 20"},
        {"pokernow-converted", "Orrin btn -0.30, Wren sb 0.40, Tamsin bb -0.10"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(results_of(sample_file(cases[i][0])), cases[i][1]);
}

static void insurance_pays_out_and_a_cash_out_gives_up_the_pot(void **state) {
    assert_string_equal(
        results_of(edited(sample_file("gg-insurance"), "pay premium of all-in insurance ($2)",
                          "get main compensation of all-in insurance ($11)", "Hero collected",
                          "a11ce001 collected", "and won ($19.1)", "and lost")),
        "a11ce001 btn 9.10, Hero sb 1, b0b0b002 bb -0.10");
    assert_string_equal(
        results_of(edited(sample_file("party-cash-out"),
                          "$11.45, bet $6, collected $11.45, net +$5.45", "$0, lost $6")),
        "Hero btn 2.55, Player1 sb -0.05, Player2 bb -6");
}

static void a_mucked_bluff_went_to_showdown_unless_it_was_raised(void **state) {
    const char *called = sample_file("gg-bet-and-muck");
    assert_true(whole_hand(called, "")->players[0].showdown);
    const char *raised = edited(called, "calls $0.2\n", "raises $0.2 to $0.4\n");
    assert_true(whole_hand(raised, "")->players[0].folded);
}

static void a_stated_result_or_fee_must_agree(void **state) {
    const char *tracker = ipoker_session(ipoker_game);
    const char *const cases[][2] = {
        {edited(plain_hand, "collected ($0.62)", "collected ($0.52)"), "Ada winnings of 0.52"},
        {edited(winamax_hand, "won 1.02", "won 1.12"), "Zoé winnings of 1.12"},
        {edited(winamax_hand, "0.03€", "0.03€ | Jackpot 0.02€"), "0.05 raked"},
        {edited(wpn_old_hand, "Wins: 0.32", "Wins: 0.22"), "Zoé a net of 0.22"},
        {edited(wpn_hand, "*** SUMM", "Zoé collected $0.62 from main pot\n*** SUMM", "won $0.62",
                "won $0.60"),
         "Zoé winnings of 0.60"},
        {edited(sample_file("party-cash-out"), "net +$5.45", "net +$4.45"),
         "Player2 a net of 4.45"},
        {edited(sample_file("party-cash-out"), "lost $0.05", "lost $0.15"),
         "Player1 a net of -0.15"},
        {edited(sample_file("gg-insurance"), "and lost", "and lost, EV Cashout ($3)"),
         "a cash-out of 3"},
        {edited(ggpoker_hand, "Bingo $0", "Splash Fee $0.02"), "0.05 raked"},
        {edited(tracker, "name=\"Cy\"", "name=\"Cy\" bet=\"€0,50\""), "Cy bets of 0.50"},
        {edited(tracker, "name=\"Zoé\"", "name=\"Zoé\" rakeamount=\"€0,01\""), "0.01 raked"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *doubt = only_record(cases[i][0])->doubt;
        assert_contains(doubt ? doubt : text("case %zu is sound", i), cases[i][1]);
    }
    assert_string_equal(results_of(edited(ggpoker_hand, "Jackpot", "Splash Fee")), USUAL_RESULTS);
}

static void an_amount_that_is_not_understood_puts_the_hand_in_doubt(void **state) {
    const char *const hands[][2] = {
        {ggpoker_hand, "Cy: checks"},  {winamax_hand, "Cy checks"},
        {wpn_hand, "Cy checks"},       {wpn_old_hand, "Player Cy checks"},
        {pacific_hand, "Cy checks"},   {partypoker_hand, "Cy checks"},
        {spanish_hand, "Cy: pasa"},    {winamax_hand, "Board:"},
        {wpn_hand, "Seat 1: Zoé did"},
    };
    static const char *const amounts[] = {"Bo tips $0.30", "Bo gets 50 from the table",
                                          "Jackpot fee: 0,02€", "$2 returned to Bo"};
    static const char *const others[] = {"Di99 waves from seat #2", "Break at 21:55", "Bo tips $0"};
    for (size_t i = 0; i < COUNT_OF(hands); i++) {
        for (size_t j = 0; j < COUNT_OF(amounts); j++) {
            const char *hand =
                replaced(hands[i][0], hands[i][1], text("%s\n%s", amounts[j], hands[i][1]));
            assert_string_equal(results_of(hand), "Zoé btn 0, Bo sb 0, Cy bb 0");
            assert_contains(only_record(hand)->doubt, amounts[j]);
        }
        for (size_t j = 0; j < COUNT_OF(others); j++)
            assert_string_equal(results_of(replaced(hands[i][0], hands[i][1],
                                                    text("%s\n%s", others[j], hands[i][1]))),
                                USUAL_RESULTS);
    }
    assert_contains(only_record(edited(plain_hand, "from pot", "from pot, less $0.10"))->doubt,
                    "less $0.10");
    assert_contains(
        only_record(edited(ipoker_session(ipoker_game), "dealer=\"1\"", "cashout=\"1\""))->doubt,
        "cash-out");
    assert_null(
        only_record(edited(plain_hand, "Bo: folds", "Bo said, \"I had $5\"\nBo: folds"))->doubt);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(the_rooms_dealings_are_in_the_nets),
        TEST(insurance_pays_out_and_a_cash_out_gives_up_the_pot),
        TEST(a_mucked_bluff_went_to_showdown_unless_it_was_raised),
        TEST(a_stated_result_or_fee_must_agree),
        TEST(an_amount_that_is_not_understood_puts_the_hand_in_doubt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
