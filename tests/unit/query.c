// The language of filters and statistics: what each word means, and what each mistake is told.
#include "core/equity/made_hand.h"
#include "tests/support/rooms.h"
#include "tests/support/script.h"

// The button opens, calls a 3-bet, and then calls a bet of half the pot and raises one of 100%.
#define LONG_HAND                                                                                  \
    "co calls, btn raises 25, sb folds, bb raises 95, co folds, btn calls | bb bets 102.5, "       \
    "btn calls | bb bets 410, btn raises 802.5, bb calls"

static bool holds(const struct facts *facts, const char *player, const char *expression) {
    struct filter filter = filter_where(expression);
    return filter_wants_hand(&filter, part_named(facts, player));
}

// Each expression holds, but for those that begin with "!", which do not.
static void check(const struct facts *facts, const char *player, const char *const *expressions) {
    for (; *expressions; expressions++) {
        bool negated = **expressions == '!';
        if (holds(facts, player, *expressions + negated) == negated)
            give_up(*expressions, __FILE__, __LINE__);
    }
}

#define CHECK(facts, player, ...) check(facts, player, (const char *const[]){__VA_ARGS__, NULL})

static const struct facts *long_hand(void) {
    return play_script_with(LONG_HAND, "Ah Qh", "Qs Jh 9h 2c 3h");
}

static void fields_of_the_hand(void **state) {
    CHECK(long_hand(), "btn", "position == btn", "position in (co, btn)", "position > co",
          "!position not in (co, btn)", "players == 4", "stack == 100", "pot == 3bp",
          "opener == btn", "opener == position", "limpers == 1 and open_callers == 0",
          "saw(flop) and saw(river) and saw(showdown)", "won", "!preflop_raiser", "flop.high == Q",
          "flop.high > 10", "flop.connected and flop.two_tone and flop.players == 2",
          "!flop.paired or flop.monotone or flop.rainbow or flop.checked or fast_fold or marked",
          "with(\"bb\")", "!with(\"BB\")", "big_blind == 10 and format == cash and table == 6max");
    CHECK(long_hand(), "co", "!saw(flop)", "flop.high >= Q", "!won", "took(limp_fold)",
          "had(rfi.co) and passed(rfi)", "!had(rfi.btn)", "!passed(cbet_flop)");
    CHECK(read_hand(plain_hand), "Cy", "net == -3", "net < -2.99 and -3.01 < net", "!saw(turn)",
          "currency == usd and room == pokerstars", "!tournament == \"1\" or tournament != \"1\"");
}

static void fields_of_a_decision(void **state) {
    CHECK(
        long_hand(), "btn",
        "street == preflop and raises == 0 and callers == 1 and caller == co and to == 2.5",
        "raises == 2 and versus == bb and previous == raise and decisions == 1 and opponents == 1",
        "street == flop and facing == 50 and ip and aggressor == acted and aggressor_bet",
        "street == flop and spr > 4.41 and spr < 4.42 and barrels == 1",
        "street == turn and action == raise and all_in and facing == 100 and can_raise",
        "made == top_pair and flush_draw and not straight_draw", "!made == flush", "!size > 0",
        "count(action == call) == 2", "count(true) == players",
        "action == call and earlier(action == raise) and later(action == raise)",
        "!street == flop and this_street(action == raise)");
    CHECK(long_hand(), "bb", "size == 50 and aggressor == me", "shoves == 1 and action == call");
}

static void decision_fields_must_hold_at_one_decision(void **state) {
    CHECK(long_hand(), "btn", "!street == flop and action == raise",
          "any(street == flop) and any(action == raise)", "not action == call",
          "!not any(action == call)");
    CHECK(play_script("co folds, btn folds, sb folds"), "bb", "position == bb", "!any(true)",
          "!position == bb and not action == fold", "count(true) == 0", "passed(vpip)");
}

