#include "tests/support/game.h"

#include <signal.h>

#include "hud/config/layout_files.h"
#include "tests/support/setup.h"

const struct rect usual_area = {100, 80, 953, 657};

void play_hand(struct play *game) {
    append_file("hands/a", next_hands(game->table, 1));
    game->event = await_hand(++game->hands);
}

static void start(struct play *game) {
    write_file("events", "");
    game->hands = 0;
    set_file_age("hands/a", 3600);
    game->hud = start_hud("--watch=hands");
    window_withdraw(await_window("pokerhud"));
    await(is_bare(usual_area));
    play_hand(game);
    await(shows_all_panels(game->event, 0, 0));
}

struct play game_begin(enum stage_kind kind, int past_hands) {
    stage_open(kind, 1400, 900);
    point_at(0, 899);
    struct play game = {.table = new_table("Mizar", SEATS, 1)};
    game.table->hero = HERO;
    game.window = window_open(TABLE_TITLE("Mizar"), usual_area, FELT);
    write_file(USER_LAYOUTS "cash-6max.ini",
               text("%s" TEST_SETTINGS, read_file(SOURCE_DIR "/layouts/cash-6max.ini")));
    write_file("hands/a", next_hands(game.table, past_hands));
    start(&game);
    return game;
}

void game_end(struct play *game) {
    assert_int_equal(process_end(game->hud, SIGTERM).status, 0);
}

void game_restart(struct play *game) {
    game_end(game);
    start(game);
}

void move_away(void) {
    point_at(0, 899);
    await(!window_titled("pokerhud popup") && !window_titled("pokerhud menu") &&
          !window_titled("pokerhud hint"));
}

static Window await_menu(const struct drawing *drawing) {
    Window window;
    await((window = window_titled("pokerhud menu")) &&
          window_area(window).width == drawing->width &&
          window_area(window).height == drawing->height);
    return window;
}

// The test lays the same menu out, to know where on the screen its items are.
static enum menu_page click_item(const struct menu *menu, const char *words) {
    struct drawing drawing = {.fonts = test_fonts(), .font_size = USUAL_FONT};
    menu_drawing(menu, &drawing);
    struct rect window = window_area(await_menu(&drawing)), item = {0};
    enum menu_page next = PAGE_MAIN;
    for (size_t i = 0; i < drawing.hotspot_count; i++)
        if (strcmp(menu->items[drawing.hotspots[i].which].text, words) == 0) {
            item = drawing.hotspots[i].area;
            next = menu->items[drawing.hotspots[i].which].page;
        }
    drawing_destroy(&drawing);
    require(!rect_is_empty(item));
    click(window.x + item.x + item.width / 2, window.y + item.y + item.height / 2, 1);
    return next;
}

void choose_items(const struct play *game, int index, const char *const *items) {
    struct snapshot *table = table_with(NULL, SEATS);
    struct status *status = keep(allocate(1, sizeof *status));
    status_list_layouts(status);
    table->hero_seat = HERO + 1;
    struct menu_subject subject = {table, &table->players[index], MAX_COLUMNS, true, status};
    struct rect panel = panel_of(game->event, index);
    click(panel.x + 30, panel.y + 28, 3);
    struct menu menu = {0};
    for (enum menu_page page = PAGE_MAIN; *items; items++) {
        menu_build(&menu, &subject, page);
        page = click_item(&menu, *items);
    }
    menu_destroy(&menu);
    await(!window_titled("pokerhud menu"));
    move_away();
}
