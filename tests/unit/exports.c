// The rooms whose hands are only exported: Ignition, CoinPoker, Betclic, Unibet and the club apps.
#include "tests/support/rooms.h"

static const char *scope_of(const char *hand) {
    return text("%s", scope_describe(read_hand(hand)->header.scope).text);
}

static const char *holes_in(const char *hand) {
    const struct facts *facts = read_hand(hand);
    struct buffer written = {0};
    for (int i = 0; i < facts->player_count; i++) {
        buffer_printf(&written, "%s", facts->players[i].alias ? "[" : "(");
        cards_write(&written, facts->players[i].hole.cards, facts->players[i].hole.count);
        buffer_printf(&written, "%s", facts->players[i].alias ? "]" : ")");
    }
    return keep((char *)buffer_string(&written));
}

#define IGNITION_RESULTS "Dealer btn 0, Hero sb 0.10, Big Blind bb -0.10"

static void ignition_shows_the_cards_of_every_alias(void **state) {
    const char *hand = sample_file("ignition");
    assert_string_equal(results_of(hand), IGNITION_RESULTS);
    assert_string_equal(holes_in(hand), "[7c 2d](9h 9d)[Jc 4s]");
    assert_string_equal(scope_of(edited(hand, "Ignition", "Bodog.eu")),
                        "ignition cash 3max holdem real");
    assert_int_equal(only_record(edited(hand, "HOLDEM No", "7CARD Fixed"))->result, RESULT_SKIPPED);
}

static void a_zone_hand_may_have_an_empty_summary_and_no_stated_rake(void **state) {
    const char *zone =
        edited(up_to(sample_file("ignition"), "Total Pot"), "TBL#33000111 HOLDEM",
               " Zone Poker ID#12 HOLDEMZonePoker", "Dealer : Folds",
               "Dealer : Leave(Auto)\nEnter(Auto)\nTable deposit $5\nDealer : Folds (timeout)",
               "result $0.20", "result $0.19");
    assert_string_equal(results_of(zone), "Dealer btn 0, Hero sb 0.09, Big Blind bb -0.10");
    assert_true(read_hand(zone)->header.fast_fold && read_hand(zone)->rake == 1);
    assert_contains(only_record(up_to(zone, "*** SUMMARY"))->reason, "unfinished");
    assert_non_null(
        only_record(edited(sample_file("ignition"), "result $0.20", "result $0.19"))->doubt);
}

static void ignitions_tournaments_have_no_seat_numbers_and_post_by_all_in(void **state) {
    const char *hand = sample_file("ignition-tournament");
    assert_string_equal(results_of(hand),
                        "Big Blind bb -70, UTG co -5, Hero btn 135, Small Blind sb -60");
    const struct hand *whole = whole_hand(hand, "");
    assert_int_equal(whole->header.big_blind, 10000);
    assert_int_equal(whole->actions[0].kind, POST_ANTE);
    assert_int_equal(whole->actions[5].kind, POST_BIG_BLIND);
    assert_int_equal(whole->players[0].finished, 11);
    assert_true(span_is(whole->header.tournament, "52000902"));
}

static void ignitions_missed_blinds_are_live_up_to_the_big_one(void **state) {
    const char *both =
        edited(sample_file("ignition"), "*** HOLE", "Dealer : Posts dead chip $0.15\n*** HOLE",
               "Dealer : Folds", "Dealer : Checks", "Big Blind : Folds",
               "Big Blind : Folds\nDealer : Folds", "result $0.20", "result $0.35", "($0.20)",
               "($0.35)", "Blind $0.20", "Blind $0.35");
    assert_string_equal(results_of(both), "Dealer btn -0.15, Hero sb 0.25, Big Blind bb -0.10");
    const char *small =
        edited(both, "chip $0.15", "chip $0.05", "Dealer : Checks", "Dealer : Calls $0.10");
    assert_string_equal(results_of(small), results_of(both));
}

