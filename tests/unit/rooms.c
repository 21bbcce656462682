// Every room's reader: the same hand in each format, and then what is peculiar to each.
#include "tests/support/rooms.h"
#include "core/base/text.h"
#include "core/rooms/zone.h"
#include "hud/live/title_fit.h"
#include "tests/support/setup.h"

enum { SAMPLES = 9, PLAYED_AT = 1773518709 };

static const char *sample(int index) {
    const char *samples[SAMPLES] = {winamax_hand, wpn_hand,     wpn_old_hand,
                                    pacific_hand, ggpoker_hand, partypoker_hand,
                                    spanish_hand, open_hand,    ipoker_session(ipoker_game)};
    return samples[index];
}

#define assert_span(span, expected) assert_string_equal(text("%.*s", SPAN_ARGS(span)), expected)

static void one_hand_reads_alike_in_every_format(void **state) {
    static const char *const rooms[SAMPLES] = {
        "winamax", "wpn", "wpn", "888", "ggpoker", "partypoker", "pokerstars", "winamax", "ipoker"};
    for (int i = 0; i < SAMPLES; i++) {
        assert_string_equal(results_of(sample(i)), USUAL_RESULTS);
        const struct hand *hand = whole_hand(sample(i), "");
        assert_string_equal(scope_describe(hand->header.scope).text,
                            text("%s cash 3max holdem real", rooms[i]));
        assert_int_equal(hand->header.played_at, PLAYED_AT);
        assert_int_equal(hand->header.big_blind, 10);
        assert_int_equal(hand->rake, 3);
        assert_int_equal(hand->hero, 2);
        assert_int_equal(hand->boards[0].count, 3);
        struct buffer cards = {0};
        cards_write(&cards, hand->players[2].hole.cards, hand->players[2].hole.count);
        assert_string_equal(keep((char *)buffer_string(&cards)), "Qs 9d");
    }
}

static void a_kept_text_reads_again_alone(void **state) {
    for (int i = 0; i < SAMPLES; i++)
        assert_string_equal(results_of(text("%.*s", SPAN_ARGS(only_record(sample(i))->text))),
                            USUAL_RESULTS);
}

static void one_file_may_mix_rooms_with_or_without_lines_between(void **state) {
    static const char *const between[] = {"", UTF8_BOM, "*********** # 2 **************\n",
                                          "Sent from my phone\n\n"};
    for (size_t gap = 0; gap < COUNT_OF(between); gap++) {
        const char *all = "";
        for (int i = 0; i < SAMPLES; i++)
            all = text("%s%s%s%s%s", all, between[gap], sample(i), between[gap], sample(i));
        all = text("%s%s", all, winamax_hand);
        struct batch *batch = batch_of(all);
        assert_int_equal(batch->count, 2 * SAMPLES + 1);
        for (size_t i = 0; i < batch->count; i++)
            assert_int_equal(batch->entries[i].facts.players[0].net, 32);
    }
}

static void hands_need_no_blank_line_between(void **state) {
    for (int i = 0; i < SAMPLES; i++) {
        const char *bare = text("%.*s\r\n", SPAN_ARGS(span_trim(span_of(sample(i)))));
        struct batch *batch = batch_of(text("%s%s", bare, bare));
        assert_int_equal(batch->count, 2);
        assert_int_equal(
            batch->entries[0].facts.players[0].net + batch->entries[1].facts.players[0].net, 64);
    }
}

