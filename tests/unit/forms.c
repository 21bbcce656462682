// Rarer ways in which clients write a hand.
#include "core/base/text.h"
#include "tests/support/rooms.h"

static const char *cards_of(const struct cards *cards) {
    struct buffer written = {0};
    cards_write(&written, cards->cards, cards->count);
    return keep((char *)buffer_string(&written));
}

static void pacific_in_dutch_or_only_watched(void **state) {
    const char *dutch = edited(pacific_hand, "$0.", "$ 0,", "$10", "$ 10", "Qs, 9d", "Vs, Br",
                               "2c, 7d, Ks", "2k, 7r, Hh");
    assert_string_equal(results_of(dutch), USUAL_RESULTS);
    assert_string_equal(cards_of(&whole_hand(dutch, "")->players[2].hole), "Qs Jd");
    assert_string_equal(cards_of(&whole_hand(dutch, "")->boards[0]), "2c 7d Kh");
    assert_string_equal(
        results_of(edited(pacific_hand, "** Dealing down cards **\nDealt to Cy [ Qs, 9d ]\n", "")),
        USUAL_RESULTS);
}

static void winamax_with_both_blinds_in_one_line_or_no_colon(void **state) {
    const char *both = edited(winamax_hand, "Dealt to",
                              "Zoé posts small blind 0.15€ out of position\n"
                              "Zoé posts big blind 0€ out of position\nDealt to",
                              "to 0.30€", "to 0.35€", "1.02€", "1.07€");
    assert_string_equal(results_of(both), USUAL_RESULTS);
    assert_string_equal(results_of(edited(winamax_hand, "Table: '", "Table '")), USUAL_RESULTS);
}

static void wpn_with_its_older_ante_or_a_disconnected_player(void **state) {
    assert_string_equal(results_of(edited(wpn_old_hand, "Player Bo has",
                                          "Player Bo posts ante (0.01)\nPlayer Bo has", "0.62",
                                          "0.63", "0.32", "0.33")),
                        "Zoé btn 0.33, Bo sb -0.06, Cy bb -0.30");
    const char *protected = edited(
        wpn_old_hand, "Player Cy folds\n",
        "Player Cy is disconnected and ALL IN.\nPlayer Cy allin\n", "------ Summary",
        "*** TURN ***: [2c 7d 10s] [3h]\n*** RIVER ***: [2c 7d 10s 3h] [4h]\n------ Summary");
    assert_string_equal(results_of(protected), USUAL_RESULTS);
    assert_true(whole_hand(protected, "")->players[2].showdown);
}

static void ipoker_with_a_player_sitting_out(void **state) {
    const char *tracker = ipoker_session(ipoker_game);
    assert_string_equal(results_of(edited(tracker, "\"Bo\" type=\"0\"", "\"Bo\" type=\"8\"")),
                        USUAL_RESULTS);
    static const char *const types[] = {"0", "8", "9"};
    for (size_t i = 0; i < COUNT_OF(types); i++)
        assert_string_equal(
            results_of(edited(
                tracker, "</players>", "<player seat=\"3\" name=\"Di\" chips=\"€5\"/></players>",
                "<round no=\"0\">",
                text("<round no=\"0\"><action no=\"0\" player=\"Di\" type=\"%s\"/>", types[i]))),
            USUAL_RESULTS);
}

static void open_hand_history_in_play_money(void **state) {
    static const char *const codes[] = {"XPM", "PPC"};
    for (size_t i = 0; i < COUNT_OF(codes); i++)
        assert_int_equal(
            read_hand(replaced(open_hand, "EUR", codes[i]))->header.scope.part[SCOPE_MONEY],
            MONEY_PLAY);
}