static void ignitions_repeated_lines_and_unmarked_streets_are_put_right(void **state) {
    const char *hand = sample_file("ignition");
    const char *raise = "Small Blind  [ME] : Raises $0.25 to $0.30\n",
               *result = "Small Blind  [ME] : Hand result $0.20 \n";
    assert_string_equal(results_of(edited(hand, raise, text("%s%s", raise, raise), result,
                                          text("%s%s", result, result))),
                        IGNITION_RESULTS);
    const char *old =
        edited(hand, "$0.25 to $0.30\n",
               "$0.30\nBig Blind : Calls $0.20\nSmall Blind  [ME] : Checks\nBig Blind : "
               "Checks\nSmall Blind  [ME] : Bets $0.20\n",
               "result $0.20", "result $0.57", "Pot($0.20)",
               "Pot($0.60) | Rake ($0.03)\nBoard [2c 8d Ks Th ]", "Blind $0.20", "Blind $0.57");
    assert_string_equal(results_of(old), "Dealer btn 0, Hero sb 0.27, Big Blind bb -0.30");
    const struct hand *whole = whole_hand(old, "");
    assert_int_equal(whole->actions[whole->action_count - 1].street, TURN);
}

static void coinpoker_has_its_own_words_and_currency(void **state) {
    const char *hand = sample_file("coinpoker"), *all_in = sample_file("coinpoker-all-in");
    assert_string_equal(results_of(hand), "a11ce001 btn 0, Hero sb 0.10, b0b0b002 bb -0.10");
    assert_string_equal(holes_in(hand), "[](9h 9d)[]");
    assert_int_equal(read_hand(hand)->header.currency, CURRENCY_USDT);
    assert_string_equal(results_of(all_in), "a11ce001 btn -4.02, Hero sb 3.74, b0b0b002 bb -0.12");
    assert_int_equal(read_hand(all_in)->header.played_at, read_hand(hand)->header.played_at);
    const char *tournament =
        edited(hand, "₮", "", "Table '300100'", "Tournament 'Owl's PKO' '72000'");
    assert_string_equal(scope_of(tournament), "coinpoker tournament 3max holdem real");
    assert_true(span_is(read_hand(tournament)->header.tournament, "72000"));
}

static void coinpokers_splash_goes_to_the_winner_and_a_cash_out_counts_once(void **state) {
    const char *splash =
        edited(sample_file("coinpoker"), "Hero: posts", "SPLASH dropped ₮1\nHero: posts",
               "Total pot ₮0.20", "Total pot ₮1.20");
    assert_string_equal(results_of(splash), "a11ce001 btn 0, Hero sb 1.10, b0b0b002 bb -0.10");
    const char *line = "Hero cashed out the hand for ₮6.20 | Cash Out Fee ₮0.06\n";
    const char *cashed =
        edited(sample_file("coinpoker-all-in"), "Hero collected ₮7.76 from pot\n",
               text("%s%s", line, line), "won (₮7.76) with One Pair", "cashed out for ₮6.20");
    assert_string_equal(results_of(cashed), "a11ce001 btn -4.02, Hero sb 2.18, b0b0b002 bb -0.12");
}

static void betclic_states_no_uncalled_bet(void **state) {
    const char *hand = sample_file("betclic"), *spin = sample_file("betclic-spin");
    assert_string_equal(results_of(hand), "Orrin btn 0, Wren sb 0.10, Tamsin bb -0.10");
    assert_int_equal(read_hand(hand)->header.seats, 6);
    assert_string_equal(results_of(edited(hand, "€0.40", "€0.20")), results_of(hand));
    assert_string_equal(results_of(spin), "Wren sb 400, Le Tamsin bb -400");
    assert_string_equal(scope_of(spin), "betclic spin hu holdem real");
    assert_string_equal(holes_in(spin), "(9h 9d)(7c 7d)");
    const char *newcomer =
        edited(hand, "18:30:00 - Wren", "18:30:00 - Orrin: Posts BB €0.10\n18:30:00 - Wren",
               "Orrin: Folds", "Orrin: Checks", "Tamsin: Folds",
               "Tamsin: Folds\n18:30:12 - Orrin: Folds", "€0.40", "€0.30");
    assert_string_equal(results_of(newcomer), "Orrin btn -0.10, Wren sb 0.20, Tamsin bb -0.10");
}

