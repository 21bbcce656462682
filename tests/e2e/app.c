// The app in a browser, by mouse and keyboard, against what the commands say.
#include "tests/support/app.h"
#include "tests/support/hands.h"
#include "tests/support/page.h"
#include "tests/support/tournament.h"

static struct browser *open_app(const char *fragment) {
    return browser_open(text("%s%s", app_start().address, fragment));
}

static void type_into(struct browser *page, const char *label, const char *typed) {
    browser_click(page, text("[aria-label='%s']", label));
    browser_ask(page, "document.activeElement.select()");
    browser_type(page, typed);
}

#define await_text(page, selector, part) await(strstr(browser_text(page, selector), part))

static void results_are_the_commands_in_either_unit(void **state) {
    import_cash_hands();
    json_t *winnings = json_of("winnings"), *total = json_at(winnings, "totals.0");
    struct browser *page = open_app("");
    assert_string_equal(page_tile(page, "Net"), string_at(total, "net"));
    assert_string_equal(page_tile(page, "Luck"), string_at(total, "luck"));
    assert_string_equal(page_tile(page, "BB/100"), decimal_at(total, "bb_per_100", 2));
    assert_int_equal(browser_count(page, "tbody tr"),
                     json_array_size(json_at(winnings, "sittings")));
    browser_click(page, "[aria-label=Unit] [data-value=bb]");
    assert_string_equal(page_tile(page, "Net"), text("%s BB", decimal_at(total, "net_bb", 1)));
    assert_null(strchr(browser_text(page, "main"), '$'));

    browser_click(page, "canvas");
    await_text(page, "h1", "Around 20");
    browser_back(page);
    import_text(replaced(plain_hand, "Cy", "Hero"));
    await(strcmp(page_tile(page, "Hands"), "591") == 0);
}

static void the_filter_bar_means_its_text_and_is_kept(void **state) {
    import_cash_hands();
    struct browser *page = open_app("#/hands");
    browser_click(page, "[data-menu=Position] summary");
    browser_click(page, ".panel [data-value=btn]");
    browser_click(page, ".panel [data-value=co]");
    browser_click(page, "[data-menu=Action] summary");
    browser_click(page, "[aria-label='raise on the preflop']");
    browser_press(page, "Escape");
    const char *where = browser_ask(page, "find('#filters > form input').value");
    assert_contains(where, "position in (btn, co) and any(street == preflop");
    json_t *hands = json_of("hands", "--where", where, "--sort=net");
    assert_string_equal(browser_text(page, ".count"), text("%d hands", int_at(hands, "matched")));

    browser_click(page, "th:nth-child(8) a");
    browser_click(page, ".opens:nth-child(2) a");
    browser_press(page, "ArrowDown");
    browser_reload(page);
    assert_contains(browser_text(page, "h1"), string_at(hands, "list.2.hand"));
    browser_back(page);
    assert_int_equal(browser_count(page, "th[aria-sort=ascending]"), 1);

    browser_click(page, "[data-menu=Saved] summary");
    type_into(page, "Name of the filter", "Steals");
    browser_press(page, "Enter");
    browser_text(page, ".saved");
    type_into(page, "Filter as text", "positon == bb");
    browser_press(page, "Enter");
    await_text(page, ".failure", "position");
    browser_go(page, "#/statistics");
    browser_click(page, "[data-menu=Saved] summary");
    browser_click(page, ".saved button");
    page_check_tables(page, json_of("stats", "--where", where));
}

static void a_cell_tells_its_counts_and_leads_to_all_its_hands(void **state) {
    import_cash_hands();
    json_t *stats = json_of("stats"), *vpip = json_at(stats, "stats.vpip");
    struct browser *page = open_app("#/statistics");
    page_check_tables(page, stats);
    browser_hover(page, "[data-cell=vpip]");
    assert_contains(browser_text(page, "#tip"), text("%d of 560", int_at(vpip, "actions")));
    browser_click(page, "[aria-label='Kind of table'] a:last-child");
    stats = json_of("stats", "--all");
    page_check_tables(page, stats);
    assert_contains(browser_text(page, ".stats th small"), "totals: flop only");

    browser_ask(page, "find('[data-cell=vpip] a').focus()");
    browser_press(page, "ArrowDown");
    browser_press(page, "Enter");
    browser_click(page, "[data-value=took]");
    assert_string_equal(browser_text(page, ".count"),
                        text("%d hands", int_at(stats, "stats.pfr.actions")));
}

