// The review page in a browser, against what the commands say.
#include "core/store/marks.h"
#include "core/store/notes.h"
#include "tail/files.h"
#include "tests/support/browser.h"
#include "tests/support/hands.h"
#include "tests/support/rooms.h"
#include "tests/support/tournament.h"

#define DATABASE ".local/share/pokerhud/pokerhud.db"
#define json_of(...) parse_json(pokerhud(__VA_ARGS__, "--json").out)

// NOLINTNEXTLINE(misc-misleading-bidirectional): the mark is what is being tested
static const char hostile[] = "</script><img src=x onerror=console.log(1)>\"'\xE2\x80\xAE{{data}}";

static void import(const char *contents) {
    setenv("TZ", "UTC", true);
    write_file("in", contents);
    assert_int_equal(pokerhud("import", "in").status, 0);
}

static struct browser *open_page(const char *option) {
    assert_int_equal(pokerhud("report", "--out=page.html", option).status, 0);
    return browser_open("page.html");
}

static void go_to(struct browser *page, const char *section) {
    browser_click(page, text("nav a[href='#%s']", section));
    browser_text(page, text("[data-section=%s]", section));
}

// Without the page's plus sign and thousands separators.
static const char *bare(const char *shown) {
    char *out = keep(allocate(strlen(shown) + 1, 1));
    for (size_t size = 0; *shown; shown++)
        if (!strchr("+,", *shown))
            out[size++] = *shown;
    return out;
}

static const char *tile(struct browser *page, const char *label) {
    return bare(browser_text(page, text("[data-figure='%s'] dd", label)));
}

static const char *decimal_at(json_t *value, const char *path, int decimals) {
    value = json_at(value, path);
    return json_is_null(value) ? "–" : text("%.*f", decimals, json_number_value(value));
}

static void import_cash_hands(void) {
    for (uint64_t seed = 1; seed <= 7; seed++)
        import(next_hands(new_table("Mizar", 6, seed), 80));
    import(next_hands(new_table("Alcor", 2, 8), 30));
}

static void check_tables(struct browser *page, json_t *stats) {
    assert_string_equal(bare(browser_text(page, ".hand-count")),
                        text("%d", int_at(stats, "hands")));
    json_t *shown = parse_json(browser_ask(
        page,
        "JSON.stringify([...document.querySelectorAll('td[data-cell]')].filter((td) => "
        "td.checkVisibility())"
        ".map((td) => [td.dataset.cell, td.textContent, Boolean(td.querySelector('.dim'))]))"));
    json_t *cells = json_at(stats, "tables");
    assert_int_equal(json_array_size(shown), json_array_size(cells));
    for (size_t i = 0; i < json_array_size(cells); i++) {
        json_t *cell = json_array_get(cells, i), *seen = json_array_get(shown, i);
        const char *name = string_at(cell, "cell"), *value = string_at(seen, "1");
        assert_string_equal(string_at(seen, "0"), name);
        assert_true(json_equal(json_at(seen, "2"), json_at(cell, "dimmed")));
        if (json_is_null(json_at(cell, "value")))
            assert_string_equal(value, int_at(cell, "actions") ? "∞" : "–");
        else
            assert_string_equal(text("%s %g", name, strtod(value, NULL)),
                                text("%s %g", name, json_number_value(json_at(cell, "value"))));
    }
}

static void winnings_are_the_commands(void **state) {
    import_cash_hands();
    json_t *winnings = json_of("winnings"), *total = json_at(winnings, "totals.0");
    struct browser *page = open_page(NULL);
    assert_string_equal(tile(page, "Hands"), "590");
    assert_string_equal(tile(page, "Net"), string_at(total, "net"));
    assert_string_equal(tile(page, "Showdown"), string_at(total, "showdown"));
    assert_string_equal(tile(page, "Rake"), string_at(total, "rake"));
    assert_string_equal(tile(page, "BB/100"), decimal_at(total, "bb_per_100", 2));
    assert_string_equal(tile(page, "All-in EV, BB/100"), decimal_at(total, "ev_bb_per_100", 2));
    assert_int_equal(browser_count(page, ".chart polyline"), 4);
    assert_int_equal(browser_count(page, ".card:last-child tbody tr"),
                     json_array_size(json_at(winnings, "sittings")));

    browser_click(page, ".chart svg");
    for (int i = 0; i < 60; i++)
        browser_press(page, "ArrowRight");
    assert_contains(bare(browser_text(page, "#tip")),
                    text("All-in EV: %g USD", strtod(string_at(total, "ev"), NULL)));
    browser_click(page, "[aria-label=Unit] [value=true]");
    assert_contains(browser_text(page, "figcaption"), "BB, by hands");

    const char *light = browser_ask(page, "getComputedStyle(document.body).backgroundColor");
    browser_click(page, "#theme");
    assert_string_not_equal(browser_ask(page, "getComputedStyle(document.body).backgroundColor"),
                            light);
}

