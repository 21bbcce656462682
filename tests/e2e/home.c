// The home window, attaching by hand, and detached panels.
#include <signal.h>
#include <time.h>
#include <uv.h>

#include "core/store/database_file.h"
#include "hud/paint/theme.h"
#include "tail/files.h"
#include "tests/support/app.h"
#include "tests/support/game.h"
#include "tests/support/tournament.h"

static const struct rect left = {10, 30, 480, 340}, right = {1100, 30, 480, 340};

static struct rect raise_home(void) {
    Window home = await_window("pokerhud");
    window_activate(home);
    return window_area(home);
}

static bool is_grey_button(uint32_t rgb) {
    return rgb == THEME_RAISED;
}

// The `index`th blue button from the top, and from there `aside` pixels to the right.
static void click_blue_button(struct rect home, int index, int aside) {
    enum { BUTTON_HEIGHT = 26 };
    int x, y;
    for (int i = 0; i <= index; i++) {
        await(find_colour(home, THEME_BUTTON, &x, &y));
        home.height -= y + BUTTON_HEIGHT - home.y;
        home.y = y + BUTTON_HEIGHT;
    }
    click(x + 10 + aside, y + 10, 1);
}

static json_t *next_event(struct sim_table *table, int number) {
    append_file("hands/a", next_hands(table, 1));
    return await_hand(number);
}

static bool lies_in(struct rect panel, struct rect window) {
    return !rect_is_empty(panel) && rect_equals(rect_overlap(panel, window), panel);
}

static void attach(int window_index) {
    struct rect home = raise_home();
    struct rect title = {home.x, home.y, 300, 42};
    await(count_pixels(title, is_bright) > 100);
    uint64_t look = look_at(title);
    click_blue_button(home, 0, 0);
    await(look_at(title) != look);
    click_blue_button(home, window_index, 0);
    await(look_at(title) == look);
}

static void of_two_windows_with_one_title_the_player_picks_one(void **state) {
    stage_open(STAGE_OPENBOX, 1600, 900);
    window_open(TABLE_TITLE("Mizar"), left, FELT);
    Window second = window_open(TABLE_TITLE("Mizar"), right, FELT);
    folder_create_all("hands");
    struct process *hud = start_hud("--watch=hands");
    assert_int_equal(focused_window(), second);
    struct sim_table *table = new_live_table("Mizar", SEATS, 1);
    assert_true(rect_is_empty(panel_of(next_event(table, 1), 0)));
    await(strstr(read_file(hud->err_path), "several windows have its title"));

    attach(1);
    await(!is_bare(right));
    assert_true(lies_in(panel_of(next_event(table, 2), 0), right) && is_bare(left));
    window_retitle(second, TABLE_TITLE("Alcor"));
    await(is_bare(right));
    assert_int_equal(process_end(hud, SIGTERM).status, 0);
}

static void a_window_with_any_title_can_be_attached(void **state) {
    stage_open(STAGE_OPENBOX, 1600, 900);
    Window window = window_open("A client that names no table", left, FELT);
    folder_create_all("hands");
    struct process *hud = start_hud("--watch=hands");
    struct sim_table *table = new_live_table("Mizar", SEATS, 1);
    next_event(table, 1);
    attach(0);
    window_place(window, right);
    await(!is_bare(right));
    assert_true(lies_in(panel_of(next_event(table, 2), 0), right));
    assert_int_equal(process_end(hud, SIGTERM).status, 0);
}

// The `index`th grey button from the bottom, at the right edge.
static void click_grey_button(int index) {
    struct rect home = raise_home();
    struct rect progress_bar = {home.x + 20, home.y + 60, 300, 30}; // which moves all below it
    await(count_pixels(progress_bar, is_grey_button) < 50);
    int x = home.x + home.width - 24, y = home.y + home.height;
    for (int found = -1; found < index && y > home.y; found += y > home.y) {
        while (y > home.y && pixel_at(x, y - 1) == THEME_RAISED)
            y--;
        while (y > home.y && pixel_at(x, y - 1) != THEME_RAISED)
            y--;
    }
    click(x - 10, y - 8, 1);
}