// Every space at once, and then each of the first lines' in turn.
static void a_no_break_space_in_a_header_is_a_space(void **state) {
    const struct {
        const char *hand, *end;
    } cases[] = {{plain_hand, "Seat 1:"},      {ggpoker_hand, "Seat 1:"},
                 {winamax_hand, "Seat 1:"},    {wpn_hand, "Seat 1:"},
                 {wpn_old_hand, "Seat 1 "},    {pacific_hand, "Seat 1 "},
                 {partypoker_hand, "Seat 1 "}, {spanish_hand, "Asiento 1:"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *hand = cases[i].hand, *end = strstr(hand, cases[i].end);
        assert_string_equal(results_of(replaced(hand, " ", NO_BREAK_SPACE)), results_of(hand));
        const struct hand_header *clean = &read_hand(hand)->header;
        for (const char *space = hand; (space = strchr(space + 1, ' ')) < end;) {
            const char *changed =
                text("%.*s" NO_BREAK_SPACE "%s", (int)(space - hand), hand, space + 1);
            const struct hand_header *header = &read_hand(changed)->header;
            assert_string_equal(results_of(changed), results_of(hand));
            assert_true(span_equals(header->id, clean->id) &&
                        span_equals(header->table, clean->table));
            assert_int_equal(header->played_at, clean->played_at);
            assert_int_equal(header->seats, clean->seats);
        }
    }
}

static void positions_follow_the_order_of_play(void **state) {
    const char *stale_button = edited(pacific_hand, "Seat 1 is the", "Seat 9 is the");
    assert_string_equal(results_of(stale_button), USUAL_RESULTS);
    assert_int_equal(whole_hand(stale_button, "")->players[0].order, 2);

    const char *posted_before_button =
        edited(pacific_hand, "Seat 1 is the", "Seat 4 is the", "Bo posts small", "Zoé posts small",
               "raises [$0.30]", "raises [$0.25]", "$0.62", "$0.57");
    assert_string_equal(results_of(posted_before_button), "Zoé co 0.27, Bo btn 0, Cy bb -0.30");
}

static void a_raise_that_is_stated_by_its_chips_has_its_total(void **state) {
    const struct hand *hand =
        whole_hand(edited(pacific_hand, "Cy calls [$0.20]", "Cy raises [$0.80]\nZoé calls [$0.60]",
                          "$0.62", "$1.80"),
                   "");
    assert_int_equal(hand->actions[4].kind, ACTION_RAISE);
    assert_int_equal(hand->actions[4].amount, 90);
    assert_int_equal(hand->actions[4].paid, 80);
}

static void ipoker_under_any_root(void **state) {
    const char *root = sample_file("ipoker-root");
    const char *const forms[] = {
        root, edited(root, "<root>", "<?xml version=\"1.0\"?>\n<root>\n "),
        edited(root, "<root>", "<history id=\"1\">", "</root>", "</history>")};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        assert_string_equal(results_of(forms[i]), "Orrin btn -100, Wren sb 1200, Tamsin bb -1100");
        assert_string_equal(batch_of(forms[i])->summaries->tournament, "1200000601");
    }
}

static void a_bomb_pot_in_any_room_begins_on_the_flop(void **state) {
    const char *wpn = sample_file("wpn-bomb-pot");
    assert_string_equal(results_of(wpn), "Orrin btn -0.50, Wren sb 0.93, Tamsin bb -0.50");
    assert_int_equal(read_hand(wpn)->rake, 7);
    const char *winamax =
        edited(winamax_hand, "Bo posts small blind 0.05€\nCy posts big blind 0.10€",
               "Zoé posts ante 0.30€\nBo posts ante 0.30€\nCy posts ante 0.30€",
               "Zoé raises 0.20€ to 0.30€\nBo folds\nCy calls 0.20€\n", "", "Cy checks",
               "Bo checks\nCy checks", "Cy folds", "Bo folds\nCy folds", "1.02", "1.27");
    assert_string_equal(results_of(winamax), "Zoé btn 0.57, Bo sb -0.30, Cy bb -0.30");
    assert_true(part_of(read_hand(winamax), 0)->bomb_pot);
    assert_false(part_of(read_hand(winamax_hand), 0)->bomb_pot);
    // Blinds with no play after them are a hand that has lost its lines.
    assert_contains(
        only_record(
            edited(wpn, "*** HOLE",
                   "Wren posts the small blind $0.05\nTamsin posts the big blind $0.10\n*** HOLE"))
            ->reason,
        "missing before the flop");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_raise_that_is_stated_by_its_chips_has_its_total),
        TEST(ipoker_under_any_root),
        TEST(a_bomb_pot_in_any_room_begins_on_the_flop),
        TEST(pacific_in_dutch_or_only_watched),
        TEST(winamax_with_both_blinds_in_one_line_or_no_colon),
        TEST(wpn_with_its_older_ante_or_a_disconnected_player),
        TEST(ipoker_with_a_player_sitting_out),
        TEST(open_hand_history_in_play_money),
        TEST(a_no_break_space_in_a_header_is_a_space),
        TEST(positions_follow_the_order_of_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
