// The study commands, as a player or a script calls them.
#include "core/study/tournaments/missing.h"
#include "tests/support/corpus.h"
#include "tests/support/hands.h"
#include "tests/support/near.h"
#include "tests/support/stage.h"
#include "tests/support/tournament.h"

#define json_of(...) parse_json(pokerhud(__VA_ARGS__, "--json").out)
#define assert_null_at(value, path) assert_true(json_is_null(json_at(value, path)))
#define number_at(value, path) json_number_value(json_at(value, path))

static void import(const char *path, const char *contents) {
    write_file(path, contents);
    assert_int_equal(pokerhud("import", path).status, 0);
}

static void equity_icm_and_ranges_answer_and_refuse(void **state) {
    assert_contains(pokerhud("equity", "AsAh", "kdkc", "--json").out,
                    "{\"equity\":[81.25549,18.74451]");
    assert_contains(pokerhud("equity", "Ah Kh", "QsQd", "--board=2h7hJc").out, "54.44%");
    json_t *icm = json_of("icm", "--stacks=5000,3000,2000", "--payouts=50,30,20");
    assert_near(number_at(icm, "equity.0"), 38.39286, 0);
    icm = json_of("icm", "--stacks=1,1,1,1", "--payouts=1,1,1", "--caller=1", "--shover=2");
    assert_near(number_at(icm, "call.needed"), 75, 0);
    assert_near(number_at(json_of("ranges", "--position=sb", "--antes=0"), "percent"), 58.3, 0.2);
    assert_contains(pokerhud("ranges", "--call").out, "\nAA   AKs  AQs");

    assert_int_equal(pokerhud("equity", "AsAh", "AsKd").status, 2);
    assert_int_equal(pokerhud("equity", "AsAh", "KK").status, 2);
    assert_int_equal(pokerhud("icm", "--stacks=1,nan", "--payouts=1").status, 2);
    assert_int_equal(pokerhud("icm", "--stacks=1,1,1,1,1,1,1,1,1,1,1", "--payouts=1").status, 2);
    assert_int_equal(pokerhud("icm", "--stacks=1,1", "--payouts=1", "--caller=1").status, 2);
    assert_int_equal(pokerhud("ranges", "--position=bb").status, 2);
    assert_int_equal(pokerhud("ranges", "--icm", "--behind=6").status, 2);
}

static void the_calculators_warn_only_beside_a_pokerstars_table(void **state) {
    stage_open(STAGE_OPENBOX, 800, 600);
    window_open("Winamax Night Owl(912345678)(#0012)", (struct rect){0, 0, 300, 200}, FELT);
    assert_string_equal(pokerhud("equity", "AsAh", "KdKc").err, "");
    window_open(TABLE_TITLE("Mizar"), (struct rect){400, 0, 300, 200}, FELT);
    await(strstr(pokerhud("equity", "AsAh", "KdKc").err, "a PokerStars table is open"));
    assert_contains(pokerhud("icm", "--stacks=1,2", "--payouts=1").err, "PokerStars table");
    struct outcome ranges = pokerhud("ranges");
    assert_contains(ranges.err, "PokerStars table");
    assert_int_equal(ranges.status, 0);
}

static const char *bust(int tournament, const char *last_lines) {
    return DEAL("sffffc", 0, "Ah Kd", 1000, .hero_loses = true, .number = tournament,
                .tournament = tournament, .last_lines = last_lines);
}

static void a_result_is_unknown_until_its_summary_comes_in_either_order(void **state) {
    import("first", summary_text(1, 50, 9, 9));
    import("hands",
           text("%s%s", bust(1, ""), bust(2, "Hero finished the tournament in 31st place\n")));
    json_t *all = json_of("tournaments");
    assert_string_equal(string_at(all, "list.0.won"), "30.00");
    assert_int_equal(int_at(all, "list.0.hands"), 1);
    assert_null_at(all, "list.1.won");
    assert_null_at(all, "list.1.cost");
    assert_int_equal(int_at(all, "list.1.place"), 31);
    assert_string_equal(string_at(all, "list.1.source"), "hands");
    assert_int_equal(int_at(all, "missing"), 1);
    assert_string_equal(string_at(all, "totals.0.cost"), "11.00");
    assert_contains(pokerhud("tournaments").out, "left out of the sums: 1 of 2");

    import("second", summary_text(2, 50, 9, 31));
    import("copy",
           text("%sYou made 1 re-entries for a total of $11.00.\n", summary_text(2, 50, 9, 31)));
    import("stale copy", text("%s\n", summary_text(2, 50, 9, 31)));
    all = json_of("tournaments");
    assert_int_equal(json_array_size(json_at(all, "list")), 2);
    assert_int_equal(int_at(all, "missing"), 0);
    assert_int_equal(int_at(all, "totals.0.entries"), 3);
    assert_near(number_at(all, "totals.0.roi"), -9.1, 0);
    assert_near(number_at(all, "levels.0.itm"), 50, 0);
    assert_true(json_is_true(json_at(all, "levels.0.warning")));
}