static const char *odd_title(const char *table, int seconds) {
    return text("Acme Lobby 00:%02d / %s Live", seconds, table);
}

static void attaching_holds_teaches_the_next_table_and_run_and_can_be_undone(void **state) {
    stage_open(STAGE_OPENBOX, 1600, 900);
    Window first = window_open(odd_title("Mizar", 1), left, FELT);
    folder_create_all("hands");
    struct process *hud = start_hud("--watch=hands");
    struct sim_table *mizar = new_live_table("Mizar", SEATS, 1),
                     *alcor = new_live_table("Alcor", SEATS, 2);
    assert_true(rect_is_empty(panel_of(next_event(mizar, 1), 0)));
    attach(0);
    await(strstr(read_file(hud->err_path), "can look like \"Acme Lobby {number} / {name} Live\""));
    window_retitle(first, odd_title("Mizar", 2));
    window_open(odd_title("Alcor", 3), right, FELT);
    assert_true(lies_in(panel_of(next_event(mizar, 2), 0), left));
    assert_true(lies_in(panel_of(next_event(alcor, 3), 0), right));

    assert_int_equal(process_end(hud, SIGTERM).status, 0);
    write_file("events", "");
    hud = start_hud("--watch=hands");
    assert_true(lies_in(panel_of(next_event(mizar, 1), 0), left));
    struct rect home = raise_home();
    await(count_pixels((struct rect){home.x + home.width - 24, home.y + 60, 1, 500},
                       is_grey_button) > 40);
    click_grey_button(1);
    await(strstr(read_file(hud->err_path), "Forgot that") && is_bare(left) && is_bare(right));
    assert_null(strstr(read_file(USER_LAYOUTS "rooms/titles.ini"), "Acme"));
}

static void the_rules_for_titles_take_effect_as_they_are_saved(void **state) {
    stage_open(STAGE_OPENBOX, 1600, 900);
    window_open("Acme :: Mizar", left, FELT);
    folder_create_all("hands");
    struct process *hud = start_hud("--watch=hands");
    assert_true(rect_is_empty(panel_of(next_event(new_live_table("Mizar", SEATS, 1), 1), 0)));
    write_file(USER_LAYOUTS "rooms/titles.ini", "[pokerstars]\ntitle = Acme :: {name}\n");
    await(!is_bare(left));
    write_file(USER_LAYOUTS "rooms/titles.ini", "[pokerstars]\ntitle = Acme :: {nane}\n");
    await(
        strstr(read_file(hud->err_path), "titles.ini:2: [pokerstars] title: {nane} is not known"));
    assert_false(is_bare(left));
}

static void a_dropped_file_or_zip_is_imported_and_nothing_is_watched(void **state) {
    stage_open(STAGE_OPENBOX, 1600, 900);
    struct process *hud = start_hud("live");
    write_file("downloads/a.txt", plain_hand);
    write_file("downloads/beside.txt",
               replaced(replaced(plain_hand, "#7001", "#7002"), "Ada", "Di"));
    const char *hands = next_hands(new_table("Mizar", SEATS, 1), 50);
    write_zip("downloads/b.zip", ARGUMENTS("b.txt", hands));

    drop_on(await_window("pokerhud"), keep(path_resolve("downloads/a.txt")));
    await(strstr(read_file(hud->err_path), "Imported 1 hand from a.txt\n"));
    drop_on(await_window("pokerhud"), keep(path_resolve("downloads/b.zip")));
    await(strstr(read_file(hud->err_path), "Imported 50 hands from b.zip\n"));
    assert_int_equal(process_end(hud, SIGTERM).status, 0);
    assert_true(hands_of("Hero") == 50 && pokerhud("stats", "Di").status == 1);
    assert_string_equal(read_file(".config/pokerhud/config.ini"), "");
}

