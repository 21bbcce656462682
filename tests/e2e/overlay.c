// The overlay, judged by the pixels of a real X server under a real window manager.
#include <signal.h>
#include <uv.h>

#include "tail/files.h"
#include "tests/support/game.h"

enum { COVER = 0x3050A0, SETTLE_MS = 200 };

// The hero is in the third seat, so that one is at the bottom.
static void assert_panels_at_seats(json_t *event, struct rect window) {
    static const double seats[SEATS][2] = {{.77, .28}, {.77, .57}, {.50, .72},
                                           {.23, .57}, {.23, .28}, {.50, .13}};
    for (int i = 0; i < SEATS; i++) {
        struct rect panel = panel_of(event, i);
        int x = window.x + (int)(seats[i][0] * window.width);
        int y = window.y + (int)(seats[i][1] * window.height);
        int aside = window.width < 600 ? panel.width / 2 : 3; // to clear the board and the buttons
        assert_in_range(panel.x + panel.width / 2, x - aside, x + aside);
        assert_in_range(panel.y, y, y + window.height / 12);
    }
}

static void check_warning_and_focus(enum stage_kind kind) {
    struct play game = game_begin(kind, 498);
    assert_panels_at_seats(game.event, usual_area);
    struct rect tag = rect_at(game.event, "tag");
    int panel_pixels = tag.width * tag.height;
    for (int i = 0; i < SEATS; i++) {
        struct rect panel = panel_of(game.event, i);
        assert_int_equal(int_at(game.event, text("seats.%d.hands", i)), 499);
        assert_true(json_is_true(json_at(game.event, text("seats.%d.warning", i))));
        assert_true(count_pixels(panel, is_amber) > 10);
        panel_pixels += panel.width * panel.height;
    }
    // Nothing else is touched, not even by a compositor's shadow.
    await(count_pixels(usual_area, is_felt) >= usual_area.width * usual_area.height - panel_pixels);
    struct rect first = panel_of(game.event, 0);
    assert_int_equal(pixel_at(first.x + 3, first.y + first.height / 2) == 0x14171C,
                     kind != STAGE_COMPOSITED);

    play_hand(&game);
    for (int i = 0; i < SEATS; i++) {
        assert_int_equal(int_at(game.event, text("seats.%d.hands", i)), 500);
        assert_true(json_is_false(json_at(game.event, text("seats.%d.warning", i))));
        if (kind == STAGE_COMPOSITED) // which shows a paint some time after it
            await(count_pixels(panel_of(game.event, i), is_amber) == 0);
        assert_int_equal(count_pixels(panel_of(game.event, i), is_amber), 0);
    }
    assert_true(shows_all_panels(game.event, 0, 0));
    assert_int_equal(focused_window(), kind == STAGE_BARE ? PointerRoot : game.window);
    game_end(&game);
}

static void the_warning_goes_between_499_and_500_hands(void **state) {
    check_warning_and_focus(STAGE_OPENBOX);
}

static void the_same_with_a_compositor(void **state) {
    check_warning_and_focus(STAGE_COMPOSITED);
}

static void the_same_with_no_window_manager(void **state) {
    check_warning_and_focus(STAGE_BARE);
}

static void a_compositor_may_come_and_go(void **state) {
    struct play game = game_begin(STAGE_OPENBOX, 0);
    struct rect panel = panel_of(game.event, 0);
    struct process *compositor = start_compositor();
    await(pixel_at(panel.x + 3, panel.y + 20) != 0x14171C && shows_panel(panel));
    process_end(compositor, SIGTERM);
    await(pixel_at(panel.x + 3, panel.y + 20) == 0x14171C);
    game_end(&game);
}

static void clicks_pass_through_and_never_take_the_focus(void **state) {
    struct play game = game_begin(STAGE_OPENBOX, 0);
    for (unsigned button = 1; button <= 5; button++) {
        struct rect panel = panel_of(game.event, (int)button);
        click(panel.x + 20, panel.y + 20, button);
        play_hand(&game);
        assert_int_equal(focused_window(), game.window);
        move_away();
    }
    clicks_received(game.window);
    for (int i = 0; i < 100; i++) {
        click(usual_area.x + 470 + i % 2 * 30, usual_area.y + 300, 1);
        await(clicks_received(game.window) > 0);
    }
    assert_int_equal(focused_window(), game.window);
    assert_true(shows_all_panels(game.event, 0, 0));
    game_end(&game);
}