static void windows_1252_and_locales_read_as_meant(void **state) {
    for (int i = 0; i < SAMPLES; i++) {
        const char *old = sample(i);
        static const char *const letters[][2] = {
            {"é", "\xE9"}, {"€", "\x80"}, {"º", "\xBA"}, {"ó", "\xF3"}, {"ñ", "\xF1"}};
        for (size_t j = 0; j < COUNT_OF(letters); j++)
            old = strstr(old, letters[j][0]) ? replaced(old, letters[j][0], letters[j][1]) : old;
        assert_string_equal(results_of(old), USUAL_RESULTS);
    }
    const char *german =
        edited(pacific_hand, "$0.", "0,", "]", " $]", "Qs, 9d  $", "QPik, 10Karo ", "Ks  $",
               "KPik ", "62  $]", "62 $ ]", "Zoé ( $10 )", "Zoé ( 1" NO_BREAK_SPACE "480,50 $ )");
    assert_string_equal(results_of(german), USUAL_RESULTS);
    assert_int_equal(read_hand(german)->players[0].stack, 148050);
    assert_int_equal(read_hand(german)->players[2].hole.count, 2);
}

static void winnings_above_the_pot_or_far_below_it_are_in_doubt(void **state) {
    static const char *const winnings[SAMPLES] = {
        "collected 1.02", "won $0.62",  "Collects: 0.62",     "[ $0.62",    "collected $0.62",
        "wins $1.02",     "lleva 0.62", "win_amount\": 0.62", "win=\"€0,62"};
    for (int i = 0; i < SAMPLES; i++) {
        int words = (int)(strlen(winnings[i]) - strlen("0.62"));
        for (int j = 0; j < 2; j++) {
            const char *wrong = text("%.*s%s", words, winnings[i], j ? "0.45" : "1.50");
            assert_contains(only_record(edited(sample(i), winnings[i], wrong))->doubt,
                            "does not add up");
        }
    }
}

static void no_cut_hand_is_read_wrong_or_harms_the_next(void **state) {
    for (int i = 0; i < SAMPLES; i++)
        for (int length = 1; length < (int)strlen(sample(i)); length += 3) {
            struct batch *batch = batch_of(text("%.*s\n%s", length, sample(i), sample(i)));
            assert_int_equal(batch->entries[batch->count - 1].result, RESULT_READ);
            assert_null(batch->entries[batch->count - 1].doubt);
            for (size_t j = 0; j < batch->count; j++)
                if (batch->entries[j].result == RESULT_READ && !batch->entries[j].doubt)
                    assert_int_equal(batch->entries[j].facts.players[0].net, 32);
        }
}

static void the_rooms_money_and_fees_are_charged_to_no_player(void **state) {
    const char *drop = edited(ggpoker_hand, "Bo: posts", "Cash Drop to Pot : total $0.5\nBo: posts",
                              "$0.62", "$1.12", "$0.65", "$1.15");
    assert_string_equal(results_of(drop), "Zoé btn 0.82, Bo sb -0.05, Cy bb -0.30");
    assert_int_equal(whole_hand(drop, "")->added, 50);
    const char *silent_fee =
        edited(wpn_old_hand, "Redfield", "Redfield (JP)", "0.62", "0.37", "0.32", "0.07");
    assert_string_equal(results_of(silent_fee), "Zoé btn 0.07, Bo sb -0.05, Cy bb -0.30");
}

static void a_ggpoker_cash_out_nets_its_price_whoever_wins(void **state) {
    const char *all_in =
        edited(ggpoker_hand, "$0.4\nCy: folds\nUncalled bet ($0.4) returned to Zoé\n",
               "$9.7 and is all-in\nCy: calls $9.7 and is all-in\n*** TURN *** [2c 7d Ks] "
               "[3h]\n*** RIVER *** [2c 7d Ks 3h] [4h]\nCASH\n",
               "$0.62", "$20.02", "$0.65", "$20.05");
    assert_string_equal(results_of(edited(all_in, "CASH", "Zoé: Pays Cashout Risk ($4.02)")),
                        "Zoé btn 6, Bo sb -0.05, Cy bb -10");
    assert_string_equal(results_of(edited(all_in, "CASH", "Cy: Receives Cashout ($4)")),
                        "Zoé btn 10.02, Bo sb -0.05, Cy bb -6");
}

