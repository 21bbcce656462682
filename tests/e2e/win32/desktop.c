// The overlay on Windows, over mock tables, judged by screenshots and by the order of windows.
#include <SDL.h>

#include "hud/desktop/desktop.h"
#include "hud/desktop/listing.h"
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

static const char *file_of(const struct sim_table *table) {
    return text(FOLDER "/%s", table->name);
}

static void play_hand(struct play *game, struct sim_table *table) {
    append_file(file_of(table), next_hands(table, 1));
    game->event = await_hand(++game->hands);
}

static struct play begin(void) {
    point_at(0, 0);
    struct play game = {.table = new_table("Мицар", SEATS, 1)};
    game.window = window_open(TABLE_TITLE("Мицар"), table_area);
    write_file(".config/pokerhud/layouts/cash-6max.ini",
               text("%s" TEST_SETTINGS, read_file(SOURCE_DIR "/layouts/cash-6max.ini")));
    write_file(file_of(game.table), next_hands(game.table, 498));
    set_file_age(file_of(game.table), 3600);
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
        assert_true(count_pixels(panel, is_amber) > 5);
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

static bool layer_has_size(const struct play *game, struct rect area) {
    RECT inside;
    return GetClientRect(window_titled(game->hud, OVERLAY_TITLE), &inside) &&
           inside.right == area.width && inside.bottom == area.height;
}

static void panels_follow_a_table_that_grows(void **state) {
    struct play game = begin();
    struct rect larger = {20, 40, 990, 700};
    window_place(game.window, larger);
    await(layer_has_size(&game, larger));
    play_hand(&game, game.table);
    await(shows_all_panels(game.event, 0, 0));
    struct rect all = {0};
    for (int i = 0; i < SEATS; i++)
        all = rect_around(all, panel_of(game.event, i));
    assert_true(all.x + all.width > larger.x + table_area.width);
    assert_true(all.y + all.height > larger.y + table_area.height);
}

// Wine has one scale for all monitors, so the test sends what Windows would, to a layer of its own.
static void a_change_of_scale_leaves_a_layer_as_its_table_is(void **state) {
    require(start_sdl_for_layers(&(struct error){0}));
    struct layer *layer = layer_open(0, "a layer", table_area, &(struct error){0});
    HWND window = FindWindowA(NULL, "a layer");
    require(layer && window);
    RECT scaled = {0, 0, 1188, 819}, after;
    SendMessageW(window, WM_DPICHANGED, MAKEWPARAM(144, 144), (LPARAM)&scaled);
    GetWindowRect(window, &after);
    layer_close(layer);
    SDL_Quit();
    assert_true(after.left == table_area.x && after.right == table_area.x + table_area.width);
}

static bool is_covered(HWND table) {
    RECT inside, layer;
    GetClientRect(table, &inside);
    MapWindowPoints(table, NULL, (POINT *)&inside, 2);
    HWND above = window_above(table);
    LONG_PTR style = GetWindowLongPtrA(above, GWL_EXSTYLE);
    return (style & WS_EX_LAYERED) && GetWindowRect(above, &layer) && EqualRect(&inside, &layer) &&
           !((style ^ GetWindowLongPtrA(table, GWL_EXSTYLE)) & WS_EX_TOPMOST);
}

static void each_layer_stays_directly_above_its_own_table(void **state) {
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

// Wine routes an injected click by its own order of windows, in which it raises a table whenever
// the table hears that X has uncovered some of it. A paused table stays under its layer.
static void *pause_under_layer(HWND table) {
    void *pause = window_pause(table);
    await(is_covered(table));
    return pause;
}

static void the_mouse_works_panels_without_taking_the_focus(void **state) {
    struct play game = begin();
    struct rect panel = panel_of(game.event, 0);
    int x = panel.x + 30, y = panel.y + 20;
    void *pause = pause_under_layer(game.window);
    button_press(x, y, LEFT_BUTTON);
    await((point_at(x - 120, y + 50), shows_panel(rect_moved(panel, -120, 50))));
    window_resume(pause);
    button_release(x - 120, y + 50, LEFT_BUTTON);
    await(!shows_panel(panel) && read_file(".config/pokerhud/tables.ini")[0]);

    pause = pause_under_layer(game.window);
    button_press(x - 120, y + 50, RIGHT_BUTTON);
    button_release(x - 120, y + 50, RIGHT_BUTTON);
    await(window_titled(game.hud, OWN_TITLE " menu"));
    window_resume(pause);
    assert_ptr_equal(GetForegroundWindow(), game.window);
}

static void an_invisible_layer_takes_the_clicks_on_a_table(void **state) {
    HWND table = window_open("A table", table_area);
    require(start_sdl_for_layers(&(struct error){0}));
    struct layer *layer = layer_open_invisible(table_area, &(struct error){0});
    require(layer);
    await((SDL_PumpEvents(), point_at(300, 200), SDL_GetMouseFocus() == layer_window(layer)));
    button_press(300, 200, LEFT_BUTTON);
    button_release(300, 200, LEFT_BUTTON);
    SDL_Event click;
    await((SDL_PumpEvents(),
           SDL_PeepEvents(&click, 1, SDL_GETEVENT, SDL_MOUSEBUTTONUP, SDL_MOUSEBUTTONUP) == 1));
    layer_close(layer);
    SDL_Quit();
    assert_true(click.button.x == 300 - table_area.x && click.button.y == 200 - table_area.y);
    assert_ptr_equal(GetForegroundWindow(), table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(appended_hands_paint_panels_and_nothing_else),
        TEST(panels_follow_their_table_and_go_with_it),
        TEST(panels_follow_a_table_that_grows),
        TEST(a_change_of_scale_leaves_a_layer_as_its_table_is),
        TEST(an_invisible_layer_takes_the_clicks_on_a_table),
        TEST(each_layer_stays_directly_above_its_own_table),
        TEST(the_mouse_works_panels_without_taking_the_focus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
