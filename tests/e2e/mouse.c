// Working the panels with a real mouse and keyboard.
#include "hud/paint/theme.h"
#include "tests/support/game.h"

#define LAYOUT USER_LAYOUTS "cash-6max.ini"
#define TABLES ".config/pokerhud/tables.ini"
#define DATABASE ".local/share/pokerhud/pokerhud.db"

static void click_in(struct rect area, int right, int down) {
    click(right < 0 ? area.x + area.width + right : area.x + right, area.y + down, 1);
}

static void a_dragged_panel_is_remembered_as_a_share_of_the_window(void **state) {
    struct play game = game_begin(STAGE_OPENBOX, 0);
    struct rect before = panel_of(game.event, 0), after = rect_moved(before, 90, -150);
    drag(before.x + 30, before.y + 10, 90, -150);
    await(shows_panel(after) && is_bare(before));
    await(strstr(read_file(TABLES), "[pokerstars cash holdem 6]\npanel5 = "));
    assert_int_equal(window_titled("pokerhud popup"), None);
    assert_int_equal(focused_window(), game.window);

    game_restart(&game);
    assert_true(rect_equals(panel_of(game.event, 0), after));
    window_place(game.window, (struct rect){100, 80, 1191, 800});
    play_hand(&game);
    struct rect larger = panel_of(game.event, 0);
    int x = 100 + (after.x + after.width / 2 - 100) * 1191 / 953;
    assert_in_range(larger.x + larger.width / 2, x - 2, x + 2);

    window_place(game.window, usual_area);
    play_hand(&game);
    choose(&game, 0, "Reset positions");
    await(shows_panel(before) && is_bare(after));
    drag(before.x + 30, before.y + 10, 600, 0); // and let go beyond the table's edge
    await(strstr(read_file(TABLES), "panel5 = "));
    play_hand(&game);
    struct rect at_edge = panel_of(game.event, 0);
    assert_true(at_edge.x > before.x && rect_equals(rect_overlap(at_edge, usual_area), at_edge));
    game_end(&game);
}

static void cells_and_rows_are_edited_from_the_menu(void **state) {
    struct play game = game_begin(STAGE_OPENBOX, 20);
    struct rect first = panel_of(game.event, 0);
    uint64_t look = look_at(first);
    choose(&game, 0, "Change statistic", "Squeeze");
    await(strstr(read_file(LAYOUT), "\nrow = Pre: squeeze pfr three_bet fold_to_three_bet\n"));
    await(look_at(first) != look);

    static const struct {
        const char *items[4];
        const char *result;
    } steps[] = {
        {{"Split by", "Button"}, "row = Pre: squeeze.btn pfr "},
        {{"Add a cell after", "M"}, "row = Pre: squeeze.btn m pfr "},
        {{"Remove this cell"}, "row = Pre: m pfr "},
        {{"Add a row below", "More statistics", "Donk turn"},
         "fold_to_three_bet\nrow = donk_turn\nrow = Post"},
        {{"Remove this row"}, "row = name hands\nrow = donk_turn\n"},
        {{"Larger"}, "font_size = 14\n"},
    };
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        play_hand(&game);
        choose_items(&game, 0, steps[i].items);
        await(strstr(read_file(LAYOUT), steps[i].result));
    }
    assert_contains(read_file(LAYOUT), "# Cash games of three to six seats");
    play_hand(&game);
    assert_true(panel_of(game.event, 0).height > first.height);

    choose(&game, 0, "Reset this layout");
    await(read_file(LAYOUT)[0] == '\0');
    play_hand(&game);
    assert_true(rect_equals(panel_of(game.event, 0), first));
    choose(&game, 0, "Switch layout", "minimal");
    await(strstr(read_file(TABLES), "layout = minimal"));
    play_hand(&game);
    assert_string_equal(string_at(game.event, "layout"), "minimal");
    assert_int_equal(focused_window(), game.window);
    game_end(&game);
}

static void seats_are_rotated_or_left_unturned(void **state) {
    struct play game = game_begin(STAGE_OPENBOX, 0);
    json_t *usual = game.event;
    choose(&game, 0, "Rotate clockwise");
    await(strstr(read_file(TABLES), "rotate = 1"));
    play_hand(&game);
    for (int i = 0; i < SEATS; i++)
        if (i != HERO && i + 1 != HERO) // whose panel is larger
            assert_true(rect_equals(panel_of(game.event, i), panel_of(usual, (i + 1) % SEATS)));

    choose(&game, 0, "Rotate anticlockwise");
    await(strstr(read_file(TABLES), "rotate = 0"));
    choose(&game, 0, "I have a preferred seat");
    await(strstr(read_file(TABLES), "hero_at_bottom = no"));
    game.table->hero = 0; // who is now drawn where seat 1 is, at the upper right
    play_hand(&game);
    assert_int_equal(panel_of(game.event, 0).y, panel_of(usual, 0).y);
    game_end(&game);
}