static void an_uncalled_bet_smaller_than_the_rake_is_not_taken_for_it(void **state) {
    const char *hand =
        edited(pacific_hand, "Zoé ( $10 )", "Zoé ( $10.10 )", "[$0.40]\nCy folds\n",
               "[$9.80]\nCy calls [$9.70]\n** Dealing turn ** [ 3h ]\n** Dealing river ** [ 4h ]\n",
               "Zoé collected [ $0.62 ]", "Cy collected [ $19.05 ]\nZoé collected [ $0.10 ]");
    assert_string_equal(results_of(hand), "Zoé btn -10, Bo sb -0.05, Cy bb 9.05");
    assert_string_equal(results_of(edited(hand, "Zoé collected [ $0.10 ]", "")), results_of(hand));
}

static void a_bet_called_for_less_nets_only_what_was_matched(void **state) {
    const char *hand = edited(winamax_hand, "Cy (10€)", "Cy (2.83€)", "0.20€ to 0.30€",
                              "0.53€ to 0.63€", "calls 0.20", "calls 0.53", "bets 0.40€\nCy folds",
                              "bets 2.54€\nCy calls 2.20€ and is all-in\n*** TURN *** [2c 7d "
                              "Ks][3h]\n*** RIVER *** [2c 7d Ks 3h][4h]",
                              "1.02", "5.84", "0.03", "0.21");
    assert_string_equal(results_of(hand), "Zoé btn 2.67, Bo sb -0.05, Cy bb -2.83");
    assert_int_equal(whole_hand(hand, "")->players[0].returned, 34);
    assert_int_equal(whole_hand(hand, "")->players[0].collected, 550);
}

static void a_winamax_raise_counts_the_raisers_dead_blind(void **state) {
    const char *hand =
        edited(winamax_hand, "Dealt", "Zoé posts small blind 0.05€ out of position\nDealt",
               "to 0.30", "to 0.35", "1.02", "1.07");
    assert_string_equal(results_of(hand), USUAL_RESULTS);
}

static void made_up_names_are_aliases(void **state) {
    const char *hands[] = {
        ggpoker_hand,
        partypoker_hand,
        edited(winamax_hand, "Zoé", "Incognito 1"),
        edited(pacific_hand, "Zoé", ""),
        edited(ipoker_session(ipoker_game), "Zoé", "Player 1"),
        edited(open_hand, "Zo\\u00e9", "Incognito 1"),
        edited(open_hand, "Zo\\u00e9", "Player 1", "Winamax", "iPoker"),
        edited(partypoker_hand, "2026", "2015", "7001 *****", "7001 ***** (GG Poker)"),
        edited(partypoker_hand, "2026", "2015", "7001 *****", "7001 ***** (Bovada)"),
        edited(open_hand, "\"table_size\"", "\"flags\": [\"Anonymous\"], \"table_size\"")};
    for (size_t i = 0; i < COUNT_OF(hands); i++) {
        assert_true(read_hand(hands[i])->players[0].alias);
        assert_false(read_hand(hands[i])->players[2].alias);
    }
    assert_false(read_hand(winamax_hand)->players[0].alias);
    assert_false(read_hand(edited(partypoker_hand, "2026", "2015"))->players[0].alias);
}

static void other_sites_players_stay_apart(void **state) {
    const struct facts *converted = read_hand(edited(plain_hand, "PokerStars", "PokerBros"));
    assert_int_equal(converted->header.scope.part[SCOPE_ROOM], ROOM_POKERBROS);
    const struct facts *unknown = read_hand(edited(open_hand, "Winamax", "Riverside"));
    assert_int_equal(unknown->header.scope.part[SCOPE_ROOM], ROOM_OTHER);
    assert_span(unknown->header.id, "Riverside:7001");
    assert_span(unknown->players[0].name, "Zoé@Riverside");
    const char *tournament =
        "\"tournament\": true, \"tournament_info\": {\"tournament_number\": 1}, \"table_size\"";
    assert_span(read_hand(edited(open_hand, "Winamax", "Riverside", "\"table_size\"", tournament))
                    ->header.tournament,
                "Riverside:1");
    assert_contains(only_record(edited(open_hand, "Winamax", "Riverside", "7001", ""))->reason,
                    "no id");
    assert_int_equal(room_of_site(span_of("Riverside Cardroom")), ROOM_OTHER);
    assert_int_equal(room_of_site(span_of("America's Cardroom")), ROOM_WPN);
    const struct facts *copied =
        read_hand(edited(partypoker_hand, "7001 *****", "7001 ***** (Poker Stars)"));
    assert_int_equal(copied->header.scope.part[SCOPE_ROOM], ROOM_POKERSTARS);
}