static void a_folder_that_is_removed_stays_so_even_if_it_is_a_usual_one(void **state) {
    const char *usual = ".wine/drive_c/users/me/AppData/Local/PokerStars/HandHistory";
    stage_open(STAGE_OPENBOX, 1600, 900);
    write_file("mine/a", plain_hand);
    write_file(text("%s/a", usual), plain_hand);
    write_file(".config/pokerhud/config.ini", "[folders]\nwatch = ~/mine\n");
    struct process *hud = start_hud("live");
    struct rect home = raise_home(), edge = {home.x + home.width - 24, home.y + 60, 1, 500};
    for (int folders = 2; folders > 0; folders--) {
        await(count_pixels(edge, is_grey_button) / 24 == folders);
        click_grey_button(0);
        await(occurrences(read_file(hud->err_path), "no longer watching") == 3 - folders);
    }
    assert_int_equal(process_end(hud, SIGTERM).status, 0);
    assert_string_equal(read_file(".config/pokerhud/config.ini"),
                        text("[folders]\nignore = %s\n", (char *)keep(path_resolve(usual))));
    write_file("events", "");
    assert_contains(process_end(start_hud("live"), SIGTERM).err,
                    "no hand history folder was found");
    assert_int_equal(hands_of("Ada"), 1);
}

static void panels_are_hidden_and_shown_and_closing_it_quits(void **state) {
    stage_open(STAGE_OPENBOX, 1600, 900);
    window_open(TABLE_TITLE("Mizar"), left, FELT);
    write_file("hands/a", plain_hand);
    struct process *hud = start_hud("--watch=hands");
    await(!is_bare(left));
    struct rect home = raise_home();
    await(count_pixels((struct rect){home.x + home.width - 160, home.y, 80, 50}, is_bright) > 0);
    click(home.x + home.width - 120, home.y + 28, 1);
    await(is_bare(left));
    click(home.x + home.width - 120, home.y + 28, 1);
    await(!is_bare(left));
    window_ask_to_close(await_window("pokerhud"));
    assert_int_equal(process_end(hud, 0).status, 0);
}

static void the_review_button_opens_one_app_that_ends_with_the_hud(void **state) {
    stage_open(STAGE_OPENBOX, 1600, 900);
    use_stand_in_browser();
    write_file("hands/a", plain_hand);
    struct process *hud = start_hud("--watch=hands", "--db=my hands/db");
    struct rect home = raise_home();
    await(count_pixels((struct rect){home.x + home.width - 240, home.y, 50, 50}, is_bright) > 0);
    click(home.x + home.width - 215, home.y + 28, 1);
    await(strstr(read_file("opened"), "http://127.0.0.1:"));
    const char *opened = read_file("opened");
    const char *first = text("%.*s", (int)strcspn(opened, "?"), opened);
    click(home.x + home.width - 215, home.y + 28, 1);
    await(occurrences(read_file("opened"), first) == 2);
    assert_int_equal(process_end(hud, SIGTERM).status, 0);
    await(!database_file_is_in_use("my hands/db"));
}

static void it_says_when_summaries_are_not_being_saved(void **state) {
    char day[16];
    strftime(day, sizeof day, "%Y/%m/%d", gmtime(&(time_t){time(NULL) - 3L * 24 * 3600}));
    write_file("hands/a",
               replaced(DEAL("ffsfff", 2, "7c 2d", 1000, .number = 1), "2026/03/14", day));
    struct process *hud = start_hud("--watch=hands");
    await(strstr(read_file(hud->err_path), "tournament has no summary"));
    assert_int_equal(process_end(hud, SIGTERM).status, 0);
}

static void a_first_run_asks_for_a_folder_and_takes_a_dropped_one(void **state) {
    stage_open(STAGE_OPENBOX, 1600, 900);
    write_file(".config/pokerhud/config.ini", "# mine\n[hud]\nscale = 100\n");
    struct process *hud = start_hud("live");
    struct rect home = raise_home();
    await(count_pixels(home, is_amber) > 300);

    write_file("old hands/a", plain_hand);
    const char *folder = keep(path_resolve("old hands"));
    drop_on(await_window("pokerhud"), replaced(folder, " ", "%20"));
    await(pokerhud("stats", "Ada").status == 0);
    assert_string_equal(read_file(".config/pokerhud/config.ini"),
                        text("# mine\n[hud]\nscale = 100\n\n[folders]\nwatch = %s\n", folder));
    click(home.x + home.width - 40, home.y + 28, 1);
    assert_int_equal(process_end(hud, 0).status, 0);
}