static void panels_follow_their_window(void **state) {
    struct play game = game_begin(STAGE_OPENBOX, 0);
    window_place(game.window, rect_moved(usual_area, 200, 100));
    await(shows_all_panels(game.event, 200, 100));

    static const struct rect sizes[] = {
        {300, 180, 958, 660}, {300, 180, 479, 330}, {40, 40, 1200, 827}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        window_place(game.window, sizes[i]);
        // Left of the middle, where a small table's panel moves to clear the action buttons.
        struct rect by_hero = {sizes[i].x + sizes[i].width / 2 - 45,
                               sizes[i].y + sizes[i].height * 79 / 100, 30, 8};
        await(count_pixels(by_hero, is_felt) == 0 && count_pixels(by_hero, is_plate) > 60);
        play_hand(&game);
        assert_panels_at_seats(game.event, sizes[i]);
        assert_true(shows_all_panels(game.event, 0, 0));
    }

    struct rect area = window_area(game.window);
    window_minimise(game.window);
    await(count_pixels(area, is_bright) == 0);
    window_activate(game.window);
    await(shows_all_panels(game.event, 0, 0));
    assert_int_equal(focused_window(), game.window);

    window_place(game.window, rect_moved(area, -400, 0)); // partly off the screen
    await(shows_panel(rect_moved(panel_of(game.event, 2), -400, 0)));
    window_close(game.window);
    await(count_pixels(area, is_bright) == 0);
    game_end(&game);
}

static bool is_cover(uint32_t rgb) {
    return rgb == COVER;
}

static bool is_covered(struct rect panel) {
    return count_pixels(panel, is_cover) == panel.width * panel.height;
}

static void check_stacking(enum stage_kind kind) {
    struct play game = game_begin(kind, 0);
    Window cover = window_open("An editor", (struct rect){60, 60, 400, 700}, COVER);
    struct rect under = panel_of(game.event, 3), beside = panel_of(game.event, 0);
    await(is_covered(under));

    // A click on a panel and a newly made overlay each try to rise above the cover.
    click(beside.x + 20, beside.y + 20, 1);
    uv_sleep(SETTLE_MS);
    move_away();
    await(is_covered(under));
    window_retitle(game.window, TABLE_TITLE("Elsewhere"));
    await(is_bare(beside));
    window_retitle(game.window, TABLE_TITLE("Mizar"));
    uv_sleep(SETTLE_MS);
    assert_true(is_bare(beside));
    play_hand(&game);
    await(shows_panel(panel_of(game.event, 0)) && is_covered(under));

    if (kind != STAGE_BARE) {
        assert_int_equal(focused_window(), cover);
        window_activate(game.window);
        await(shows_all_panels(game.event, 0, 0));
    }
    game_end(&game);
}

static void panels_stay_under_what_covers_their_table(void **state) {
    check_stacking(STAGE_OPENBOX);
}

static void and_with_a_compositor(void **state) {
    check_stacking(STAGE_COMPOSITED);
}

static void and_with_no_window_manager(void **state) {
    check_stacking(STAGE_BARE);
}

static void started_in_mid_play_only_the_right_window_has_panels(void **state) {
    stage_open(STAGE_OPENBOX, 1400, 900);
    static const char *const titles[] = {TABLE_TITLE("Mizar"), TABLE_TITLE("Mizar II"),
                                         "Mizar - Text Editor", "Mizar - $0.05/$0.10 USD - Replay"};
    struct rect areas[COUNT_OF(titles)];
    for (int i = 0; i < (int)COUNT_OF(titles); i++) {
        areas[i] = (struct rect){20 + i % 2 * 650, 40 + i / 2 * 430, 580, 380};
        window_open(titles[i], areas[i], FELT);
    }
    write_file("hands/a", plain_hand);
    struct process *hud = start_hud("--watch=hands");
    assert_true(count_pixels(areas[0], is_plate) > 0);
    for (size_t i = 1; i < COUNT_OF(areas); i++)
        assert_true(is_bare(areas[i]));

    append_file("hands/b", next_hands(new_live_table("Alcor", SEATS, 1), 1));
    assert_true(rect_is_empty(panel_of(await_hand(1), 0)));
    assert_contains(process_end(hud, SIGTERM).err,
                    "table Alcor: its hands are being counted, but no window");
}

