// The PokerStars reader, with validation behind it.
#include "core/base/text.h"
#include "tests/support/rooms.h"

#define HEADER                                                                                     \
    "PokerStars Hand #7002:  Hold'em No Limit ($0.05/$0.10 USD) - 2026/03/14 16:05:09 ET\n"        \
    "Table 'Mizar' 6-max Seat #1 is the button\n"
#define THREE_SEATS                                                                                \
    HEADER "Seat 1: Ada ($20 in chips)\nSeat 2: Bo ($20 in chips)\nSeat 3: Cy ($20 in chips)\n"
#define BLINDS "Bo: posts small blind $0.05\nCy: posts big blind $0.10\n"
#define RUN_OUT                                                                                    \
    "*** FLOP *** [2c 7d Ks]\n*** TURN *** [2c 7d Ks] [9s]\n*** RIVER *** [2c 7d Ks 9s] [4h]\n"    \
    "*** SHOW DOWN ***\n"

static struct pair pair_of(const char *hand, const char *name, const char *id) {
    return hand_pair(part_named(read_hand(hand), name), cell_named(id));
}

static const char plain_results[] = "Ada btn 0.32, Bo sb -0.05, Cy bb -0.30";

static void a_plain_hand_is_read_whole(void **state) {
    const struct facts *facts = read_hand(plain_hand);
    assert_true(span_is(facts->header.id, "7001") && span_is(facts->header.table, "Mizar"));
    assert_int_equal(facts->header.played_at, 1773518709);
    assert_int_equal(facts->header.seats, 6);
    assert_int_equal(facts->header.big_blind, 10);
    assert_int_equal(facts->rake, 3);
    assert_int_equal(facts->players[facts->hero].seat, 4);
    assert_int_equal(part_of(facts, facts->hero)->effective_stack, 1000);
    assert_string_equal(results_of(plain_hand), plain_results);
    assert_int_equal(facts->header.currency, CURRENCY_USD);
    assert_int_equal(read_hand(replaced(plain_hand, "USD", "CAD"))->header.currency, CURRENCY_CAD);
}

static void headers_give_the_scope(void **state) {
    static const struct {
        const char *header;
        const char *seats;
        const char *scope;
        bool fast_fold;
    } cases[] = {
        {"Zoom Hand #7:  Hold'em No Limit (€0.05/€0.10)", "6", "cash 3max holdem real", true},
        {"Game #7:  Omaha Hi/Lo Pot Limit ($0.05/$0.10 USD)", "6", "cash 3max omaha real", false},
        {"Hand #7:  5 Card Omaha Pot Limit (5/10)", "6", "cash 3max omaha play", false},
        {"Hand #7:  Hold'em Limit ($0.10/$0.20 USD)", "6", "cash 3max holdem real", false},
        {"Hand #7:  8-Game (Omaha Pot Limit, $0.05/$0.10 USD)", "6", "cash 3max omaha real", false},
        {"Hand #7:  6+ Hold'em No Limit (Button Blind $0.10 - Ante $0.10  USD)", "6",
         "cash 3max shortdeck real", false},
        {"Hand #7: Tournament #3900000123, $1+$0.10 USD 6+ Hold'em No Limit - Level I (10)", "6",
         "tournament 3max shortdeck real", false},
        {"Hand #7: Tournament #3900000123, €0.46+€0.04 EUR Hold'em No Limit - Level I (5/10)", "6",
         "tournament 3max holdem real", false},
        {"Home Game Hand #7: {Stud Muffins - Omaha}  Hold'em No Limit (5/10)", "9",
         "cash 3max holdem play", false},
        {"Hand #7: Tournament #3900000123, $0.92+$0.08 USD Hold'em No Limit - Level I (5/10)", "9",
         "tournament 3max holdem real", false},
        {"Hand #7: Tournament #3900000123, 870+130 Hold'em No Limit - Level I (5/10)", "9",
         "tournament 3max holdem play", false},
        {"Hand #7: Zoom Tournament #3900000123, Freeroll  Hold'em No Limit - Level I (5/10)", "9",
         "tournament 3max holdem real", true},
        {"Hand #7: Tournament #3900000123, €0.93+€0.07 EUR Hold'em No Limit - Level I (5/10)", "3",
         "spin 3max holdem real", false},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *hand = replaced(plain_hand, "Hand #7001:  Hold'em No Limit ($0.05/$0.10 USD)",
                                    cases[i].header);
        hand = replaced(hand, "2c", "6c"); // which a short deck has
        const struct hand_header *header =
            &read_hand(replaced(hand, "6-max", text("%s-max", cases[i].seats)))->header;
        assert_string_equal(scope_describe(header->scope).text,
                            text("pokerstars %s", cases[i].scope));
        assert_int_equal(header->fast_fold, cases[i].fast_fold);
    }
}