static void open_hands_are_read_as_converters_write_them(void **state) {
    const char *wrapped = edited(open_hand, "{\"ohh\"", "{\"by\": \"ohh\", \"ohh\"");
    assert_int_equal(batch_of(text("%s%s%s", wrapped, open_hand, wrapped))->count, 3);
    assert_string_equal(results_of(text("%.*s", SPAN_ARGS(only_record(wrapped)->text))),
                        USUAL_RESULTS);
    static const char *const times[] = {"22:05:09+02:00", "15:35:09.250-0430", "21:05:09+01"};
    for (size_t i = 0; i < COUNT_OF(times); i++)
        assert_int_equal(read_hand(edited(open_hand, "20:05:09Z", times[i]))->header.played_at,
                         PLAYED_AT);
    assert_int_equal(read_hand(edited(open_hand, "EUR", "eur"))->header.currency, CURRENCY_EUR);
    assert_int_equal(read_hand(edited(open_hand, "EUR", "PM"))->header.scope.part[SCOPE_MONEY],
                     MONEY_PLAY);
}

static void an_ipoker_game_with_an_odd_tag_is_not_lost(void **state) {
    struct batch *batch =
        batch_of(ipoker_session(text("%s%s%s", ipoker_game, edited(ipoker_game, "<game ", "<gme "),
                                     edited(ipoker_game, "<game ", "<game\n"))));
    assert_int_equal(batch->count, 3);
    assert_int_equal(batch->entries[1].result, RESULT_REFUSED);
    assert_int_equal(batch->entries[2].result, RESULT_READ);
}

static void check_tournament(const char *hand_text, const char *file_name, const char *expected) {
    const struct hand *hand = whole_hand(hand_text, file_name);
    assert_string_equal(text("%s %.*s, level %d, %.*s%s",
                             scope_name(hand->header.scope, SCOPE_FORMAT),
                             SPAN_ARGS(hand->header.tournament), hand->header.level,
                             SPAN_ARGS(hand->tournament_name), hand->knockout ? ", knockout" : ""),
                        expected);
    assert_int_equal(hand->header.currency, CURRENCY_CHIPS);
}