static void the_replayer_steps_and_keeps_what_is_written(void **state) {
    import_text(replaced(plain_hand, "Cy", hostile_text));
    struct browser *page = open_app("#/hand?id=7001&scope=pokerstars");
    assert_string_equal(browser_text(page, ".centre"), "Pot $0.15");
    assert_contains(browser_text(page, ".price"), "$0.10 to call: pot odds of 40.0%");
    for (int i = 0; i < 6; i++)
        browser_press(page, "ArrowRight");
    assert_string_equal(browser_text(page, ".centre"), "2♣7♦K♠Pot $1.05");
    browser_press(page, "End");
    assert_string_equal(browser_text(page, ".acting .stack"), "$10.32");
    const char *copied =
        browser_ask(page, "anonymousText([...answers.values()].find((each) => each.steps))");
    assert_contains(copied, "Hero (BB): $12.25 [Jh 9h]");
    assert_true(!strstr(copied, "Ada") && !strstr(copied, "script") && !strstr(copied, "7001"));

    type_into(page, "Your note on this hand", hostile_text);
    type_into(page, "New tag", "<i>bluff");
    await_text(page, "#toast", "saved");
    browser_press(page, "Enter");
    assert_contains(browser_text(page, "button.tag"), "<i>bluff");
    assert_string_equal(string_at(json_of("hands", "--marked"), "list.0.tags.0"), "<i>bluff");
    assert_string_equal(browser_text(page, ".note"), hostile_text);
    assert_int_equal(browser_count(page, "img, i"), 0);
}

static void no_seat_covers_another_or_is_out_of_sight(void **state) {
    import_text(next_hands(new_table("Mizar", 9, 1), 1));
    struct browser *page = open_app("#/hands");
    browser_click(page, ".opens a");
    const char *overlaps =
        "((seats) => seats.filter((a) => seats.some((b) => a !== b && a.left < b.right && b.left < "
        "a.right"
        " && a.top < b.bottom && b.top < a.bottom)).length)"
        "([...document.querySelectorAll('.seat')].map((seat) => seat.getBoundingClientRect()))";
    const int widths[] = {360, 700, 960, 1250};
    for (size_t i = 0; i < COUNT_OF(widths); i++) {
        browser_resize(page, widths[i], 700);
        assert_string_equal(browser_ask(page, overlaps), "0");
        assert_string_equal(browser_ask(page,
                                        "find('.hero').getBoundingClientRect().bottom < 700 && "
                                        "document.documentElement.scrollWidth <= innerWidth"),
                            "true");
    }
}

static void a_player_is_found_noted_and_labelled(void **state) {
    import_text(replaced(replaced(plain_hand, "Ada", hostile_text), "Bo", "télakivrw"));
    struct browser *page = open_app("#/players");
    type_into(page, "Search", "TELAK ");
    await(browser_count(page, ".opens") == 1);
    type_into(page, "Search", "onerror");
    await_text(page, ".opens", "onerror");
    browser_click(page, ".opens a");
    type_into(page, "Your note on them", "Calls too much");
    browser_click(page, "[aria-label='Label blue']");
    browser_text(page, "h1 .label");
    assert_string_equal(string_at(json_of("stats", hostile_text), "label"), "blue");
    await(strstr(pokerhud("note", hostile_text).out, "Calls too much"));
    browser_click(page, "[data-value=against]");
    assert_string_equal(browser_text(page, ".count"), "1 hand");
}

static void a_missing_result_is_typed_in(void **state) {
    for (int tournament = 1; tournament <= 2; tournament++)
        import_text(
            DEAL("ffsfff", 2, "7c 2d", 1000, .number = tournament, .tournament = tournament));
    import_text(summary_text(1, 900, 90, 600));
    struct browser *page = open_app("#/tournaments?missing=1");
    browser_click(page, ".opens a");
    type_into(page, "Cost", "5.500");
    browser_press(page, "Enter");
    await_text(page, "#toast", "ambiguous");
    type_into(page, "Cost", "$5.50");
    type_into(page, "Won", "20");
    browser_press(page, "Enter");
    await(strcmp(page_tile(page, "Won"), "20.00") == 0);
    browser_go(page, "#/tournaments");
    assert_string_equal(page_tile(page, "Profit"),
                        string_at(json_of("tournaments"), "totals.0.net"));
}

static void the_drill_follows_mistakes_and_a_double_click_is_one_step(void **state) {
    import_text(DEAL("ffsfff", 2, "7c 2d", 1000, .number = 1, .tournament = 1));
    import_text(summary_text(1, 900, 90, 600));
    struct browser *page = open_app("#/drill?decision=call&depth=15");
    assert_string_equal(
        browser_text(page, ".range-width"),
        text("%s%%", decimal_at(json_of("ranges", "--call", "--stack=15"), "percent", 1)));
    assert_string_equal(browser_ask(page,
                                    "[...answers.values()].find((each) => each.charts).charts"
                                    ".filter((range) => range.drill?.weight > 1)"
                                    ".map((range) => range.kind + range.position + range.stack)"),
                        "shoveco10");
    browser_double_click(page, ".drill .play");
    assert_contains(browser_text(page, ".drill [role=status]"), "of 1 so far");
    browser_double_click(page, ".drill .next");
    assert_int_equal(browser_count(page, ".drill .play"), 1);
}

