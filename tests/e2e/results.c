// What is said of a tournament whose summary is missing, or leaves something out.
#include "tests/support/hands.h"
#include "tests/support/process.h"

static void a_3_max_tournament_is_not_called_a_spin_without_a_word(void **state) {
    write_file("hand",
               "PokerStars Hand #1: Tournament #55, $4.60+$0.40 USD Hold'em No Limit - Level I "
               "(10/20) - 2026/03/14 15:00:09 ET\nTable '55 1' 3-max Seat #1 is the button\n"
               "Seat 1: Bo (1500 in chips)\nSeat 2: Cy (1500 in chips)\nBo: posts small blind 10\n"
               "Cy: posts big blind 20\n*** HOLE CARDS ***\nDealt to Cy [2c 3c]\nBo: folds\n"
               "Uncalled bet (10) returned to Cy\nCy collected 20 from pot\n*** SUMMARY ***\n"
               "Total pot 20 | Rake 0\n");
    assert_contains(pokerhud("import", "hand").out, "count as spins unless their summaries");
    assert_contains(pokerhud("tournaments").out, "may be sit-and-gos: 1");
    assert_contains(pokerhud("tournaments", "--json").out, "may be a sit-and-go");
    write_file("summary", "PokerStars Tournament #55, No Limit Hold'em\nBuy-In: $4.60/$0.40 USD\n"
                          "3 players\nTotal Prize Pool: $13.80 USD\n");
    assert_int_equal(pokerhud("import", "summary").status, 0);
    json_t *row = json_at(parse_json(pokerhud("tournaments", "--json").out), "list.0");
    assert_string_equal(string_at(row, "format"), "tournament");
    assert_null(strstr(string_at(row, "note"), "spin"));
}

static void a_bounty_that_nothing_prices_makes_the_result_unknown(void **state) {
    const char *hand =
        "Winamax Poker - Tournament \"Night Owl\" buyIn: 4.50€ + 0.50€ level: 1 - HandId: #1-1-1 - "
        "Holdem no limit (10/20) - 2026/03/14 19:05:00 UTC\n"
        "Table: 'Night Owl(9001)#001' 6-max (real money) Seat #1 is the button\n"
        "Seat 1: Bo (100)\nSeat 2: Cy (500)\n*** ANTE/BLINDS ***\nBo posts small blind 10\n"
        "Cy posts big blind 20\nDealt to Cy [As Ad]\n*** PRE-FLOP ***\n"
        "Bo raises 80 to 100 and is all-in\nCy calls 80\n*** FLOP *** [2c 7d Ks]\n"
        "*** TURN *** [2c 7d Ks][3h]\n*** RIVER *** [2c 7d Ks 3h][9s]\n*** SHOW DOWN ***\n"
        "Bo shows [Qs Qd]\nCy shows [As Ad]\nCy collected 200 from pot\n*** SUMMARY ***\n"
        "Total pot 200 | No rake\n\n";
    const char *omitted = replaced(sample_file("winamax-reentry-once"), "normal", "knockout");
    const char *const files[][2] = {
        {text("%s%s", hand, omitted), "\"won\":null"},
        {text("%s%s", hand, replaced(omitted, "90€\n", "90€ + Bounty 2€\n")), "\"won\":\"92.00\""},
        {text("%s%s", replaced(hand, "Cy collected", "Bo collected"), omitted),
         "\"won\":\"90.00\""},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const char *database = text("%zu.db", i);
        write_file("file", files[i][0]);
        assert_int_equal(pokerhud("import", "file", "--db", database).status, 0);
        assert_contains(pokerhud("tournaments", "9001", "--json", "--db", database).out,
                        files[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_3_max_tournament_is_not_called_a_spin_without_a_word),
        TEST(a_bounty_that_nothing_prices_makes_the_result_unknown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