static void any_name_stays_a_name(void **state) {
    static const char *const names[] = {
        "*** FLOP ***", "***x",    "Bo: folds", "Cy: calls $1", "a (b) [c]", "Seat 2: x",
        "Dealt to",     "Cy jr",   "Total pot", "x said, \"y",  "桌子",      "($1 in chips)",
        "'; DROP--",    "Hand #1", "C",         "Bo collected", "Board [",   "Uncalled bet ("};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_string_equal(results_of(replaced(plain_hand, "Ada", names[i])),
                            replaced(plain_results, "Ada", names[i]));
}

static void chat_and_notices_change_nothing(void **state) {
    const char *noisy = replaced(plain_hand, "Bo: folds \n",
                                 "Bo said, \"Ada: raises $5 to $6\"\n"
                                 "Bo said, \"PokerStars Hand #1: Hold'em\"\n"
                                 "Rail [observer] said, \"*** SUMMARY ***\"\n"
                                 "Di joins the table at seat #5 \n"
                                 "Bo has timed out\n"
                                 "A notice that no client has written yet\n"
                                 "Bo: folds \n");
    assert_string_equal(results_of(noisy), plain_results);
}

static void files_read_alike_however_they_were_saved(void **state) {
    static const char *const line_ends[] = {"\r\n", "\r", "\r\r\n", "\n "};
    for (size_t i = 0; i < COUNT_OF(line_ends); i++)
        assert_string_equal(results_of(replaced(plain_hand, "\n", line_ends[i])), plain_results);
    assert_string_equal(results_of(text(UTF8_BOM "%s", plain_hand)), plain_results);
    assert_string_equal(results_of(replaced(replaced(plain_hand, "Ada", "Jos\xE9"), "$", "\x80")),
                        replaced(plain_results, "Ada", "José"));
}

static void who_sits_out_is_not_dealt_wherever_listed(void **state) {
    const char *hand = replaced(plain_hand, "Seat 1: Ada ($10",
                                "Seat 6: Di ($4 in chips) is sitting out\nSeat 1: Ada ($10");
    assert_string_equal(results_of(hand), plain_results);
}

static void dead_blinds_and_straddles_are_not_voluntary(void **state) {
    const char *hand =
        THREE_SEATS "Seat 4: Di ($20 in chips)\nSeat 5: Ed ($20 in chips)\n"
                    "Seat 6: Flo ($20 in chips)\n" BLINDS "Di: posts straddle $0.20\n"
                    "Ed: posts small & big blinds $0.15\nFlo: posts small blind $0.05\n"
                    "*** HOLE CARDS ***\nEd: calls $0.10\nFlo: calls $0.20\nAda: folds\n"
                    "Bo: folds\nCy: folds\nDi: checks\n*** FLOP *** [2c 7d Ks]\n"
                    "Di: bets $1\nEd: folds\nFlo: folds\n"
                    "Uncalled bet ($1) returned to Di\nDi collected $0.85 from pot\n"
                    "*** SUMMARY ***\nTotal pot $0.85 | Rake $0\n";
    assert_string_equal(results_of(hand), "Ada btn 0, Bo sb -0.05, Cy bb -0.10, Di utg 0.65, "
                                          "Ed mp -0.25, Flo co -0.25");
    assert_int_equal(pair_of(hand, "Di", "vpip").actions, 0);
    assert_int_equal(pair_of(hand, "Ed", "limp").actions, 1);
}