static void statistics_are_the_commands_and_open_their_hands(void **state) {
    import_cash_hands();
    json_t *stats = json_of("stats"), *vpip = json_at(stats, "stats.vpip");
    struct browser *page = open_page(NULL);
    go_to(page, "statistics");
    check_tables(page, stats);
    assert_string_equal(bare(browser_text(page, ".impact")), decimal_at(vpip, "impact", 2));
    browser_hover(page, "[data-cell=vpip]");
    assert_contains(browser_text(page, "#tip"), text("%d / 560", int_at(vpip, "actions")));
    assert_contains(browser_text(page, "#tip"), text("≈%s", decimal_at(vpip, "estimate", 1)));
    browser_click(page, "[aria-label='Players dealt in'] [value=hu]");
    check_tables(page, json_of("stats", "--table=hu"));
    assert_contains(browser_text(page, ".warning"), "have not converged");
    browser_click(page, "[aria-label='Players dealt in'] [value=all]");
    check_tables(page, json_of("stats", "--all"));

    browser_click(page, "[data-cell='vpip.ip']");
    browser_press(page, "Escape");
    browser_press(page, "ArrowDown");
    browser_press(page, "Enter");
    const char *listing = browser_text(page, "dialog code");
    assert_contains(listing, "--stat pfr.ip");
    const char *script =
        text("'%s' hands --taken --json%s", POKERHUD, listing + strlen("pokerhud hands"));
    json_t *hands = parse_json(process_end(process_start(ARGUMENTS("sh", "-c", script)), 0).out);
    assert_int_equal(int_at(hands, "matched"),
                     int_at(json_of("stats", "--all"), "stats.pfr.splits.ip.actions"));
    browser_click(page, "dialog a");
    assert_contains(browser_text(page, "[data-section=replayer] > .aside"),
                    string_at(hands, "list.0.hand"));
}

static void players_are_found_sorted_and_opened(void **state) {
    import_cash_hands();
    struct browser *page = open_page("--table=6max");
    go_to(page, "players");
    browser_click(page, "th:nth-child(5) button");
    json_t *loosest = json_at(json_of("players", "--table=6max", "--sort=vpip"), "list.0");
    assert_string_equal(browser_text(page, "tbody td:nth-child(5)"),
                        decimal_at(loosest, "vpip", 1));

    const char *name = string_at(loosest, "name");
    browser_click(page, "input");
    browser_type(page, name);
    assert_int_equal(browser_count(page, "tbody tr"), 1);
    browser_click(page, "tbody a");
    json_t *stats = json_of("stats", name, "--table=6max");
    check_tables(page, stats);
    assert_int_equal(browser_count(page, ".impact, .opens"), 0);
    assert_int_equal(browser_count(page, ".grid td"), 169);
    assert_contains(browser_text(page, ".beside"), "biased sample");
    assert_string_equal(browser_text(page, "[value=any]"),
                        text("Any %d", int_at(stats, "stats.wtsd.actions")));
}

