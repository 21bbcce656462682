// A report in a browser: the app's views from one file, against what the commands say.
#include "tests/support/hands.h"
#include "tests/support/page.h"
#include "tests/support/tournament.h"

static struct browser *open_report(const char *option) {
    assert_int_equal(pokerhud("report", "--out=page.html", option).status, 0);
    return browser_open("page.html");
}

static void its_figures_are_the_commands_and_lead_to_hands(void **state) {
    import_cash_hands();
    struct browser *page = open_report("--position=btn,bb");
    json_t *total = json_at(json_of("winnings", "--position=btn,bb"), "totals.0");
    assert_contains(browser_text(page, "#filters"), "--position btn,bb");
    assert_string_equal(page_tile(page, "BB/100"), decimal_at(total, "bb_per_100", 2));
    browser_click(page, "[aria-label=Breakdown] [data-value=position]");
    assert_int_equal(browser_count(page, "tbody tr"), 2);

    browser_go(page, "#/statistics");
    page_check_tables(page, json_of("stats", "--position=btn,bb"));
    browser_click(page, "[data-cell='pfr.ip'] a");
    browser_click(page, ".opens a");
    browser_press(page, "ArrowDown");
    json_t *hands = json_of("hands", "--position=btn,bb", "--table=6max", "--stat=pfr.ip");
    assert_contains(browser_text(page, "h1"), string_at(hands, "list.1.hand"));
}

static void players_are_found_sorted_and_opened(void **state) {
    import_cash_hands();
    struct browser *page = open_report("--table=6max");
    browser_go(page, "#/players");
    browser_click(page, "th:nth-child(5) a");
    json_t *loosest = json_at(json_of("players", "--table=6max", "--sort=vpip"), "list.0");
    assert_string_equal(browser_text(page, "tbody td:nth-child(5)"),
                        decimal_at(loosest, "vpip", 1));

    const char *name = string_at(loosest, "name");
    browser_click(page, "input");
    browser_type(page, text("%s ", name));
    await(browser_count(page, "tbody tr") == 1);
    browser_click(page, "tbody a");
    json_t *stats = json_of("stats", name, "--table=6max");
    page_check_tables(page, stats);
    browser_click(page, "[aria-label=Part] [data-value=shown]");
    assert_string_equal(browser_text(page, "[aria-label='Before the flop'] small"),
                        text("%d", int_at(stats, "stats.wtsd.actions")));
}

static void names_and_notes_stay_text(void **state) {
    import_text(replaced(replaced(plain_hand, "Cy", hostile_text), "Mizar", "</script><i>"));
    assert_int_equal(pokerhud("note", "Ada", hostile_text).status, 0);
    struct browser *page = open_report("--hand=7001");
    assert_string_equal(browser_text(page, ".hero bdi"), hostile_text);
    assert_contains(browser_text(page, ".about"), "</script><i>");
    browser_go(page, "#/player?player=Ada&scope=pokerstars");
    assert_string_equal(browser_text(page, ".note"), hostile_text);
    assert_int_equal(browser_count(page, "img, i"), 0);
}

static void each_empty_section_says_what_to_import(void **state) {
    struct browser *page = open_report(NULL);
    for (const char *const *view =
             ARGUMENTS("statistics", "results", "players", "hands", "leaks", "tournaments");
         *view; view++) {
        browser_go(page, text("#/%s", *view));
        assert_contains(browser_text(page, ".empty"), "Import ");
    }
}

static void the_last_sitting_and_marked_hands_are_embedded_whole(void **state) {
    import_text(replaced(plain_hand, "2026/", "2025/"));
    import_text(next_hands(new_table("Mizar", 6, 1), 350));
    assert_int_equal(pokerhud("mark", "7001").status, 0);
    assert_int_equal(pokerhud("report", "--out=page.html", "--last-sitting", "--marked").status, 0);
    struct browser *page = browser_open("page.html");
    assert_string_equal(browser_text(page, "h1"), "Hand 7001");
    browser_go(page, "#/results");
    assert_string_equal(page_tile(page, "Hands"), "350");
    browser_go(page, "#/hands?offset=349");
    browser_click(page, ".opens a");
    assert_int_equal(browser_count(page, ".seat"), 6);
    browser_go(page, "#/hands?during=2020");
    assert_contains(browser_text(page, ".failure"), "pokerhud app");

    assert_contains(pokerhud("report", "--out=in").err, "is not a report");
    assert_contains(pokerhud("report", "--out=page.html", "--hand=5").err, "no hand has the id 5");
    assert_contains(pokerhud("report", "--out=no/folder").err, "could not be written");
}

static void tournaments_and_their_mistakes_are_there(void **state) {
    import_text(DEAL("ffsfff", 2, "7c 2d", 1000, .number = 1, .tournament = 1));
    import_text(summary_text(1, 900, 90, 600));
    struct browser *page = open_report(NULL);
    browser_go(page, "#/tournaments");
    browser_click(page, ".opens a");
    assert_string_equal(page_tile(page, "Place"), "600 of 900");
    browser_go(page, "#/leaks");
    browser_click(page, "[data-leak=push_or_fold] a.button");
    browser_click(page, ".opens a");
    assert_string_equal(browser_text(page, ".hero .cards"), "7♣2♦");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(its_figures_are_the_commands_and_lead_to_hands),
        TEST(players_are_found_sorted_and_opened),
        TEST(names_and_notes_stay_text),
        TEST(each_empty_section_says_what_to_import),
        TEST(the_last_sitting_and_marked_hands_are_embedded_whole),
        TEST(tournaments_and_their_mistakes_are_there),
    };
    int status;
    return page_tests_can_run(&status) ? cmocka_run_group_tests(tests, NULL, NULL) : status;
}