static const char side_pot_hand[] =
    HEADER "Seat 1: Ada ($1.01 in chips)\nSeat 2: Bo ($2.84 in chips)\nSeat 3: Cy ($20 in chips)\n"
           "Ada: posts the ante $0.01\nBo: posts the ante $0.01\nCy: posts the ante $0.01\n" BLINDS
           "*** HOLE CARDS ***\nAda: raises $0.90 to $1 and is all-in\nBo: calls $0.95\n"
           "Cy: raises $4 to $5\nBo: calls $1.83 and is all-in\n"
           "Uncalled bet ($2.17) returned to Cy\n" RUN_OUT "Bo collected $3.66 from side pot\n"
           "Ada collected $2.93 from main pot\n*** SUMMARY ***\n"
           "Total pot $6.69 Main pot $2.93. Side pot $3.66. | Rake $0.10\n";

static void antes_and_side_pots_balance(void **state) {
    assert_string_equal(results_of(side_pot_hand), "Ada btn 1.92, Bo sb 0.82, Cy bb -2.84");
}

static void a_short_stack_cannot_win_the_side_pot(void **state) {
    const char *hand = replaced(side_pot_hand, "Bo collected", "Ada collected");
    assert_contains(only_record(hand)->doubt, "Ada collects 6.59 but could win at most 3.03");
}

#define ALL_IN                                                                                     \
    HEADER "Seat 1: Ada ($10.42 in chips)\nSeat 2: Bo ($20 in chips)\nSeat 3: Cy ($20 in "         \
           "chips)\n" BLINDS                                                                       \
           "*** HOLE CARDS ***\nAda: raises $10.32 to $10.42 and is all-in\nBo: folds\n"           \
           "Cy: calls $10.32\n"

static void a_cash_out_pays_its_price_and_the_cards_still_win(void **state) {
    const char *hand = ALL_IN RUN_OUT
        "Ada cashed out the hand for $15.82 | Cash Out Fee $0.16\n*** SUMMARY ***\n"
        "Total pot $20.89 | Rake $0.89\nSeat 1: Ada (button) showed [Ah Ad] and won ($20) with a "
        "pair of Aces (pot not awarded as player cashed out)\n";
    assert_string_equal(results_of(hand), "Ada btn 5.40, Bo sb -0.05, Cy bb -10.42");
    assert_int_equal(pair_of(hand, "Ada", "wsd").actions, 1);
}

static void a_cash_out_with_the_worse_hand_is_no_win(void **state) {
    const char *hand = ALL_IN RUN_OUT "Cy collected $20 from pot\n"
                                      "Ada cashed out the hand for $15.82 | Cash Out Fee $0.16\n"
                                      "*** SUMMARY ***\nTotal pot $20.89 | Rake $0.89\n";
    assert_string_equal(results_of(hand), "Ada btn 5.40, Bo sb -0.05, Cy bb 9.58");
    assert_int_equal(pair_of(hand, "Ada", "wsd").actions, 0);
}

static void two_boards_are_one_hand(void **state) {
    const char *hand = ALL_IN
        "*** FIRST FLOP *** [2c 7d Ks]\n*** FIRST TURN *** [2c 7d Ks] [9s]\n"
        "*** FIRST RIVER *** [2c 7d Ks 9s] [4h]\n*** SECOND FLOP *** [3c 8d Qs]\n"
        "*** SECOND TURN *** [3c 8d Qs] [Ts]\n*** SECOND RIVER *** [3c 8d Qs Ts] [5h]\n"
        "*** FIRST SHOW DOWN ***\nAda collected $5 from pot\nCy collected $5 from pot\n"
        "*** SECOND SHOW DOWN ***\nAda collected $5.01 from pot\nCy collected $4.99 from pot\n"
        "*** SUMMARY ***\nTotal pot $20.89 | Rake $0.89\nHand was run twice\n";
    assert_string_equal(results_of(hand), "Ada btn -0.41, Bo sb -0.05, Cy bb -0.43");
    assert_int_equal(pair_of(hand, "Ada", "wtsd").opportunities, 1);
}

static void a_short_big_blind_leaves_the_whole_blind_to_call(void **state) {
    const char *hand =
        HEADER "Seat 1: Ada ($9 in chips)\nSeat 2: Bo ($9 in chips)\nSeat 3: Cy ($0.07 in chips)\n"
               "Bo: posts small blind $0.05\nCy: posts big blind $0.07 and is all-in\n"
               "*** HOLE CARDS ***\nAda: calls $0.10\nBo: folds\n"
               "Uncalled bet ($0.03) returned to Ada\n" RUN_OUT "Cy collected $0.19 from pot\n"
               "*** SUMMARY ***\nTotal pot $0.19 | Rake $0\n";
    assert_string_equal(results_of(hand), "Ada btn -0.07, Bo sb -0.05, Cy bb 0.12");
}