static const char *winamax_entry(const char *name, int place, const char *last_line) {
    return text("Winamax Poker - Tournament summary : %s\nPlayer : Cy\nBuy-In : 1.80€ + 0.20€\n"
                "Registered players : 90\nTournament started 2026/03/15 20:00:00 UTC\n"
                "You finished in %dth place\n%s\n",
                name, place, last_line);
}

static void a_summary_that_grows_while_watched_replaces_itself(void **state) {
    write_file("watched/summary.txt", winamax_entry("Owl(7)", 80, ""));
    start_hud("--headless", "--watch=watched");
    assert_int_equal(int_at(json_of("tournaments"), "list.0.entries"), 1);
    append_file("watched/summary.txt", winamax_entry("Owl(7)", 4, "You won 9€\n"));
    await(int_at(json_of("tournaments"), "list.0.place") == 4);
    json_t *all = json_of("tournaments");
    assert_int_equal(json_array_size(json_at(all, "list")), 1);
    assert_string_equal(string_at(all, "list.0.cost"), "4.00");
}

static void currencies_spins_and_tickets_stay_apart(void **state) {
    import("a", summary_text(1, 50, 9, 9));
    import("b", winamax_entry("=Owl\x1b(7)", 4, "You won Ticket 10€\n"));
    import("c", winamax_entry("Expresso(8)", 1, "You won 4€\n"));
    json_t *all = json_of("tournaments");
    assert_int_equal(json_array_size(json_at(all, "totals")), 3);
    assert_string_equal(string_at(all, "totals.0.won"), "0.00");
    assert_int_equal(int_at(all, "totals.0.tickets"), 1);
    assert_string_equal(string_at(all, "totals.1.format"), "spin");
    assert_string_equal(string_at(all, "totals.2.currency"), "USD");
    assert_null(strchr(pokerhud("tournaments").out, '\x1b'));
    assert_contains(pokerhud("tournaments", "--csv").out, "\"'=Owl");

    assert_string_equal(string_at(json_of("tournaments", "--format=spin"), "list.0.id"), "8");
    assert_int_equal(json_array_size(json_at(json_of("tournaments", "--currency=EUR"), "list")), 2);
    assert_int_equal(json_array_size(json_at(json_of("tournaments", "--to=2026-03-01"), "list")),
                     0);
}

static void a_late_entry_is_dated_by_its_first_hand(void **state) {
    import("summary", replaced(summary_text(1, 50, 9, 9), "2026/03/14", "2026/03/10"));
    assert_int_equal(int_at(json_of("tournaments", "--to=2026-03-11"), "list.0.place"), 9);
    import("hands", bust(1, ""));
    assert_int_equal(int_at(json_of("tournaments", "--from=2026-03-12"), "list.0.place"), 9);
    assert_contains(pokerhud("tournaments", "--to=2026-03-11").err, "no tournament matches");
}