static void the_replayer_steps_by_keyboard(void **state) {
    import(plain_hand);
    struct browser *page = open_page("--hand=7001");
    assert_string_equal(browser_text(page, ".centre"), "Pot 0.15");
    assert_string_equal(browser_text(page, ".seat:has(.suit-h) .cards"), "J♥9♥");
    for (int i = 0; i < 6; i++)
        browser_press(page, "ArrowRight");
    assert_string_equal(browser_text(page, ".centre"), "2♣7♦K♠Pot 1.05");
    assert_string_equal(browser_text(page, ".acting .stack"), "9.30");
    browser_press(page, "ArrowLeft");
    assert_string_equal(browser_text(page, ".acting .said"), "checks");
    browser_press(page, "End");
    assert_string_equal(browser_text(page, ".acting .stack"), "10.32");
    assert_string_equal(browser_text(page, ".pot"), "Pot 0");

    browser_click(page, "[value=srp]");
    assert_string_equal(browser_text(page, "[data-cell='cbet_flop.srp']"), "100.0");
    browser_click(page, "[value='3bp']");
    assert_string_equal(browser_text(page, "[data-cell='cbet_flop.3bp']"), "–");
}

static void money_that_the_room_adds_is_in_the_pot_from_the_start(void **state) {
    const char *drop =
        replaced(ggpoker_hand, "Bo: posts", "Cash Drop to Pot : total $0.5\nBo: posts");
    import(replaced(replaced(drop, "$0.62", "$1.12"), "$0.65", "$1.15"));
    struct browser *page = open_page("--hand=RC7001");
    assert_string_equal(browser_text(page, ".pot"), "Pot 0.65");
    browser_press(page, "End");
    assert_string_equal(browser_text(page, ".pot"), "Pot 0");
}

static void tournaments_are_the_commands(void **state) {
    for (int tournament = 1; tournament <= 3; tournament++) {
        import(DEAL("ffsfff", 2, "7c 2d", 1000, .number = tournament, .tournament = tournament));
        import(summary_text(tournament, 900, 90, 600));
    }
    import(summary_text(4, 9, 3, 1));
    json_t *tournaments = json_of("tournaments");
    struct browser *page = open_page(NULL);
    go_to(page, "tournaments");
    assert_string_equal(tile(page, "Profit"), string_at(tournaments, "totals.0.net"));
    assert_string_equal(tile(page, "Return on buy-in"),
                        text("%s%%", decimal_at(tournaments, "totals.0.roi", 1)));
    assert_contains(browser_text(page, ".card:has(.score) h3"),
                    decimal_at(tournaments, "score.total", 1));
    assert_int_equal(browser_count(page, ".score tr"), 5);

    browser_click(page, "[aria-label=Decision] [value=call]");
    browser_click(page, "[aria-label=Stack] [value='15']");
    assert_string_equal(
        browser_text(page, ".range-width"),
        text("%s%%", decimal_at(json_of("ranges", "--call", "--stack=15"), "percent", 1)));
    browser_click(page, ".drill .fold");
    bool always_played = strcmp(browser_ask(page, "find('.asked').dataset.share"), "1.00") == 0;
    assert_contains(browser_text(page, "[role=status]"), always_played ? "Wrong. " : "Right. ");
    browser_press(page, "Enter");
    browser_text(page, ".drill .play");
    assert_string_equal(browser_ask(page,
                                    "drillSpots().filter((spot) => spot.weight > 1)"
                                    ".map(({range}) => range.kind + range.position + range.stack)"),
                        "shoveco10");

    go_to(page, "leaks");
    browser_click(page, "[data-section=leaks] [data-leak=push_or_fold] summary");
    assert_int_equal(browser_count(page, "[data-leak=push_or_fold] tbody tr"), 3);
    browser_click(page, "[data-leak=push_or_fold] a");
    assert_contains(browser_text(page, ".felt"), "7♣2♦");
}

static void names_and_notes_stay_text(void **state) {
    import(replaced(replaced(plain_hand, "Cy", hostile), "Mizar", "</script><b>"));
    require(store_set_note(open_store(DATABASE),
                           &(struct note){ROOM_POKERSTARS, span_of("Ada"), span_of(hostile)},
                           &(struct error){0}));
    struct browser *page = open_page(NULL);
    assert_string_equal(browser_text(page, "tbody bdi"), hostile);
    go_to(page, "statistics");
    browser_click(page, "[data-cell=vpip]");
    const char *script =
        text("'%s'%s", POKERHUD, browser_text(page, "dialog code") + strlen("pokerhud"));
    assert_contains(process_end(process_start(ARGUMENTS("sh", "-c", script)), 0).out, "7001");
    browser_press(page, "Escape");
    go_to(page, "replayer");
    assert_contains(browser_text(page, "[data-section=replayer] > .aside"), "</script><b>");
    browser_click(page, "tbody a");
    assert_string_equal(browser_text(page, ".note"), hostile);
    assert_string_equal(browser_ask(page, "document.querySelectorAll('img, b').length"), "0");
}