static void an_ante_wins_only_its_match_and_the_rest_may_go_to_a_fold(void **state) {
    const char *hand =
        HEADER "Seat 1: Ada ($0.01 in chips)\nSeat 2: Bo ($9 in chips)\nSeat 3: Cy ($9 in chips)\n"
               "Ada: posts the ante $0.01 and is all-in\nBo: posts the ante $0.03\n"
               "Cy: posts the ante $0.03\n" BLINDS "*** HOLE CARDS ***\nBo: folds\nCy: folds\n"
               "Uncalled bet ($0.05) returned to Cy\nCy collected $0.14 from side pot\n"
               "Ada collected $0.03 from main pot\n*** SUMMARY ***\nTotal pot $0.17 | Rake $0\n";
    assert_string_equal(results_of(hand), "Ada btn 0.02, Bo sb -0.08, Cy bb 0.06");
    const char *greedy =
        replaced(replaced(hand, "$0.14 from", "$0.10 from"), "$0.03 from", "$0.07 from");
    assert_contains(only_record(greedy)->doubt, "could win at most 0.03");
}

static void a_headless_hand_is_refused_even_after_a_skipped_one(void **state) {
    const char *cancelled = THREE_SEATS "Hand cancelled\n";
    struct batch *batch = batch_of(text("%s%s", cancelled, strchr(plain_hand, '\n')));
    require(batch->count == 2);
    assert_int_equal(batch->entries[0].result, RESULT_SKIPPED);
    assert_int_equal(batch->entries[1].result, RESULT_REFUSED);
}

static void a_tables_name_is_no_header(void **state) {
    assert_string_equal(results_of(replaced(plain_hand, "Mizar", "PokerStars Home Game #2")),
                        plain_results);
}

static void an_unstated_uncalled_bet_is_derived(void **state) {
    const char *hand = replaced(plain_hand, "Uncalled bet ($0.40) returned to Ada\n", "");
    assert_string_equal(results_of(hand), plain_results);
    assert_string_equal(results_of(replaced(replaced(hand, "$0.62", "$1.02"), "$0.65", "$1.05")),
                        plain_results);
}

static void other_games_and_cancelled_hands_are_skipped(void **state) {
    static const char *const games[] = {"7 Card Stud Limit", "Razz Limit", "Badugi Limit",
                                        "Triple Draw 2-7 Lowball Limit"};
    for (size_t i = 0; i < COUNT_OF(games); i++)
        assert_int_equal(only_record(replaced(plain_hand, "Hold'em No Limit", games[i]))->result,
                         RESULT_SKIPPED);
    const char *cancelled =
        THREE_SEATS "Bo: posts small blind $0.05\nCy: is sitting out\n"
                    "Hand cancelled\n*** SUMMARY ***\nSeat 2: Bo collected ($0.05)\n";
    assert_int_equal(only_record(cancelled)->result, RESULT_SKIPPED);
}