static void tournaments_and_spins_are_told_apart(void **state) {
    const char *winamax =
        edited(winamax_hand, "CashGame", "Tournament \"Owl\" buyIn: 1€ + 1€ level: 3", "Lisbon 04",
               "Owl(912345678)#012");
    check_tournament(edited(winamax, "(10€)", "(10, 2€ bounty)"), "",
                     "tournament 912345678, level 3, Owl, knockout");
    check_tournament(edited(winamax, "Owl", "Expresso", "5-max", "3-max"), "",
                     "spin 912345678, level 3, Expresso");
    const char *wpn =
        edited(wpn_hand, "Hand #7001 -", "Game Hand #7001 - Owl Tournament #35500456 -",
               "$0.05/$0.10 ", "Level 4 (0.05/0.10)");
    check_tournament(wpn, "", "tournament 35500456, level 4, Owl");
    check_tournament(wpn, "HH20260314 SPINZID-G35500456T1.txt", "spin 35500456, level 4, Owl");
    check_tournament(wpn_old_hand, "HH20260314 T9300123-G1.txt", "tournament 9300123, level 0, ");
    check_tournament(edited(pacific_hand, "888poker", "888poker BLAST", "Table Redfield",
                            "Tournament #65300123 $1 - Table #1", "$0.62", "$0.65"),
                     "", "spin 65300123, level 0, ");
    check_tournament(edited(ggpoker_hand, "Hold'em No Limit ",
                            "Tournament #221200123, Stud Farm Hold'em No Limit - Level7", "$0.1)",
                            "$0.1(0.01))"),
                     "", "tournament 221200123, level 7, Stud Farm");
    check_tournament(edited(ipoker_session(ipoker_game), "<nickname>",
                            "<tournamentcode>5500123</tournamentcode><tournamentname>Twister "
                            "1€</tournamentname><nickname>",
                            "0,62", "0,65"),
                     "", "spin 5500123, level 0, Twister 1€");
    const char *stars =
        edited(plain_hand, "Hold'em No Limit ",
               "Tournament #3900000123, $1+$1+$0.20 USD Omaha Hi/Lo Pot Limit - Level XIV ",
               "*** SUMMARY", "Cy finished the tournament in 12th place\n*** SUMMARY");
    check_tournament(stars, "", "tournament 3900000123, level 14, , knockout");
    assert_int_equal(whole_hand(stars, "")->players[2].finished, 12);
    assert_true(whole_hand(stars, "")->hi_lo);
}

static void partypokers_omissions_are_made_good(void **state) {
    const char *late = edited(partypoker_hand, "Seat 4: Cy ( $10 USD )\n", "");
    assert_string_equal(results_of(late), USUAL_RESULTS);
    const char *no_blinds = edited(
        partypoker_hand, "$10 USD NL Texas Hold'em",
        "NL Texas Hold'em Trny:7100123 Level:2 Blinds(0.05/0.10)",
        "Bo posts small blind [$0.05 USD].\nCy posts big blind [$0.10 USD].\n", "", "1.02", "1.05");
    assert_string_equal(results_of(no_blinds), "Zoé btn 0.35, Bo sb -0.05, Cy bb -0.30");
}

static void past_a_limit_comes_a_clear_refusal(void **state) {
    const char *long_line = text("%5000s", "x"), *deep_xml = "", *deep_json = "";
    for (int i = 0; i < 20; i++) {
        deep_xml = text("<a>%s</a>", deep_xml);
        deep_json = text("[%s]", deep_json);
    }
    assert_contains(only_record(edited(winamax_hand, "Bo folds", text("Bo%s", long_line)))->reason,
                    "longer than 4 kB");
    assert_contains(only_record(edited(ipoker_session(ipoker_game), "<players>", deep_xml))->reason,
                    "nested more than 16");
    assert_contains(only_record(edited(open_hand, "\"Lisbon\"", deep_json))->reason,
                    "nested more than 16");
    assert_contains(batch_of(edited(wpn_hand, "Bo folds", text("%300000s", "x")))->entries->reason,
                    "longer than 256 kB");
    assert_contains(only_record(edited(pacific_hand, "Blinds", "Ciegas"))->reason,
                    "not in English");
}

static bool fits(const char *hand, const char *words) {
    const struct facts *facts = read_hand(hand);
    struct table_key table;
    room_get(facts->header.scope.part[SCOPE_ROOM])
        ->table_of_hand(&facts->header, span_of(""), &table);
    struct title title;
    title_read(&title, span_of(words));
    return title_fit(title_rules(), &title, &table).verdict >= TITLE_NAMED;
}