static void unibets_hero_is_the_one_with_an_account(void **state) {
    const char *hand = sample_file("unibet");
    assert_string_equal(results_of(hand), "Orrin btn 0, Wren sb 0.09, Tamsin bb -0.10");
    assert_true(read_hand(hand)->hero == 1 && read_hand(hand)->rake == 1);
    assert_int_equal(read_hand(hand)->header.played_at, 1776018600);
    const char *old =
        edited(hand, "Unibet Hand #1800000701", "Game #1800000701: Table €10 NL", "UTC ", "",
               "Table \"88100200\" 6-max\n", "", "[Unibet_00000000000000aa]", "",
               "Dealt to Tamsin [5c 5d]", "Dealt in Tamsin");
    assert_string_equal(results_of(old), results_of(hand));
    assert_int_equal(read_hand(old)->hero, 1);
    const char *spin = edited(hand, "701 -", "701, Tournament #85600123, €1.86 + €0.14 -", "- UTC",
                              "- Total prize €6 - UTC", "6-max", "3-max");
    assert_string_equal(scope_of(spin), "unibet spin 3max holdem real");
    assert_non_null(
        only_record(edited(hand, "bet €0.10 and won €0,", "bet €0.20 and won €0,"))->doubt);
}

static void the_club_apps_are_rooms_of_their_own(void **state) {
    const char *club = sample_file("clubgg");
    assert_string_equal(results_of(club), "a11ce001 btn 0, Hero sb 0.10, b0b0b002 bb -0.10");
    assert_string_equal(holes_in(club), "[](9h 9d)[]");
    assert_string_equal(scope_of(club), "clubgg cash 3max holdem real");
    assert_string_equal(scope_of(edited(club, "ring_900000507: NLH No Limit (",
                                        "tour_9: Tournament #5, Owl PLO Pot Limit - Level2(",
                                        "6-max", "3-max", "$", "")),
                        "clubgg tournament 3max omaha real");
    assert_string_equal(results_of(sample_file("pppoker")),
                        "Orrin btn -0.30, Wren sb 0.40, Tamsin bb -0.10");
    assert_true(span_is(read_hand(edited(sample_file("pppoker"), "304:", "304-12:"))->header.id,
                        "270000000304-12"));
    assert_string_equal(scope_of(sample_file("pppoker")), "pppoker cash 3max holdem real");
}

static void every_rooms_scope_is_stored_whole_and_as_before(void **state) {
    for (enum room_id room = 0; room < ROOMS; room++) {
        struct scope scope = {{(uint8_t)room, FORMAT_SPIN, TABLE_FULL, GAME_OMAHA, MONEY_PLAY}},
                     read;
        assert_int_equal(room_get(room)->id, room);
        require(scope_unpack(scope_pack(scope), &read));
        assert_memory_equal(&read, &scope, sizeof scope);
        assert_true(room > ROOM_OTHER || scope_pack(scope) == (0x12320 | room));
    }
    assert_false(scope_unpack(0xF00000, &(struct scope){0}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(ignition_shows_the_cards_of_every_alias),
        TEST(a_zone_hand_may_have_an_empty_summary_and_no_stated_rake),
        TEST(ignitions_tournaments_have_no_seat_numbers_and_post_by_all_in),
        TEST(ignitions_missed_blinds_are_live_up_to_the_big_one),
        TEST(ignitions_repeated_lines_and_unmarked_streets_are_put_right),
        TEST(coinpoker_has_its_own_words_and_currency),
        TEST(coinpokers_splash_goes_to_the_winner_and_a_cash_out_counts_once),
        TEST(betclic_states_no_uncalled_bet),
        TEST(unibets_hero_is_the_one_with_an_account),
        TEST(the_club_apps_are_rooms_of_their_own),
        TEST(every_rooms_scope_is_stored_whole_and_as_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