static void a_broken_hand_is_refused_and_its_neighbours_are_not(void **state) {
    static const struct {
        const char *old, *with, *reason;
    } damage[] = {
        {"calls $0.20", "calls lots", "no readable amount (line 39)"},
        {"Cy: calls $0.20", "Cy: checks", "checks facing a bet"},
        {"Bo: folds \n", "", "the fold by Bo is missing"},
        {"Cy: calls $0.20\n", "", "an action by Cy is missing before the flop"},
        {"Cy: checks \n", "", "Ada acts out of turn"},
        {"Cy: checks", "Cy: ponders", "after a line that was not understood (line 41)"},
        {"Cy: folds", "Cy: calls $0.40\nAda: raises $1 to $1.40\nCy: folds",
         "Ada acts out of turn"},
        {"Cy: checks", "Cy: calls $0", "has no bet to call"},
        {"collected ($0.62)", "showed [As Ad] and lost (cashed out)", "cash-out by Ada is missing"},
        {"Bo: folds", "Di: folds", "no seated player"},
        {"Cy: checks", "Bo: checks", "Bo acts after folding"},
        {"Seat 3: Bo ($", "Seat 1: Bo ($", "seat 1 has two players"},
        {"Seat 3: Bo ($", "Seat 11: Bo ($", "there is no seat 11"},
        {"Seat 3: Bo ($", "Seat 3: Cy ($", "Cy has two seats"},
        {"*** SUMMARY ***\n", "", "unfinished"},
        {"2026/03/14", "someday", "no date and time"},
        {"PokerStars Hand", "Pok?rStars Hand", "no PokerStars header"},
        {"PokerStars Hand #7001", "PokerStars Hand Nr. 7001", "choose English"},
        {"Hand #7001:", "Hand #7001;", "header is damaged"},
    };
    for (size_t i = 0; i < COUNT_OF(damage); i++) {
        const char *broken = replaced(plain_hand, damage[i].old, damage[i].with);
        struct batch *batch = batch_of(text("%s%s%s", plain_hand, broken, plain_hand));
        assert_int_equal(batch->count, 3);
        assert_int_equal(batch->entries[0].result, RESULT_READ);
        assert_int_equal(batch->entries[2].result, RESULT_READ);
        require(batch->entries[1].result == RESULT_REFUSED);
        assert_contains(batch->entries[1].reason, damage[i].reason);
        assert_int_equal(batch->entries[1].line, 28);
    }
}

static void a_hand_cut_at_any_byte_harms_no_other(void **state) {
    for (int length = 1; length < (int)strlen(plain_hand); length++) {
        struct batch *batch = batch_of(text("%.*s%s", length, plain_hand, plain_hand));
        const struct batch_entry *last = &batch->entries[batch->count - 1];
        assert_int_equal(last->result, RESULT_READ);
        assert_int_equal(last->facts.players[0].net, 32);
        if (batch->entries[0].result == RESULT_READ && !batch->entries[0].doubt)
            assert_int_equal(batch->entries[0].facts.rake, 3);
    }
}

static void scrambled_hands_are_refused_or_balance(void **state) {
    struct random random = {1};
    const char *original = next_hands(new_table("Mizar", 6, 3), 300);
    for (int round = 0; round < 30; round++) {
        char *scrambled = keep(string_copy(original));
        int length = (int)strlen(scrambled);
        for (int i = 0; i < 400; i++)
            scrambled[random_below(&random, length)] = original[random_below(&random, length)];
        struct batch *batch = batch_of(scrambled);
        int read = 0;
        for (size_t i = 0; i < batch->count; i++) {
            const struct facts *facts = &batch->entries[i].facts;
            money sum = facts->rake;
            for (int player = 0; player < facts->player_count; player++)
                sum += facts->players[player].net;
            assert_int_equal(sum, 0);
            read += batch->entries[i].result == RESULT_READ;
        }
        assert_in_range(read, 50, 280);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_plain_hand_is_read_whole),
        TEST(headers_give_the_scope),
        TEST(any_name_stays_a_name),
        TEST(chat_and_notices_change_nothing),
        TEST(files_read_alike_however_they_were_saved),
        TEST(who_sits_out_is_not_dealt_wherever_listed),
        TEST(dead_blinds_and_straddles_are_not_voluntary),
        TEST(antes_and_side_pots_balance),
        TEST(a_short_stack_cannot_win_the_side_pot),
        TEST(a_cash_out_pays_its_price_and_the_cards_still_win),
        TEST(a_cash_out_with_the_worse_hand_is_no_win),
        TEST(two_boards_are_one_hand),
        TEST(a_short_big_blind_leaves_the_whole_blind_to_call),
        TEST(an_ante_wins_only_its_match_and_the_rest_may_go_to_a_fold),
        TEST(a_headless_hand_is_refused_even_after_a_skipped_one),
        TEST(a_tables_name_is_no_header),
        TEST(an_unstated_uncalled_bet_is_derived),
        TEST(other_games_and_cancelled_hands_are_skipped),
        TEST(a_broken_hand_is_refused_and_its_neighbours_are_not),
        TEST(a_hand_cut_at_any_byte_harms_no_other),
        TEST(scrambled_hands_are_refused_or_balance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