static void a_result_can_be_typed_in_and_forgotten(void **state) {
    import("hands", bust(5, ""));
    assert_contains(pokerhud("result", "5", "--cost=$5.50").err, "give --won");
    assert_contains(pokerhud("result", "5", "--cost=5.50", "--won=9").err, "give --currency");
    assert_int_equal(pokerhud("result", "5", "--cost=$5.50", "--won=9€").status, 2);
    assert_int_equal(pokerhud("result", "5", "--cost=-1", "--won=0").status, 2);
    assert_contains(pokerhud("result", "6", "--cost=$1", "--won=0").err, "--room");
    assert_int_equal(int_at(json_of("tournaments"), "missing"), 1);

    assert_int_equal(pokerhud("result", "5", "--cost=$5.50", "--won=9").status, 0);
    assert_int_equal(pokerhud("result", "#5", "--place=7").status, 0);
    assert_contains(pokerhud("result", "5", "--entrants=6").err, "beyond a field of 6");
    assert_int_equal(pokerhud("rebuild").status, 0);
    json_t *all = json_of("tournaments");
    assert_string_equal(string_at(all, "totals.0.net"), "3.50");
    assert_string_equal(string_at(all, "list.0.source"), "typed");
    assert_int_equal(int_at(all, "list.0.place"), 7);
    assert_int_equal(pokerhud("result", "5", "--clear").status, 0);
    assert_null_at(json_of("tournaments"), "list.0.won");
}

static void a_typed_knockout_stays_out_of_the_in_the_money_rate(void **state) {
    import("hands", replaced(bust(5, ""), "$10+$1", "$5+$5+$1"));
    assert_int_equal(pokerhud("result", "5", "--cost=$11", "--won=5").status, 0);
    json_t *all = json_of("tournaments");
    assert_string_equal(string_at(all, "totals.0.net"), "-6.00");
    assert_null_at(all, "totals.0.itm");
}

static void a_short_prize_pool_gives_away_a_knockout(void **state) {
    import("plain", summary_text(1, 50, 9, 31));
    assert_null(strstr(pokerhud("tournaments").out, "bounties"));
    import("progressive", replaced(summary_text(2, 50, 9, 31), "$500.00", "$250.00"));
    assert_null_at(json_of("tournaments"), "list.1.bounties");
    assert_contains(pokerhud("tournaments").out, "bounties are missing from the sums: 1.");
}

static void bounties_that_a_summary_omits_come_from_the_hands(void **state) {
    import("summary", replaced(summary_text(1, 50, 9, 31), "$10.00/", "$5.00/$5.00/"));
    assert_null_at(json_of("tournaments"), "list.0.bounties");
    import("hands", DEAL("sffffc", 0, "Ah Kd", 1000, .number = 1,
                         .last_lines = "Hero wins the $5 bounty for eliminating Rival5\n"));
    json_t *all = json_of("tournaments");
    assert_string_equal(string_at(all, "list.0.won"), "5.00");
    assert_near(number_at(all, "totals.0.itm"), 0, 0);
}

static const char *phases_of(const char *id) {
    json_t *hands = json_at(json_of("tournaments", id), "hands");
    const char *phases = "";
    for (size_t i = 0; i < json_array_size(hands); i++)
        phases = text("%s %s", phases, string_at(hands, text("%zu.phase", i)));
    return phases;
}

// At 6-max tables: two hands at one, and then at another six, five and four are dealt in.
static const char *run_to_fourth(int tournament) {
    const char *hands = "";
    const char *const choices[] = {"ffffff", "ffffff", "ffffff", "fffff", "sffc"};
    for (int i = 0; i < (int)COUNT_OF(choices); i++)
        hands = text("%s%s", hands,
                     DEAL(choices[i], 0, "7c 2d", 1000, .hero_loses = true,
                          .number = 10 * tournament + i, .tournament = tournament, .seats = 6,
                          .level = i ? 6 : 5, .strangers = i < 2 ? 10 : 0));
    return hands;
}

static void late_phases_come_only_from_a_summary(void **state) {
    import("hands", text("%s%s%s", run_to_fourth(1), run_to_fourth(2), run_to_fourth(3)));
    assert_string_equal(phases_of("1"), " early middle middle middle middle");
    import("one", summary_text(1, 40, 4, 4));
    assert_string_equal(phases_of("1"), " early middle final_table bubble final_table");
    import("two", summary_text(2, 400, 60, 61));
    assert_string_equal(phases_of("2"), " early middle middle middle bubble");
    import("three", summary_text(3, 6, 4, 4));
    assert_string_equal(phases_of("3"), " early middle middle bubble money");
}

