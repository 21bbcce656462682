// Who is shown where, as players bust, tables change and cards are shown.
#include <signal.h>
#include <uv.h>

#include "tail/files.h"
#include "tests/support/game.h"

enum { SETTLE_MS = 300, CARD_FACE = 0xF6F4EE };

// Bo shoves, loses to Ada, and is out.
static const char knockout[] =
    "PokerStars Hand #8001: Tournament #3900000123, $1.00+$0.10 USD Hold'em No Limit - Level II "
    "(25/50) - 2026/03/14 21:05:09 CET [2026/03/14 16:05:09 ET]\n"
    "Table '3900000123 12' 6-max Seat #1 is the button\n"
    "Seat 1: Ada (3000 in chips) \n"
    "Seat 3: Bo (500 in chips) \n"
    "Seat 4: Cy (2050 in chips) \n"
    "Bo: posts small blind 25\n"
    "Cy: posts big blind 50\n"
    "*** HOLE CARDS ***\n"
    "Dealt to Cy [Jh 2d]\n"
    "Ada: raises 50 to 100\n"
    "Bo: raises 400 to 500 and is all-in\n"
    "Cy: folds \n"
    "Ada: calls 400\n"
    "*** FLOP *** [2c 7d Ks]\n"
    "*** TURN *** [2c 7d Ks] [3h]\n"
    "*** RIVER *** [2c 7d Ks 3h] [9c]\n"
    "*** SHOW DOWN ***\n"
    "Bo: shows [Qs Qd] (a pair of Queens)\n"
    "Ada: shows [Ah Kd] (a pair of Kings)\n"
    "Ada collected 1050 from pot\n"
    "*** SUMMARY ***\n"
    "Total pot 1050 | Rake 0 \n"
    "Board [2c 7d Ks 3h 9c]\n"
    "Seat 1: Ada (button) showed [Ah Kd] and won (1050) with a pair of Kings\n"
    "Seat 3: Bo (small blind) showed [Qs Qd] and lost with a pair of Queens\n"
    "Seat 4: Cy (big blind) folded before Flop\n"
    "\n\n\n";

static const char *title_at(const char *blinds, const char *tournament, const char *table) {
    return text("Night Owl - Blinds %s - Turnier %s Tisch %s - Eingeloggt als Cy", blinds,
                tournament, table);
}

static Window begin(const char *title, int cards_seconds) {
    stage_open(STAGE_OPENBOX, 1400, 900);
    point_at(0, 899);
    Window window = window_open(title, usual_area, FELT);
    write_file("a.ini",
               text("[panel]\nrow = name hands\nrow = big_blinds m vpip\ncards_seconds = %d\n",
                    cards_seconds));
    folder_create_all("hands");
    start_hud("--watch=hands", "--layout=a.ini");
    await(is_bare(usual_area));
    return window;
}

static bool is_card(uint32_t rgb) {
    return rgb == CARD_FACE;
}

static void a_busted_player_shows_cards_for_a_while_and_has_no_panel(void **state) {
    begin(title_at("25/50", "3900000123", "012"), 3);
    append_file("hands/a", played_now(knockout));
    json_t *event = await_hand(1);
    await(shows_panel(panel_of(event, 2)));
    assert_true(rect_is_empty(panel_of(event, 1)));
    struct rect by_ada = rect_grown(panel_of(event, 0), 10), by_bo = {740, 440, 200, 110};
    await(count_pixels(by_ada, is_card) > 300 && count_pixels(by_bo, is_card) > 300);
    await(count_pixels(usual_area, is_card) < 5 && is_bare(by_bo));
    await(shows_panel(panel_of(event, 0)));
}

static void stacks_follow_the_blinds_in_the_title(void **state) {
    Window window = begin(title_at("25/50", "3900000123", "12"), 0);
    append_file("hands/a", played_now(knockout));
    struct rect panel = panel_of(await_hand(1), 0);
    await(shows_panel(panel));
    uint64_t look = look_at(panel);
    window_retitle(window, title_at("50/100", "3900000123", "12"));
    await(look_at(panel) != look && shows_panel(panel));
    window_retitle(window, title_at("25/50", "3900000123", "12"));
    await(look_at(panel) == look);
}

