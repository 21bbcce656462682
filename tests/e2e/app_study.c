// The app's views for study, against what the commands say.
#include "tests/support/app.h"
#include "tests/support/hands.h"
#include "tests/support/page.h"
#include "tests/support/tournament.h"

// Each time, Cy calls 2 big blinds and gives up on the flop.
static void import_a_leak(void) {
    struct buffer hands = {0};
    for (int i = 0; i < 300; i++)
        buffer_add(&hands, span_of(replaced(plain_hand, "#7001", text("#%d", 8000 + i))));
    import_text(buffer_string(&hands));
    buffer_destroy(&hands);
}

static void a_leak_opens_its_hands_and_its_range(void **state) {
    import_a_leak();
    struct browser *page = browser_open(app_start().address);
    json_t *first = json_at(json_of("leaks"), "ranked.0");
    browser_go(page, "#/leaks");
    assert_string_equal(browser_text(page, ".finding .state"), "-600 BB");
    assert_string_equal(browser_text(page, ".finding p"), string_at(first, "why"));
    browser_click(page, ".finding .opens a");
    assert_contains(browser_text(page, "h1"), string_at(first, "hands.0.hand"));
    browser_back(page);
    browser_click(page, ".finding a[href^='#/hands']");
    assert_string_equal(browser_text(page, ".count"), "300 hands");
    browser_back(page);
    browser_click(page, ".finding a[href^='#/ranges']");
    assert_string_equal(page_tile(page, "Cards known"), "300");
    assert_string_equal(browser_text(page, ".grid a"), "J9s");
    browser_click(page, ".grid a");
    assert_string_equal(browser_text(page, ".count"), "300 hands");
}

static void a_report_has_the_costliest_hands(void **state) {
    import_a_leak();
    assert_int_equal(pokerhud("report", "--out=page.html").status, 0);
    struct browser *page = browser_open("page.html");
    browser_go(page, "#/leaks");
    browser_click(page, ".finding .opens a");
    assert_string_equal(browser_text(page, ".hero .cards"), "J♥9♥");
}

static void a_late_entry_is_in_the_report_of_its_sitting(void **state) {
    import_text(replaced(summary_text(1, 50, 9, 9), "2026/03/14", "2026/03/10"));
    import_text(DEAL("sc", .stack = 800, .hero_loses = true, .number = 7, .seats = 9));
    assert_int_equal(pokerhud("report", "--last-sitting", "--out=page.html").status, 0);
    struct browser *page = browser_open("page.html");
    browser_go(page, "#/tournaments");
    assert_contains(browser_text(page, ".opens"), "30.00");
}

static void the_field_and_the_profit_are_under_each_cell(void **state) {
    import_a_leak();
    struct browser *page = browser_open(app_start().address);
    browser_go(page, "#/statistics");
    browser_click(page, "[aria-label=Beside] [data-value=field]");
    assert_string_equal(browser_text(page, "[data-cell=pfr] .differs.less"), "50.0");
    assert_string_equal(browser_text(page, "[data-cell=three_bet] .under:not(.differs)"), "0.0");
    browser_click(page, "[aria-label=Beside] [data-value=profit]");
    assert_string_equal(browser_text(page, "[data-cell=vpip] .under .loss"), "-600");
    browser_hover(page, "[data-cell=vpip]");
    assert_contains(browser_text(page, "#tip"), "all-in adjusted: -600.0 BB");
}

static void an_opponents_range_says_that_it_is_biased(void **state) {
    import_a_leak();
    struct browser *page = browser_open(app_start().address);
    browser_go(page, "#/hands?player=Ada&cell=rfi");
    browser_click(page, "main a[href^='#/ranges']");
    assert_contains(browser_text(page, "main .notice"), "known 0 times of 300");
    browser_go(page, "#/ranges?cell=fold_to_cbet_flop");
    assert_string_equal(browser_text(page, ".list td.number"), "100.0%");
    browser_go(page, "#/player?player=Ada&part=leaks");
    assert_contains(browser_text(page, ".finding p"), "They did it 300 times");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_leak_opens_its_hands_and_its_range),
        TEST(a_report_has_the_costliest_hands),
        TEST(a_late_entry_is_in_the_report_of_its_sitting),
        TEST(the_field_and_the_profit_are_under_each_cell),
        TEST(an_opponents_range_says_that_it_is_biased),
    };
    int status;
    return page_tests_can_run(&status) ? cmocka_run_group_tests(tests, NULL, NULL) : status;
}