static bool is_red(uint32_t rgb) {
    return rgb == 0xC00000;
}

static void a_saved_layout_shows_at_once_and_a_mistake_keeps_the_last(void **state) {
    struct play game = game_begin(STAGE_OPENBOX, 0);
    struct rect panel = panel_of(game.event, 0), tag = rect_at(game.event, "tag");
    struct rect after_tag = {tag.x + tag.width + 4, tag.y + 4, 40, 10};
    const char *good = text("%s[colours]\nbackground = #c00000\n", read_file(LAYOUT));
    write_file(LAYOUT, good);
    await(count_pixels(panel, is_red) > 4000);

    write_file(LAYOUT, replaced(good, "wtsd", "wstd"));
    await(strstr(read_file(game.hud->err_path),
                 "cash-6max.ini:7: [panel] row: \"wstd\" is not known; the nearest is \"wtsd\""));
    await(!is_bare(after_tag));
    play_hand(&game);
    assert_true(count_pixels(panel, is_red) > 4000);

    write_file(LAYOUT, replaced(good, "#c00000", "#14171c"));
    await(shows_panel(panel) && is_bare(after_tag));
    game_end(&game);
}

static bool is_floating(uint32_t rgb) {
    return rgb == THEME_PLATE;
}

static struct rect await_floating(const char *title) {
    struct rect area = window_area(await_window(title));
    assert_true(rect_equals(rect_overlap(area, (struct rect){0, 0, 1400, 900}), area));
    await(count_pixels(area, is_floating) > area.width * area.height / 2 &&
          count_pixels(area, is_bright) > 100);
    return area;
}

static struct rect await_other_size(struct rect popup) {
    Window window;
    await((window = window_titled("pokerhud popup")) &&
          (window_area(window).height != popup.height || window_area(window).width != popup.width));
    return await_floating("pokerhud popup");
}

static void check_hints_and_popups(enum stage_kind kind) {
    struct play game = game_begin(kind, 30);
    window_place(game.window, (struct rect){900, 550, 480, 340});
    play_hand(&game);
    await(shows_all_panels(game.event, 0, 0));
    struct rect panel = panel_of(game.event, 1);
    point_at(panel.x + 30, panel.y + 22);
    assert_true(rect_is_empty(rect_overlap(await_floating("pokerhud hint"), panel)));

    click_in(panel, 30, 22);
    struct rect popup = await_floating("pokerhud popup");
    assert_true(popup.width > 700 &&
                rect_is_empty(rect_overlap(popup, (struct rect){1150, 848, 230, 42})));
    uint64_t look = look_at(popup);
    play_hand(&game); // and it follows the hands
    await(look_at(popup) != look);
    click_in(popup, 215, 48); // the fourth tab, which is shorter
    await_other_size(popup);
    assert_int_equal(focused_window(), game.window);

    click_in(await_floating("pokerhud popup"), 300, 20);
    await(!window_titled("pokerhud popup"));
    click_in(panel, 30, 22);
    await_floating("pokerhud popup");
    move_away();
    click_in(panel, 30, 22);
    await_floating("pokerhud popup");
    assert_int_equal(focused_window(), game.window);
    window_close(game.window);
    await(!window_titled("pokerhud popup"));
    game_end(&game);
}

static void hints_and_popups_stay_on_the_screen_and_take_no_focus(void **state) {
    check_hints_and_popups(STAGE_OPENBOX);
}

static void the_same_with_a_compositor(void **state) {
    check_hints_and_popups(STAGE_COMPOSITED);
}

static void type_note(const struct play *game, const char *keys) {
    Window note = await_window("pokerhud note");
    await(focused_window() == note);
    type_keys(keys);
    await(!window_titled("pokerhud note") && focused_window() == game->window);
}

static void a_note_is_typed_kept_and_waits_for_a_locked_database(void **state) {
    struct play game = game_begin(STAGE_OPENBOX, 0);
    const char *name = string_at(game.event, "seats.0.name");
    struct rect panel = panel_of(game.event, 0);
    uint64_t look = look_at(panel);
    choose(&game, 0, "Write a note…");
    type_note(&game, "limps aces'; drop tablex\b\n");
    await(strcmp(pokerhud("note", name).out, "limps aces'; drop table\n") == 0);
    await(look_at(panel) != look);

    click_in(panel, 30, 10);
    click_in(await_floating("pokerhud popup"), -110, 22);
    type_note(&game, " never mind\033");
    assert_int_equal(pokerhud("note", name, "--clear").status, 0);
    move_away();
    await(look_at(panel) == look);

    sqlite3 *db = connect_to(DATABASE);
    sqlite3_busy_timeout(db, TIMEOUT_MS);
    require(sqlite3_exec(db, "BEGIN IMMEDIATE", NULL, NULL, NULL) == SQLITE_OK);
    choose(&game, 0, "Write a note…");
    type_note(&game, "slow\n");
    await(strstr(read_file(game.hud->err_path), "will be stored as soon as it can be"));
    require(sqlite3_exec(db, "COMMIT", NULL, NULL, NULL) == SQLITE_OK);
    await(strcmp(pokerhud("note", name).out, "slow\n") == 0);
    game_end(&game);
}