static void each_table_fits_its_own_window_only(void **state) {
    const char *owl = edited(winamax_hand, "CashGame", "Tournament \"Owl\" buyIn: Free level: 3",
                             "Lisbon 04", "Owl(912345678)#012");
    const char *wpn =
        edited(wpn_hand, "7001 -", "7001 - Tournament #35500456 -", "Redfield", "Table '3'");
    const char *pacific = edited(pacific_hand, "Table Redfield",
                                 "Tournament #28300123 Free - Table #7", "$0.62", "$0.65");
    const char *twister = edited(ipoker_session(ipoker_game), "100BB Pine Lake", "Twister 1€",
                                 "<nickname>", "<place>1</place><nickname>", "0,62", "0,65");
    const char *const cases[][4] = {
        {winamax_hand, "Winamax Lisbon 04", "Winamax Lisbon",
         "Winamax Lisbon 04 - Mozilla Firefox"},
        {edited(winamax_hand, "CashGame", "Go Fast \"Colorado\"", "Lisbon 04", "Colorado"),
         "Winamax Colorado 3", "Winamax Lisbon 3", "Winamax"},
        {owl, "Winamax Owl(912345678)(#0012)", "Winamax Owl(912345678)(#0000)",
         "Winamax Replayer Owl(912345678)(#12)"},
        {wpn_hand, "Redfield - No Limit - $0.05 / $0.10 Hold'em",
         "Redfield 2 - No Limit - $0.05 / $0.10 Hold'em", "Redfield - $0.05/$0.10 NLH"},
        {wpn, "Owl - $500 GTD, Table 3 - No Limit Holdem - (35500456)",
         "Owl, Table 13 - No Limit Holdem - (35500456)", "ACR Poker Lobby Logged in as Cy"},
        {pacific_hand, "Redfield - $0.05/$0.10 NLH", "Redfield - $0.05/$0.10 NLH - Notepad",
         "Redfield - $0.05/$0.10 USD - No Limit Hold'em"},
        {pacific, "Tour NLH Owl ID #28300123 Table #7 Blinds: 200/400",
         "Tour NLH Owl ID #28300123 Table #17", "Lobby ID #28300123 Table #7"},
        {ipoker_session(ipoker_game), "Pine Lake 817700123 | NL Hold'em | €0.05/€0.10",
         "Pine 817700123 | NL Hold'em | €0.05/€0.10", "Pine Lake | notes | 2"},
        {twister, "Twister 1€ 817700123 | NL Hold'em | 10/20",
         "Twister 1€ 817700124 | NL Hold'em | 10/20", "Twister"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        for (size_t title = 1; title < 4; title++)
            if (fits(cases[i][0], cases[i][title]) != (title == 1))
                give_up(cases[i][title], __FILE__, __LINE__);
}

int main(void) {
    for (enum room_id room = 0; room < ROOMS; room++)
        zone_set_for_room(room, (struct time_zone){ZONE_FIXED, 0});
    const struct CMUnitTest tests[] = {
        TEST(one_hand_reads_alike_in_every_format),
        TEST(a_kept_text_reads_again_alone),
        TEST(one_file_may_mix_rooms_with_or_without_lines_between),
        TEST(hands_need_no_blank_line_between),
        TEST(windows_1252_and_locales_read_as_meant),
        TEST(winnings_above_the_pot_or_far_below_it_are_in_doubt),
        TEST(no_cut_hand_is_read_wrong_or_harms_the_next),
        TEST(the_rooms_money_and_fees_are_charged_to_no_player),
        TEST(a_ggpoker_cash_out_nets_its_price_whoever_wins),
        TEST(an_uncalled_bet_smaller_than_the_rake_is_not_taken_for_it),
        TEST(a_bet_called_for_less_nets_only_what_was_matched),
        TEST(a_winamax_raise_counts_the_raisers_dead_blind),
        TEST(made_up_names_are_aliases),
        TEST(other_sites_players_stay_apart),
        TEST(open_hands_are_read_as_converters_write_them),
        TEST(an_ipoker_game_with_an_odd_tag_is_not_lost),
        TEST(tournaments_and_spins_are_told_apart),
        TEST(partypokers_omissions_are_made_good),
        TEST(past_a_limit_comes_a_clear_refusal),
        TEST(each_table_fits_its_own_window_only),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
