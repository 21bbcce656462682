// The overlay on Windows, over mock tables, judged by screenshots and by the order of windows.
#include "hud/desktop/desktop.h"
#include "tests/support/hands.h"
#include "tests/support/win32/stage.h"

#define FOLDER "Раздачи José"

// Small enough for a screen of 1024 by 768.
static const struct rect table_area = {40, 50, 792, 546};

struct play {
    struct sim_table *table;
    struct process *hud;
    HWND window;
    int hands;
    json_t *event; // the last
};

static void play_hand(struct play *game, struct sim_table *table) {
    append_file(text(FOLDER "/%p", (void *)table), next_hands(table, 1));
    game->event = await_hand(++game->hands);
}

static struct play begin(void) {
    point_at(0, 0);
    struct play game = {.table = new_table("Мицар", SEATS, 1)};
    game.window = window_open(TABLE_TITLE("Мицар"), table_area);
    write_file(".config/pokerhud/layouts/cash-6max.ini",
               text("%scards_seconds = 0\n", read_file(SOURCE_DIR "/layouts/cash-6max.ini")));
    write_file(FOLDER "/past", next_hands(game.table, 498));
    set_file_age(FOLDER "/past", 3600);
    game.hud = start_hud("--watch=.\\" FOLDER);
    await(window_titled(game.hud, OWN_TITLE));
    ShowWindow(window_titled(game.hud, OWN_TITLE), SW_HIDE);
    await(is_bare(table_area));
    play_hand(&game, game.table);
    await(shows_all_panels(game.event, 0, 0));
    return game;
}

static void appended_hands_paint_panels_and_nothing_else(void **state) {
    struct play game = begin();
    int covered = 0;
    for (int i = 0; i < SEATS; i++) {
        struct rect panel = panel_of(game.event, i);
        assert_int_equal(int_at(game.event, text("seats.%d.hands", i)), 499);
        assert_true(count_pixels(panel, is_amber) > 40);
        covered += panel.width * panel.height;
    }
    int whole = table_area.width * table_area.height, tag = whole / 50;
    assert_true(count_pixels(table_area, is_felt) >= whole - covered - tag);

    play_hand(&game, game.table);
    for (int i = 0; i < SEATS; i++)
        await(count_pixels(panel_of(game.event, i), is_amber) == 0);
    assert_true(shows_all_panels(game.event, 0, 0));
    assert_ptr_equal(GetForegroundWindow(), game.window);

    PostMessageA(FindWindowA(NULL, OWN_TITLE), WM_CLOSE, 0, 0);
    assert_int_equal(process_end(game.hud, 0).status, 0);
    await(is_bare(table_area));
}

static void panels_follow_their_table_and_go_with_it(void **state) {
    struct play game = begin();
    window_place(game.window, rect_moved(table_area, 130, 70));
    await(shows_all_panels(game.event, 130, 70));

    struct rect smaller = {60, 60, 640, 440};
    window_place(game.window, smaller);
    play_hand(&game, game.table);
    await(shows_all_panels(game.event, 0, 0));
    for (int i = 0; i < SEATS; i++)
        assert_true(
            rect_equals(rect_overlap(panel_of(game.event, i), smaller), panel_of(game.event, i)));

    ShowWindow(game.window, SW_MINIMIZE);
    await(!window_titled(game.hud, OVERLAY_TITLE));
    ShowWindow(game.window, SW_RESTORE);
    await(shows_all_panels(game.event, 0, 0));
    SetWindowTextA(game.window, TABLE_TITLE("Alcor"));
    await(is_bare(smaller));
}

static bool is_covered(HWND table) {
    RECT inside, sheet;
    GetClientRect(table, &inside);
    MapWindowPoints(table, NULL, (POINT *)&inside, 2);
    HWND above = window_above(table);
    LONG_PTR style = GetWindowLongPtrA(above, GWL_EXSTYLE);
    return (style & WS_EX_LAYERED) && GetWindowRect(above, &sheet) && EqualRect(&inside, &sheet) &&
           !((style ^ GetWindowLongPtrA(table, GWL_EXSTYLE)) & WS_EX_TOPMOST);
}

static void each_sheet_stays_directly_above_its_own_table(void **state) {
    struct play game = begin();
    struct sim_table *second = new_live_table("Alcor", SEATS, 2);
    HWND tables[] = {game.window,
                     window_open(TABLE_TITLE("Alcor"), rect_moved(table_area, 90, 60))};
    play_hand(&game, second);
    HWND moves[] = {HWND_TOP, HWND_TOP, HWND_TOPMOST, HWND_BOTTOM, HWND_NOTOPMOST, HWND_TOP};
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        await(is_covered(tables[0]) && is_covered(tables[1]));
        require(SetWindowPos(tables[i % 2], moves[i], 0, 0, 0, 0,
                             SWP_NOMOVE | SWP_NOSIZE | SWP_NOACTIVATE));
    }
    await(is_covered(tables[0]) && is_covered(tables[1]));
    assert_null(GetWindow(window_above(tables[0]), GW_OWNER));
    assert_null(strstr(read_file(game.hud->err_path), "administrator"));
}

static void the_mouse_works_panels_without_taking_the_focus(void **state) {
    struct play game = begin();
    struct rect panel = panel_of(game.event, 0);
    int x = panel.x + 30, y = panel.y + 20;
    button_press(x, y, LEFT_BUTTON);
    await((point_at(x - 15, y), shows_panel(rect_moved(panel, -15, 0))));
    await((point_at(x - 120, y + 50), shows_panel(rect_moved(panel, -120, 50))));
    button_release(x - 120, y + 50, LEFT_BUTTON);
    await(!shows_panel(panel) && read_file(".config/pokerhud/tables.ini")[0]);
    button_press(x - 120, y + 50, RIGHT_BUTTON);
    button_release(x - 120, y + 50, RIGHT_BUTTON);
    await(window_titled(game.hud, OWN_TITLE " menu"));
    assert_ptr_equal(GetForegroundWindow(), game.window);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(appended_hands_paint_panels_and_nothing_else),
        TEST(panels_follow_their_table_and_go_with_it),
        TEST(each_sheet_stays_directly_above_its_own_table),
        TEST(the_mouse_works_panels_without_taking_the_focus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