// The hero limps and loses 60 big blinds at one level, and then wins 15 at a level ten times as
// high.
static void chips_of_different_levels_are_never_added(void **state) {
    struct buffer hands = {0};
    for (int i = 1; i <= 60; i++)
        buffer_add(&hands,
                   span_of(DEAL("cffffc", 0, "Ah Ad", 1000, .hero_loses = true, .number = i)));
    import("low", buffer_string(&hands));
    buffer_destroy(&hands);
    assert_string_equal(string_at(json_of("winnings"), "totals.0.net"), "-6000");
    for (int i = 61; i <= 70; i++)
        import("high",
               replaced(replaced(DEAL("cffffc", 0, "Ah Ad", 1000, .number = i), "100", "1000"),
                        "50", "500"));

    json_t *total = json_at(json_of("winnings"), "totals.0"),
           *leak = json_at(json_of("leaks"), "list.0");
    assert_true(int_at(total, "hands") == 70 && int_at(total, "doubtful") == 0);
    assert_null_at(total, "net");
    assert_null_at(total, "showdown");
    assert_near(number_at(total, "net_bb"), -45, 0);
    assert_string_equal(string_at(leak, "state"), "found");
    assert_contains(string_at(leak, "why"), "losing 45.0 BB");
    assert_null_at(leak, "chips");
}

static void leaks_give_their_state_and_hands_and_cash_never_moves_the_score(void **state) {
    struct buffer hands = {0};
    for (int i = 1; i <= 120; i++)
        buffer_add(&hands, span_of(DEAL(i % 2 ? "cffffc" : "ffffff", 0, "Ah Ad", 1000,
                                        .hero_loses = true, .number = i, .tournament = i)));
    import("tournaments", buffer_string(&hands));
    buffer_destroy(&hands);

    json_t *list = json_at(json_of("leaks"), "list");
    assert_string_equal(string_at(list, "0.state"), "found");
    assert_string_equal(string_at(list, "0.chips"), "-6000");
    assert_string_equal(string_at(list, "0.hands.0.hand"), "119");
    assert_int_equal(int_at(list, "3.needs"), 30);
    json_t *graded = json_at(json_of("leaks", "--leak=push_or_fold"), "list.0");
    assert_string_equal(string_at(graded, "leaning"), "too_tight");
    assert_int_equal(json_array_size(json_at(graded, "hands")), 60);
    assert_string_equal(string_at(graded, "ungraded.0.id"), "limp");
    assert_contains(pokerhud("leaks").out, "mostly too tight");
    assert_int_equal(pokerhud("leaks", "--leak=calling").status, 2);

    const double expected = 30 + 30 + 20 + 0 + 7.5;
    assert_near(number_at(json_of("tournaments"), "score.total"), expected, 0);
    import("cash", next_hands(new_table("Mizar", 6, 1), 500));
    assert_near(number_at(json_of("tournaments"), "score.total"), expected, 0);
    assert_true(int_at(json_of("leaks", "--format=cash"), "list.0.sample") > 100);
}

static bool advises(int64_t now) {
    struct buffer advice = {0};
    require(advise_on_missing_summaries(open_store(".local/share/pokerhud/pokerhud.db"), now,
                                        &advice, &(struct error){0}));
    bool any = advice.size > 0;
    buffer_destroy(&advice);
    return any;
}

static void missing_summaries_are_noticed_once_a_tournament_has_ended(void **state) {
    const int64_t played = 1773446400, hour = 3600;
    import("hands", DEAL("ffffff", 0, .stack = 1000, .number = 1, .tournament = 39000123));
    assert_false(advises(played + 60));
    assert_true(advises(played + hour));
    assert_false(advises(played + hour * 24 * 15));
    import("summary", summary_text(39000123, 50, 9, 31));
    assert_false(advises(played + hour));
}

static void import_from_corpus(const char *within) {
    char *folder = corpus_folder(within);
    if (!folder)
        skip_or_fail();
    pokerhud("import", (char *)keep(folder));
}