static void a_comparison_with_the_unknown_is_false(void **state) {
    CHECK(long_hand(), "bb", "!cards in \"22+, A2+\"", "!cards not in \"AA\"",
          "not cards in \"AA\"", "!made >= nothing", "!made != flush", "!flush_draw == false");
    CHECK(play_script("co raises 30"), "co", "!flop.high <= A", "!flop.paired == false",
          "!facing != 50", "!flop.players >= 0", "versus == none", "!versus <= bb");
    CHECK(read_hand(replaced(plain_hand, "Total pot $0.65", "Total pot $0.95")), "Cy", "in_doubt",
          "!net <= 0 or net > 0", "action == call");
}

static void logic_and_spelling(void **state) {
    CHECK(long_hand(), "btn", "true or false and false", "!(true or false) and false",
          "!not true or false", "POSITION==Btn AND Saw( FLOP )", "btn == position",
          "with(“bb”) and with('sb')", "position\xC2\xA0== btn", "players in (3, 4.0)",
          "players > 3.5");
}

static int hands_in(const char *range) {
    struct filter filter = filter_where(text("cards in \"%s\"", range));
    int count = 0;
    for (int hand = 0; hand < RANKS * RANKS; hand++) {
        int high = hand / RANKS, low = hand % RANKS;
        const char *cards =
            text("%cs %c%c", "23456789TJQKA"[high], "23456789TJQKA"[low], high > low ? 's' : 'h');
        count +=
            filter_wants_hand(&filter, part_named(play_script_with("co folds", cards, ""), "btn"));
    }
    return count;
}

static void ranges_of_cards(void **state) {
    assert_int_equal(hands_in("TT+, AQs+, 76s, A5o-A2o"), 5 + 2 + 1 + 4);
    assert_int_equal(hands_in("22-66,A2s-A5s"), 9);
    assert_int_equal(hands_in("ak KJ+ t9s-65s"), 2 + 4 + 5);
    CHECK(long_hand(), "btn", "cards == AQs", "cards in \"QA\"", "!cards in \"AQo, AKs+\"");
}

static const char *made_of(enum game game, const char *hole_text, const char *board_text) {
    struct cards hole, board;
    require(cards_read(span_of(hole_text), &hole) && cards_read(span_of(board_text), &board));
    bool draws = board.count < 5;
    return text("%s%s%s",
                field_find(span_of("made"))->type->word((int)made_hand_of(game, &hole, &board)),
                draws && has_flush_draw(game, &hole, &board) ? " flush_draw" : "",
                draws && has_straight_draw(game, &hole, &board) ? " straight_draw" : "");
}