// Inside double quotes, sh, cmd or PowerShell would act on each of these.
static void a_command_to_paste_has_nothing_that_a_shell_acts_on(void **state) {
    const char *name = "a';echo HI;'$x`\\\"%P%!^&|*=”";
    import(replaced(plain_hand, "Cy", name));
    assert_int_equal(pokerhud("report", "--out=page.html", "--last-sitting", "--from=2020",
                              "--stakes=$0.10", "--format=cash,spin")
                         .status,
                     0);
    struct browser *page = browser_open("page.html");
    go_to(page, "statistics");
    browser_click(page, "[data-cell=vpip]");
    const char *command = browser_text(page, "dialog code");
    assert_null(strpbrk(command, "$`\\%!^&|*\xE2"));
    assert_int_equal(occurrences(command, "--format"), 1);
    assert_contains(command, " -- \"a';echo HI;'=24x=60=5c=22=25P=25=21=5e=26=7c=2a=3d=e2=80=9d\"");
    const char *script = text("'%s'%s", POKERHUD, command + strlen("pokerhud"));
    assert_contains(process_end(process_start(ARGUMENTS("sh", "-c", script)), 0).out, "7001");
}

static void each_empty_section_says_what_to_import(void **state) {
    struct browser *page = open_page(NULL);
    for (const char *const *section =
             ARGUMENTS("winnings", "statistics", "players", "replayer", "leaks", "tournaments");
         *section; section++) {
        go_to(page, *section);
        assert_contains(browser_text(page, ".empty"), "Import ");
    }
}

static void the_last_sitting_and_marked_hands_are_embedded_whole(void **state) {
    import(replaced(plain_hand, "2026/", "2025/"));
    import(next_hands(new_table("Mizar", 6, 1), 350));
    require(store_set_mark(open_store(DATABASE), ROOM_POKERSTARS, span_of("7001"), true,
                           &(struct error){0}));
    struct browser *page = open_page("--last-sitting");
    assert_string_equal(tile(page, "Hands"), "350");
    assert_string_equal(browser_ask(page, "data.latest.length"), "350");
}

static void marked_hands_open_the_page(void **state) {
    import(plain_hand);
    import(next_hands(new_table("Mizar", 6, 1), 350));
    require(store_set_mark(open_store(DATABASE), ROOM_POKERSTARS, span_of("7001"), true,
                           &(struct error){0}));
    struct browser *page = open_page("--marked");
    assert_contains(browser_text(page, "[data-section=replayer] > .aside"), "Hand 7001");
    assert_contains(browser_text(page, "footer"), "Of your 351 hands");

    assert_contains(pokerhud("report", "--out=in").err, "is not a review page");
    assert_contains(pokerhud("report", "--out=page.html", "--hand=5").err, "no hand has the id 5");
    assert_contains(pokerhud("report", "--out=no/folder").err, "could not be written");
}

int main(void) {
    require(enter_scratch(NULL) == 0);
    bool installed = chromium_is_installed();
    leave_scratch(NULL);
    if (!installed) {
        puts("Skipped: chromium is not installed.");
        return getenv("CI") ? EXIT_FAILURE : EXIT_SKIPPED;
    }
    const struct CMUnitTest tests[] = {
        TEST(winnings_are_the_commands),
        TEST(statistics_are_the_commands_and_open_their_hands),
        TEST(players_are_found_sorted_and_opened),
        TEST(the_replayer_steps_by_keyboard),
        TEST(money_that_the_room_adds_is_in_the_pot_from_the_start),
        TEST(tournaments_are_the_commands),
        TEST(names_and_notes_stay_text),
        TEST(a_command_to_paste_has_nothing_that_a_shell_acts_on),
        TEST(each_empty_section_says_what_to_import),
        TEST(the_last_sitting_and_marked_hands_are_embedded_whole),
        TEST(marked_hands_open_the_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
