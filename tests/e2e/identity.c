// Which texts are one hand, which names are one player, and which hands cannot have been dealt.
#include "tests/support/process.h"
#include "tests/support/rooms.h"

static json_t *import(const char *database, const char *hands) {
    static int files;
    const char *path = text("%d.txt", ++files);
    write_file(path, hands);
    return parse_json(pokerhud("import", path, "--json", "--db", database).out);
}

static json_t *ask(const char *command, const char *database) {
    return parse_json(pokerhud(command, "--json", "--db", database).out);
}

static void check_only_the_original(const char *database) {
    for (int round = 0; round < 2; round++) {
        assert_int_equal(json_array_size(json_at(ask("hands", database), "list")), 1);
        assert_string_equal(string_at(ask("hands", database), "list.0.hand"), "7001");
        assert_string_equal(string_at(ask("winnings", database), "totals.0.net"), "-0.10");
        assert_int_equal(pokerhud("check", "--db", database).status, 0);
        assert_int_equal(pokerhud("rebuild", "--db", database).status, 0);
    }
}

static void a_forum_copy_gives_way_to_its_original_in_any_order(void **state) {
    const char *original = sample_file("forum-original"), *plain = sample_file("forum-copy");
    const char *copies[] = {plain, edited(plain, "15:05", "21:05", "Ada", "Player1", "Cy", "Hero")};
    for (size_t i = 0; i < COUNT_OF(copies); i++) {
        const char *orders[][2] = {{original, copies[i]}, {copies[i], original}};
        for (size_t j = 0; j < COUNT_OF(orders); j++) {
            const char *apart = text("%zu%zu.db", i, j), *joined = text("%zu%zu-joined.db", i, j);
            import(apart, orders[j][0]);
            assert_int_equal(int_at(import(apart, orders[j][1]), "imported"), 0);
            check_only_the_original(apart);
            assert_int_equal(
                int_at(import(joined, text("%s\n\n%s", orders[j][0], orders[j][1])), "imported"),
                1);
            check_only_the_original(joined);
        }
    }
}

static void a_copy_of_another_hand_counts(void **state) {
    static const char *const changes[][2] = {
        {"2c 3c", "2c 4c"}, {"05:09", "05:10"}, {"March 14", "March 21"}, {"Bo ( $10", "Bo ( $11"}};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        const char *copy = replaced(sample_file("forum-copy"), changes[i][0], changes[i][1]);
        assert_int_equal(
            int_at(import(text("%zu.db", i), text("%s%s", sample_file("forum-original"), copy)),
                   "imported"),
            2);
    }
}

static void position_names_are_no_players(void **state) {
    const char *const hands[] = {winamax_hand, wpn_hand, pacific_hand, partypoker_hand,
                                 ipoker_session(ipoker_game)};
    for (size_t i = 0; i < COUNT_OF(hands); i++) {
        const char *single = replaced(hands[i], "Zoé", "Dealer");
        assert_int_equal(whole_hand(single, "")->players[0].alias, hands[i] == partypoker_hand);
        const struct hand *hand = whole_hand(edited(single, "Cy", "UTG+1"), "");
        assert_true(hand->players[0].alias && span_is(hand->players[2].name, "Hero"));
    }
    import("db", sample_file("converted-positions"));
    const char *players = pokerhud("players", "--all", "--db=db").out;
    assert_contains(players, "Cy");
    assert_true(!strstr(players, "Dealer") && !strstr(players, "Small Blind"));
}

static void impossible_cards_are_refused_by_name(void **state) {
    const char *const cases[][2] = {
        {sample_file("impossible-cards"), "the card As is dealt twice"},
        {edited(winamax_hand, "2c 7d", "7d 7d"), "the card 7d is dealt twice"},
        {edited(pacific_hand, "Qs, 9d", "Ks, 9d"), "the card Ks is dealt twice"},
        {edited(ipoker_session(ipoker_game), "SQ D9", "SQ SQ"), "the card Qs is dealt twice"},
        {edited(wpn_hand, "Qs 9d", "Qs 9d 3h"), "the card 3h is one too many for Cy"},
        {edited(ggpoker_hand, "Hold'em", "ShortDeck"), "a short deck has no 2c"},
        {edited(ggpoker_hand, "Qs 9d", "Qs 1d"), "there is no card 1d"},
        {edited(partypoker_hand, "7d,", "7x,"), "there is no card 7x"},
        {edited(open_hand, "Ks", "Zs"), "there is no card Zs"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(only_record(cases[i][0])->reason, cases[i][1]);
    assert_string_equal(results_of(edited(wpn_hand, "Qs 9d", "X X")), USUAL_RESULTS);
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(a_forum_copy_gives_way_to_its_original_in_any_order),
                                       TEST(a_copy_of_another_hand_counts),
                                       TEST(position_names_are_no_players),
                                       TEST(impossible_cards_are_refused_by_name)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