static void the_scope_is_in_sight_and_one_click_joins_all_sizes(void **state) {
    struct play game = game_begin(STAGE_OPENBOX, 9);
    assert_int_equal(count_pixels(rect_at(game.event, "tag"), is_amber), 0);
    for (int seat = 3; seat < SEATS; seat++)
        game.table->seats[seat].name[0] = '\0';
    play_hand(&game);
    struct rect tag = rect_at(game.event, "tag");
    assert_string_equal(string_at(game.event, "scope"), "pokerstars cash 3max holdem real");
    assert_true(count_pixels(tag, is_amber) > 50);

    click_in(tag, 20, 10);
    await(strstr(read_file(TABLES), "sizes = all"));
    move_away();
    for (int seat = 3; seat < SEATS; seat++)
        sim_seat_player(game.table, seat, (uint32_t)seat);
    game_restart(&game);
    assert_true(json_is_true(json_at(game.event, "all_sizes")));
    assert_int_equal(int_at(game.event, "seats.0.hands"), 12);
    game_end(&game);
}

static void one_click_marks_the_last_hand_and_another_unmarks_it(void **state) {
    struct play game = game_begin(STAGE_OPENBOX, 3);
    struct rect tag = rect_at(game.event, "tag");
    const char *hand = string_at(game.event, "hand");
    click_in(tag, -65, 10);
    await(strstr(pokerhud("hands", "--marked", "--json").out, hand));
    await(!is_bare((struct rect){tag.x + tag.width + 2, tag.y + 8, 4, 4})); // it reads "Marked"
    click_in(tag, -65, 10);
    await(!strstr(pokerhud("hands", "--marked", "--json").out, hand));
    game_end(&game);
}

static void listed_hands_are_marked_and_tagged(void **state) {
    struct play game = game_begin(STAGE_OPENBOX, 30);
    const char *hand = string_at(game.event, "hand");
    click_in(rect_at(game.event, "tag"), -110, 10);
    struct rect list = await_floating("pokerhud popup");
    click_in(list, -100, 45);
    await(strstr(pokerhud("hands", "--marked", "--json").out, hand));
    click_in(await_floating("pokerhud popup"), -45, 45);
    type_note(&game, "bluff\n");
    await(strstr(pokerhud("hands", "--where=tag('bluff')", "--json").out, hand));
    move_away();

    click_in(rect_at(game.event, "tag"), -110, 10);
    list = await_floating("pokerhud popup");
    click_in(list, 300, 45);
    list = await_other_size(list); // its players
    click_in(list, 100, 85);
    struct rect popup = await_other_size(list); // the first of them
    click_in(popup, 190, 92);
    assert_true(await_other_size(popup).width > popup.width); // their latest hands for VPIP
    game_end(&game);
}

static void a_label_is_given_from_the_menu(void **state) {
    write_file(".config/pokerhud/config.ini", "[hud]\nroom_rules = no\n");
    struct play game = game_begin(STAGE_OPENBOX, 0);
    choose(&game, 0, "Colour label", "green");
    await(strcmp(pokerhud("label", string_at(game.event, "seats.0.name")).out, "green\n") == 0);
    await(find_colour(panel_of(game.event, 0), 0x4CC97A, &(int){0}, &(int){0}));
    game_end(&game);
}

static void every_button_on_every_panel_while_hands_arrive(void **state) {
    struct play game = game_begin(STAGE_OPENBOX, 0);
    for (int i = 0; i < 45; i++) {
        struct rect panel = panel_of(game.event, i % SEATS);
        append_file("hands/a", next_hands(game.table, 1));
        click(panel.x + 4, panel.y + 4, (unsigned)(i % 9 + 1));
        game.event = await_hand(++game.hands);
        assert_int_equal(focused_window(), game.window);
    }
    move_away();
    assert_true(shows_all_panels(game.event, 0, 0));
    game_end(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_dragged_panel_is_remembered_as_a_share_of_the_window),
        TEST(cells_and_rows_are_edited_from_the_menu),
        TEST(seats_are_rotated_or_left_unturned),
        TEST(a_saved_layout_shows_at_once_and_a_mistake_keeps_the_last),
        TEST(hints_and_popups_stay_on_the_screen_and_take_no_focus),
        TEST(the_same_with_a_compositor),
        TEST(a_note_is_typed_kept_and_waits_for_a_locked_database),
        TEST(the_scope_is_in_sight_and_one_click_joins_all_sizes),
        TEST(one_click_marks_the_last_hand_and_another_unmarks_it),
        TEST(listed_hands_are_marked_and_tagged),
        TEST(a_label_is_given_from_the_menu),
        TEST(every_button_on_every_panel_while_hands_arrive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