static void every_real_summary_is_read_or_has_a_reason(void **state) {
    import_from_corpus("played/winamax-2026");
    json_t *plasma = json_at(json_of("tournaments", "1124466874"), "tournament");
    assert_int_equal(int_at(plasma, "entries"), 2);
    assert_string_equal(string_at(plasma, "cost"), "4.00");
    assert_int_equal(int_at(plasma, "place"), 676);

    import_from_corpus("played/winamax");
    import_from_corpus("played/ggpoker-spins");
    import_from_corpus("edge-cases/fpdb");
    json_t *all = json_of("tournaments"), *list = json_at(all, "list");
    int read = 0, unfinished = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *row = json_array_get(list, i), *source = json_object_get(row, "source");
        if (!json_is_string(source) || strcmp(json_string_value(source), "summary") != 0)
            continue;
        *(json_is_null(json_object_get(row, "won")) ? &unfinished : &read) += 1;
    }
    assert_true(read >= 299);
    assert_true(unfinished <= 25); // 21 are Winamax's, whose old summaries leave bounties out
    json_t *desperado = json_at(json_of("tournaments", "314939769"), "tournament");
    assert_true(json_is_null(json_object_get(desperado, "won")));
    assert_contains(string_at(desperado, "note"), "you won a bounty");
    assert_int_equal(json_array_size(json_at(all, "unread")), 1);
    assert_contains(string_at(all, "unread.0.reason"), "did not play");
}

static void kept_grades_follow_a_new_summary(void **state) {
    import("hands", DEAL("ff", .hero = 0, .cards = "As Ah", .stack = 800, .seats = 2));
    import("more", DEAL("fff", .hero = 0, .cards = "Ks Kh", .stack = 800, .number = 2,
                        .tournament = 2, .seats = 3));
    const char *first = pokerhud("leaks", "--leak=push_or_fold", "--json").out;
    assert_int_equal(int_at(parse_json(first), "list.0.too_tight"), 2);
    assert_string_equal(pokerhud("leaks", "--leak=push_or_fold", "--json").out, first);
    import("summary", summary_text(2, 3, 2, 1));
    json_t *grades = json_of("leaks", "--leak=push_or_fold");
    assert_int_equal(int_at(grades, "list.0.too_tight"), 1);
    assert_string_equal(string_at(grades, "list.0.ungraded.0.id"), "prizes");
}

static void the_search_ranks_a_leak_and_gives_its_hands(void **state) {
    struct buffer hands = {0};
    for (int i = 0; i < 300; i++)
        buffer_add(&hands, span_of(replaced(plain_hand, "#7001", text("#%d", 8000 + i))));
    import("hands", buffer_string(&hands));
    buffer_destroy(&hands);
    json_t *ranked = json_at(json_of("leaks"), "ranked");
    assert_int_equal(json_array_size(ranked), 2);
    assert_string_equal(string_at(ranked, "1.direction"), "too rarely");
    assert_null_at(ranked, "1.cost_bb");
    assert_string_equal(string_at(ranked, "0.direction"), "too often");
    assert_near(number_at(ranked, "0.cost_bb"), 600, 0);
    assert_near(number_at(ranked, "0.hands.0.profit"), -2, 0);
    assert_int_equal(int_at(json_of("hands", "--where", string_at(ranked, "0.where")), "matched"),
                     300);
    assert_contains(pokerhud("leaks").out, "That lost 600 BB");
    assert_contains(pokerhud("leaks", "--ranked", "--csv").out, "\"too often\",600.0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(kept_grades_follow_a_new_summary),
        TEST(the_search_ranks_a_leak_and_gives_its_hands),
        TEST(equity_icm_and_ranges_answer_and_refuse),
        TEST(the_calculators_warn_only_beside_a_pokerstars_table),
        TEST(a_result_is_unknown_until_its_summary_comes_in_either_order),
        TEST(a_summary_that_grows_while_watched_replaces_itself),
        TEST(currencies_spins_and_tickets_stay_apart),
        TEST(a_late_entry_is_dated_by_its_first_hand),
        TEST(a_result_can_be_typed_in_and_forgotten),
        TEST(a_typed_knockout_stays_out_of_the_in_the_money_rate),
        TEST(a_short_prize_pool_gives_away_a_knockout),
        TEST(bounties_that_a_summary_omits_come_from_the_hands),
        TEST(late_phases_come_only_from_a_summary),
        TEST(chips_of_different_levels_are_never_added),
        TEST(leaks_give_their_state_and_hands_and_cash_never_moves_the_score),
        TEST(missing_summaries_are_noticed_once_a_tournament_has_ended),
        TEST(every_real_summary_is_read_or_has_a_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