static void a_hand_straight_after_a_retitle_goes_by_the_new_title(void **state) {
    struct play game = game_begin(STAGE_OPENBOX, 0);
    for (int i = 0; i < 10; i++) {
        bool at_table = i % 2;
        window_retitle(game.window, at_table ? TABLE_TITLE("Mizar") : TABLE_TITLE("Elsewhere"));
        play_hand(&game);
        assert_int_equal(!rect_is_empty(panel_of(game.event, 0)), at_table);
    }
    game_end(&game);
}

static void a_fresh_table_with_no_window_is_explained_at_the_start(void **state) {
    stage_open(STAGE_OPENBOX, 1400, 900);
    write_file("hands/a", played_now(plain_hand));
    struct process *hud = start_hud("--watch=hands");
    await(strstr(read_file(hud->err_path),
                 "table Mizar: its hands are being counted, but no window"));
}

static void a_fast_fold_table_has_only_the_heros_panel_and_a_note(void **state) {
    stage_open(STAGE_OPENBOX, 1400, 900);
    window_open(TABLE_TITLE("Mizar #2"), usual_area, FELT);
    folder_create_all("hands");
    start_hud("--watch=hands");
    append_file("hands/HH20260314 Mizar #2 - $0.05-$0.10.txt",
                replaced(played_now(plain_hand), "PokerStars Hand", "PokerStars Zoom Hand"));
    json_t *event = await_hand(1);
    assert_true(rect_is_empty(panel_of(event, 0)) && rect_is_empty(panel_of(event, 1)));
    assert_true(shows_panel(panel_of(event, 2)));
    assert_true(count_pixels((struct rect){usual_area.x, usual_area.y, 953, 40}, is_plate) > 4000);
    assert_true(is_bare((struct rect){usual_area.x, usual_area.y + 40, 953, 430}));
}

static void each_of_two_unequal_monitors_has_its_own_usable_area(void **state) {
    const struct rect monitors[] = {{0, 0, 1920, 1440}, {1920, 0, 1920, 1080}};
    const struct rect low = {300, 760, 953, 657}, over_the_bar = {2200, 420, 953, 657};
    stage_open(STAGE_BARE, 3840, 1440);
    stage_set_monitors(monitors, COUNT_OF(monitors), (struct rect){0, 0, 3840, 1040});
    Window window = window_open(TABLE_TITLE("Mizar"), low, FELT);
    folder_create_all("hands");
    start_hud("--watch=hands");
    window_withdraw(await_window("pokerhud"));
    append_file("hands/a", next_hands(new_live_table("Mizar", SEATS, 1), 1));
    json_t *event = await_hand(1);
    await(shows_all_panels(event, 0, 0));
    assert_true(rect_equals(window_area(await_window("pokerhud overlay")), low));

    window_place(window, over_the_bar);
    await(rect_equals(window_area(await_window("pokerhud overlay")),
                      (struct rect){2200, 420, 953, 620}));
}

static void the_demo_draws_its_tables_and_their_panels(void **state) {
    stage_open(STAGE_OPENBOX, 1400, 900);
    struct process *demo = start_hud("demo", "--tables=2");
    json_t *event = await_hand(2);
    assert_true(shows_all_panels(event, 0, 0));
    assert_int_equal(process_end(demo, SIGINT).status, 0);
    await(count_pixels((struct rect){0, 0, 1400, 900}, is_felt) == 0);
    assert_int_equal(pokerhud("demo", "--seconds=1").status, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(the_warning_goes_between_499_and_500_hands),
        TEST(the_same_with_a_compositor),
        TEST(the_same_with_no_window_manager),
        TEST(a_compositor_may_come_and_go),
        TEST(clicks_pass_through_and_never_take_the_focus),
        TEST(panels_follow_their_window),
        TEST(panels_stay_under_what_covers_their_table),
        TEST(and_with_a_compositor),
        TEST(and_with_no_window_manager),
        TEST(started_in_mid_play_only_the_right_window_has_panels),
        TEST(a_hand_straight_after_a_retitle_goes_by_the_new_title),
        TEST(a_fresh_table_with_no_window_is_explained_at_the_start),
        TEST(a_fast_fold_table_has_only_the_heros_panel_and_a_note),
        TEST(each_of_two_unequal_monitors_has_its_own_usable_area),
        TEST(the_demo_draws_its_tables_and_their_panels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