static void a_first_run_imports_and_explains_refusals(void **state) {
    write_zip("old.zip",
              ARGUMENTS("good.txt", plain_hand, "bad.txt",
                        replaced(replaced(plain_hand, "7001", "7002"), "Jh 9h", "Jh Jh")));
    write_file("live/hands.txt", next_hands(new_table("Mizar", 6, 1), 5));
    struct browser *page = open_app("");
    assert_contains(browser_text(page, "h1"), "Welcome");
    browser_choose_file(page, "input[multiple]", "old.zip");
    await_text(page, ".import", "Done.1 imported · 1 refused");
    assert_contains(browser_text(page, ".import tbody"), "old.zip/bad.txt, line ");

    type_into(page, "Folder", "~/live");
    browser_press(page, "Enter");
    await_text(page, ".import", "Done.5 imported");
    assert_contains(read_file(".config/pokerhud/config.ini"), "/live");
    browser_click(page, ".import a");
    assert_string_equal(page_tile(page, "Hands"), "6");

    write_file("dropped/2026/hands.txt", next_hands(new_table("Alcor", 6, 2), 7));
    browser_drop(page, "dropped");
    await_text(page, ".import", "Done.7 imported");
}

static void a_statistic_shows_as_it_is_typed_and_comments_stay(void **state) {
    import_cash_hands();
    write_file(".config/pokerhud/stats.ini",
               "# Mine\r\n[lead]\r\nwhen = street == flop\r\n"
               "  and raises == 0\r\ndid = action == check ; why\r\n");
    struct browser *page = open_app("#/define?table=6max");
    type_into(page, "did", "action == bett");
    await_text(page, ".trial", "bett");
    type_into(page, "did", "action == bet");
    type_into(page, "when", "street == turn and raises == 0");
    browser_click(page, ".heading .primary");
    await_text(page, "#toast", "Saved");
    assert_string_equal(read_file(".config/pokerhud/stats.ini"),
                        "# Mine\r\n[lead]\r\nwhen = street == turn and raises == 0\r\n"
                        "did = action == bet ; why\r\n");
    const char *value = string_at(json_of("stats"), "stats.lead.text");
    await(strcmp(page_tile(page, "Your value"), value) == 0);
    assert_int_equal(browser_count(page, ".trial .opens"), 10);
}

static void cells_are_dragged_in_a_layout_and_its_comments_stay(void **state) {
    const char *path = ".config/pokerhud/layouts/mine.ini";
    write_file(path, "# Mine\n[panel]\nrow = name hands ; who\nrow = vpip pfr\nrow = wtsd\n");
    struct browser *page = open_app("#/layouts?name=mine");
    const char *picture = browser_ask(page, "find('img').src");
    assert_int_equal(browser_count(page, "img"), 1);
    assert_contains(picture, "data:image/png;base64,iVBOR");
    browser_drag(page, "[data-cell=wtsd]", "[data-cell=hands]");
    browser_click(page, "[aria-label='Remove pfr']");
    await(strcmp(browser_ask(page, "find('img').src"), picture) != 0);
    browser_click(page, ".heading .primary");
    await_text(page, "#toast", "Saved");
    assert_string_equal(read_file(path),
                        "# Mine\n[panel]\nrow = name wtsd hands ; who\nrow = vpip\n");

    type_into(page, "Cell to add", "vpipp");
    browser_click(page, "[aria-label='Add to row 2']");
    await_text(page, "main [role=alert]", "mine.ini:4");
}

static void a_shipped_popup_is_changed_in_a_copy(void **state) {
    struct browser *page = open_app("#/layouts?kind=popup");
    const char *picture = browser_ask(page, "find('img').src");
    browser_click(page, "[aria-label=Tab] [data-value=Blinds]");
    assert_string_not_equal(browser_ask(page, "find('img').src"), picture);
    browser_click(page, "[aria-label='Move row 2 up']");
    browser_click(page, ".heading .primary");
    await_text(page, "#toast", "Saved");
    assert_string_equal(read_file(".config/pokerhud/layouts/popups/cash.ini"),
                        replaced(read_file(SOURCE_DIR "/layouts/popups/cash.ini"),
                                 "row = fold_to_open\nrow = call_open\n",
                                 "row = call_open\nrow = fold_to_open\n"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(results_are_the_commands_in_either_unit),
        TEST(the_filter_bar_means_its_text_and_is_kept),
        TEST(a_cell_tells_its_counts_and_leads_to_all_its_hands),
        TEST(the_replayer_steps_and_keeps_what_is_written),
        TEST(no_seat_covers_another_or_is_out_of_sight),
        TEST(a_player_is_found_noted_and_labelled),
        TEST(a_missing_result_is_typed_in),
        TEST(the_drill_follows_mistakes_and_a_double_click_is_one_step),
        TEST(a_first_run_imports_and_explains_refusals),
        TEST(a_statistic_shows_as_it_is_typed_and_comments_stay),
        TEST(cells_are_dragged_in_a_layout_and_its_comments_stay),
        TEST(a_shipped_popup_is_changed_in_a_copy),
    };
    int status;
    return page_tests_can_run(&status) ? cmocka_run_group_tests(tests, NULL, NULL) : status;
}