// The late hand is the last of the table that the window has left.
static void check_move(const char *tournament, const char *table) {
    Window window = begin(title_at("25/50", "3900000123", "12"), 0);
    append_file("hands/a", played_now(knockout));
    struct rect panel = panel_of(await_hand(1), 0);
    await(shows_panel(panel));
    window_retitle(window, title_at("25/50", tournament, table));
    await(is_bare(usual_area));
    append_file("hands/a", replaced(knockout, "#8001", "#8002"));
    assert_true(rect_is_empty(panel_of(await_hand(2), 0)));
    uv_sleep(SETTLE_MS);
    assert_true(is_bare(usual_area));

    const char *moved = replaced(replaced(knockout, "#8001", "#8003"), "Ada", "Di");
    moved = replaced(replaced(moved, "3 12'", text("3 %s'", table)), "3900000123", tournament);
    append_file("hands/b", moved);
    json_t *event = await_hand(3);
    assert_string_equal(string_at(event, "seats.0.name"), "Di");
    await(shows_panel(panel_of(event, 0)));
}

static void a_hero_moved_to_another_table_waits_for_its_first_hand(void **state) {
    check_move("3900000123", "7");
}

static void a_window_retitled_for_the_next_game_never_shows_the_last(void **state) {
    check_move("3900000456", "1");
}

static void a_player_who_leaves_takes_their_panel_and_moves_no_other(void **state) {
    struct play game = game_begin(STAGE_OPENBOX, 0);
    json_t *full = game.event;
    game.table->seats[SEATS - 1].name[0] = '\0';
    play_hand(&game);
    await(is_bare(panel_of(full, SEATS - 1)));
    for (int i = 0; i < SEATS - 1; i++)
        assert_true(rect_equals(panel_of(game.event, i), panel_of(full, i)));
    game_end(&game);
}

static void a_room_that_bans_panels_gets_none(void **state) {
    struct play game = game_begin(STAGE_OPENBOX, 0);
    write_file(USER_LAYOUTS "rooms/rules.ini", "[pokerstars]\npanels = no\n");
    await(is_bare(usual_area));
    play_hand(&game);
    assert_true(rect_is_empty(panel_of(game.event, 0)));
    await(strstr(read_file(game.hud->err_path), "the room's rules allow no panels here"));
    game_end(&game);
}

static void the_table_keeps_its_shape_when_its_highest_seat_empties(void **state) {
    begin(TABLE_TITLE("Mizar"), 0);
    const char *hand = replaced(played_now(plain_hand), "Dealt to Cy [Jh 9h]\n", "");
    append_file("hands/a", replaced(hand, "Seat 4: Cy", "Seat 8: Cy"));
    json_t *before = await_hand(1);
    append_file("hands/a", replaced(hand, "#7001", "#7002"));
    assert_true(rect_equals(panel_of(before, 0), panel_of(await_hand(2), 0)));
}

static bool is_below_seat(struct rect panel, XPoint seat) {
    int x = usual_area.x + seat.x, y = usual_area.y + seat.y;
    return abs(panel.x + panel.width / 2 - x) <= 2 && panel.y > y && panel.y < y + 40;
}

static void seats_are_placed_by_clicking_and_kept_for_the_next_run(void **state) {
    // Clockwise from the hero's.
    static const XPoint seats[SEATS] = {{330, 520}, {150, 380}, {150, 120},
                                        {500, 90},  {800, 140}, {800, 400}};
    static const int clicked[SEATS] = {0, 4, 1, 5, 3, 2};
    struct play game = game_begin(STAGE_OPENBOX, 5);
    choose(&game, 0, "Place seats…");
    await_window("pokerhud prompt");
    click(usual_area.x + 50, usual_area.y + 600, 3);
    await(!window_titled("pokerhud prompt") && shows_all_panels(game.event, 0, 0));

    choose(&game, 0, "Place seats…");
    await_window("pokerhud prompt");
    for (int i = 0; i < SEATS; i++)
        click(usual_area.x + seats[clicked[i]].x, usual_area.y + seats[clicked[i]].y, 1);
    await(strstr(read_file(USER_LAYOUTS "seats/pokerstars.ini"), "6 = 0.346,0.791 "));
    assert_int_equal(clicks_received(game.window), 0);
    game_restart(&game);
    for (int i = 0; i < SEATS; i++)
        assert_true(is_below_seat(panel_of(game.event, (HERO + i) % SEATS), seats[i]));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_busted_player_shows_cards_for_a_while_and_has_no_panel),
        TEST(the_table_keeps_its_shape_when_its_highest_seat_empties),
        TEST(seats_are_placed_by_clicking_and_kept_for_the_next_run),
        TEST(stacks_follow_the_blinds_in_the_title),
        TEST(a_hero_moved_to_another_table_waits_for_its_first_hand),
        TEST(a_window_retitled_for_the_next_game_never_shows_the_last),
        TEST(a_player_who_leaves_takes_their_panel_and_moves_no_other),
        TEST(a_room_that_bans_panels_gets_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