static void made_hands_leave_out_what_the_board_makes(void **state) {
    static const struct {
        enum game game;
        const char *hole, *board, *made;
    } cases[] = {
        {GAME_HOLDEM, "As Kd", "7c 7d 2h", "nothing"},
        {GAME_HOLDEM, "As 2d", "7c 7d 2h", "middle_pair"},
        {GAME_HOLDEM, "3s 3d", "Kc 7d 2h", "weak_pair"},
        {GAME_HOLDEM, "9s 9d", "Kc 7d 2h", "middle_pair"},
        {GAME_HOLDEM, "As Ad", "Kc 7d 2h", "overpair"},
        {GAME_HOLDEM, "Ks 7s", "Kc 7d 2h", "two_pair"},
        {GAME_HOLDEM, "As 7s", "7c 7d 2h", "trips"},
        {GAME_HOLDEM, "As Kd", "7c 7d 7h", "nothing"},
        {GAME_HOLDEM, "2s 2d", "7c 7d 7h", "full_house"},
        {GAME_HOLDEM, "As 2d", "3c 4d 5h", "straight"},
        {GAME_HOLDEM, "2s 2d", "5c 6d 7h 8s 9s", "nothing"},
        {GAME_HOLDEM, "Ts 2d", "5c 6d 7h 8s 9s", "straight"},
        {GAME_HOLDEM, "2h 3d", "Ah Kh 9h 7h 5h", "nothing"},
        {GAME_HOLDEM, "6h 3d", "Ah Kh 9h 7h 5h", "flush"},
        {GAME_HOLDEM, "6h 8h", "Ah Kd 9h 7h 5h", "straight_flush"},
        {GAME_HOLDEM, "As Kd", "7c 7d 7h 7s", "nothing"},
        {GAME_HOLDEM, "9h 8h", "7h 6h 2c", "nothing flush_draw straight_draw"},
        {GAME_HOLDEM, "2s 2d", "8h 9h Th Jh", "weak_pair"},
        {GAME_SHORT_DECK, "As 6d", "7c 8d 9h", "straight"},
        {GAME_OMAHA, "Ah Kd Qc 3s", "2h 7h 8h 9h", "nothing"},
        {GAME_OMAHA, "Ah Kh 7c 2s", "2h 7h Jd", "two_pair flush_draw"},
        {GAME_OMAHA, "Td Jd Qc Kc", "9h 2s 3h", "nothing"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(text("%s on %s: %s", cases[i].hole, cases[i].board,
                                 made_of(cases[i].game, cases[i].hole, cases[i].board)),
                            text("%s on %s: %s", cases[i].hole, cases[i].board, cases[i].made));
}

static const char *mistake_in(const char *expression) {
    struct where where;
    struct error error = {0};
    where_init(&where);
    where_add(&where, expression, &(size_t){0}, &error);
    where_destroy(&where);
    return text("%s", error.message);
}

static const char *repeated(const char *part, int count) {
    return count ? replaced(text("%0*d", count, 0), "0", part) : "";
}

static void a_mistake_gets_its_place_its_cause_and_the_nearest_word(void **state) {
    static const char *const cases[][2] = {
        {"positon == btn", "column 1: \"positon\" is not known; the nearest is \"position\""},
        {"position == buton", "column 13: \"buton\" is not a position; the nearest is \"btn\""},
        {"position = btn", "column 10: \"=\" means nothing here; write \"==\""},
        {"won && won", "column 5: \"&\" means nothing here; write \"and\""},
        {"net < 2,5", "column 8: expected \"and\" or \"or\", not \",\""},
        {"net > btn", "column 7: expected a number, not \"btn\""},
        {"(won or won", "column 12: it ends where \"and\", \"or\" or \")\" should come"},
        {"won and", "column 8: it ends where a field or a value should come"},
        {"stack", "column 6: it ends where a comparison"},
        {"action > call", "column 8: action has no order"},
        {"with(\"Ada)", "column 6: this quote is never closed"},
        {"with(\"é\") and tok(vpip)", "column 15: \"tok\" is not known; the nearest is \"took\""},
        {"took(three_bat)",
         "column 6: there is no statistic \"three_bat\"; the nearest is \"three_bet\""},
        {"had(vpip.buton)", "the nearest is \"btn\""},
        {"three_bet", "write took(three_bet)"},
        {"saw(flip)", "the nearest is \"flop\""},
        {"cards in \"AA, AXs\"", "column 15: \"AXs\" is not a range"},
        {"cards in \"A5s-K2s\"", "is not a range"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(mistake_in(cases[i][0]), cases[i][1]);
}

static void an_expression_may_be_4_kb_long_and_32_deep(void **state) {
    assert_string_equal(mistake_in(text("%swon%s", repeated("(", 32), repeated(")", 32))), "");
    assert_contains(mistake_in(text("%swon%s", repeated("(", 33), repeated(")", 33))), "32 deep");
    assert_contains(mistake_in(text("%swon", repeated("not ", 33))), "32 deep");
    assert_string_equal(mistake_in(text("%strue or 1 < net", repeated("won or ", 583))), "");
    assert_contains(mistake_in(text("%swon", repeated("won or ", 585))), "4096 bytes");
}

static const char *counted(const char *player, const char *cell) {
    struct pair pair = hand_pair(part_named(long_hand(), player), cell_named(cell));
    return text("%u/%u", pair.actions, pair.opportunities);
}

static void each_says_which_decisions_are_opportunities(void **state) {
    const char *rest = "when = true\ndid = action == raise\n";
    use_statistics(text("[a]\n%s[b]\n%seach = street\n[c]\n%seach = decision\n[d]\n%seach = hand\n"
                        "[Early]\nwhen = late ; a comment\n\n  and took(later_one)\ndid = won\n"
                        "[later_one]\nwhen = facing > 75\ndid = all_in\n"
                        "[words]\nlate = position in (co, btn)\n",
                        rest, rest, rest, rest));
    assert_string_equal(counted("btn", "a"), "1/1");
    assert_string_equal(counted("btn", "b"), "2/3");
    assert_string_equal(counted("btn", "c"), "2/4");
    assert_string_equal(counted("btn", "c.preflop.btn"), "1/2");
    assert_string_equal(counted("bb", "d"), "1/1");
    assert_string_equal(counted("btn", "early"), "1/1");
    assert_string_equal(counted("btn", "later_one.turn.3bp.heads_up.large"), "1/1");
}

static void a_mistake_in_a_definition_names_its_line_and_changes_nothing(void **state) {
    static const char *const cases[][2] = {
        {"[a]\nwhen = true\n# note\n  and strete == flop\ndid = won",
         "stats.ini:4: column 7: \"strete\" is not known; the nearest is \"street\""},
        {"[a]\nwhen = true\ndid = action == rase", "stats.ini:3: column 17:"},
        {"[a]\nwhen = had(b)\ndid = won\n[b]\nwhen = true\ndid = took(a)",
         "stats.ini:6: column 12: a is defined in a circle"},
        {"[words]\nx = y\ny = x", "circle"},
        {"\n[a]\nwhen = true", "stats.ini:2: [a] needs a line \"did"},
        {"[a]\nwhen = true\nwhen = false", "stats.ini:3: [a] has \"when\" twice"},
        {"[a]\nlable = A", "the nearest is \"label\""},
        {"[a]\neach = hands", "the nearest is \"hand\""},
        {"[VPIP]", "has a meaning already"},
        {"[my stat]", "cannot be an id"},
        {"when = true", "stats.ini:1: expected \"[id]\""},
    };
    use_statistics("[good]\nwhen = true\ndid = won\n");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct error error;
        assert_false(catalogue_use(span_of(cases[i][0]), "stats.ini", &error));
        assert_contains(error.message, cases[i][1]);
        assert_non_null(stat_find(span_of("good")));
    }
}

static void the_longest_hand_fits(void **state) {
    const char *script = "co folds, btn folds, sb has 9000, bb has 9000";
    for (int raise = 0; raise < MAX_ACTIONS - 5; raise++)
        script = text("%s, %s raises %d", script, raise % 2 ? "bb" : "sb", 20 + 10 * raise);
    CHECK(play_script(script), "bb", "count(action == raise) == 122",
          "action == fold and earlier(raises == 1)", "raises == 1 and later(action == fold)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(fields_of_the_hand),
        TEST(fields_of_a_decision),
        TEST(decision_fields_must_hold_at_one_decision),
        TEST(a_comparison_with_the_unknown_is_false),
        TEST(logic_and_spelling),
        TEST(ranges_of_cards),
        TEST(made_hands_leave_out_what_the_board_makes),
        TEST(a_mistake_gets_its_place_its_cause_and_the_nearest_word),
        TEST(an_expression_may_be_4_kb_long_and_32_deep),
        TEST(each_says_which_decisions_are_opportunities),
        TEST(a_mistake_in_a_definition_names_its_line_and_changes_nothing),
        TEST(the_longest_hand_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