static void a_refused_hand_is_shown_until_it_is_dismissed(void **state) {
    stage_open(STAGE_OPENBOX, 1600, 900);
    write_file("hands/a", plain_hand);
    set_file_age("hands/a", 3600);
    start_hud("--watch=hands");
    struct rect home = raise_home();
    await(count_pixels(home, is_bright) > 500 && count_pixels(home, is_amber) == 0);
    append_file("hands/a", illegal_hand());
    await(count_pixels(home, is_amber) > 300);
    click(home.x + home.width - 36, home.y + 90, 1);
    await(count_pixels((struct rect){home.x + 60, home.y, 400, 110}, is_amber) == 0);
}

static void detached_panels_work_in_a_window_of_their_own(void **state) {
    stage_open(STAGE_OPENBOX, 1600, 900);
    window_open(TABLE_TITLE("Mizar"), (struct rect){0, 30, 180, 200}, FELT);
    folder_create_all("hands");
    struct process *hud = start_hud("--watch=hands", "--detached");
    Window tables = await_window("pokerhud tables");
    window_activate(tables);
    json_t *event = next_event(new_live_table("Mizar", SEATS, 1), 1);
    struct rect window = window_area(tables), panel = panel_of(event, 1);
    await(shows_all_panels(event, 0, 0));
    assert_true(lies_in(panel, window) && is_bare((struct rect){1, 31, 170, 190}));

    struct rect below = {window.x, window.y + 400, window.width, 250};
    assert_int_equal(count_pixels(below, is_bright), 0);
    click(panel.x + 30, panel.y + 10, 1);
    await(count_pixels(below, is_bright) > 300);
    click(window.x + window.width - 5, window.y + 5, 1);
    await(count_pixels(below, is_bright) == 0);
    assert_int_equal(process_end(hud, SIGTERM).status, 0);
}

static void a_table_with_no_window_is_shown_from_the_home_window(void **state) {
    stage_open(STAGE_OPENBOX, 1600, 900);
    folder_create_all("hands");
    struct process *hud = start_hud("--watch=hands");
    struct sim_table *table = new_live_table("Mizar", SEATS, 1);
    next_event(table, 1);
    click_blue_button(raise_home(), 0, 90);
    Window tables = await_window("pokerhud tables");
    window_activate(tables);
    json_t *event = next_event(table, 2);
    await(shows_all_panels(event, 0, 0));
    window_ask_to_close(tables);
    await(!window_titled("pokerhud tables"));
    assert_true(rect_is_empty(panel_of(next_event(table, 3), 0)));
    assert_int_equal(process_end(hud, SIGTERM).status, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(of_two_windows_with_one_title_the_player_picks_one),
        TEST(a_window_with_any_title_can_be_attached),
        TEST(attaching_holds_teaches_the_next_table_and_run_and_can_be_undone),
        TEST(the_rules_for_titles_take_effect_as_they_are_saved),
        TEST(a_dropped_file_or_zip_is_imported_and_nothing_is_watched),
        TEST(a_folder_that_is_removed_stays_so_even_if_it_is_a_usual_one),
        TEST(panels_are_hidden_and_shown_and_closing_it_quits),
        TEST(the_review_button_opens_one_app_that_ends_with_the_hud),
        TEST(it_says_when_summaries_are_not_being_saved),
        TEST(a_first_run_asks_for_a_folder_and_takes_a_dropped_one),
        TEST(a_refused_hand_is_shown_until_it_is_dismissed),
        TEST(detached_panels_work_in_a_window_of_their_own),
        TEST(a_table_with_no_window_is_shown_from_the_home_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
