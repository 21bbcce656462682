// Layout files, what panels say, and where they go.
#include "hud/overlay/panel.h"
#include "hud/overlay/placement.h"
#include "tests/support/test.h"

static const struct layout *load(const char *name) {
    struct layout *layout = keep(allocate(1, sizeof *layout));
    struct error error;
    if (!layout_load(layout, name, &error))
        give_up(error.message, __FILE__, __LINE__);
    return layout;
}

static void the_shipped_layout_states_the_defaults(void **state) {
    write_file("bare.ini",
               "\xEF\xBB\xBF[panel]\r\n  row = name hands\r\n  row = vpip  pfr three_bet\r\n");
    assert_memory_equal(load("default"), load("bare.ini"), sizeof(struct layout));
}

static void the_users_copy_comes_first(void **state) {
    write_file(".config/pokerhud/layouts/default.ini", "[panel]\nrow = af\n");
    assert_string_equal(load("default")->rows[0].cells[0].stat->id, "af");
}

static void a_mistake_names_its_file_line_and_setting(void **state) {
    const char *const cases[][2] = {
        {"[panel]\nrow = vpip vipp\n", "bad.ini:2: [panel] row: \"vipp\" is not"},
        {"[panel]\n\nopacity = 101\n", "bad.ini:3: [panel] opacity: \"101\" is not a whole number"},
        {"[colours]\nvalue = red\n", "bad.ini:2: [colours] value: \"red\" is not a colour"},
        {"[panel]\nsize = 3\n", "bad.ini:2: [panel] size: no such setting"},
        {"[panel\n", "bad.ini:1: expected"},
        {"# nothing\n", "bad.ini: [panel] has no row"},
        {text("[panel]\nrow = %*s\n", 5000, "af"), "bad.ini:2: the line is longer"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct layout layout;
        struct error error;
        write_file("bad.ini", cases[i][0]);
        require(!layout_load(&layout, "bad.ini", &error));
        assert_contains(error.message, cases[i][1]);
    }
}

static struct cell_text cell_for(int row, int column, uint32_t hands, struct pair vpip) {
    const struct layout *layout = load("default");
    struct seated_player player = {.totals = {.hands = hands, .pairs = {vpip}}};
    struct cell_text cell;
    cell_text_of(layout, &layout->rows[row].cells[column], &player, &cell);
    return cell;
}

static void the_warning_goes_at_500_hands(void **state) {
    struct cell_text before = cell_for(0, 1, 499, (struct pair){0});
    struct cell_text after = cell_for(0, 1, 500, (struct pair){0});
    assert_string_equal(before.value, "499/500");
    assert_true(before.colour == COLOUR_WARNING && before.progress > 0.99);
    assert_string_equal(after.value, "500");
    assert_int_not_equal(after.colour, COLOUR_WARNING);
}

static void cells_dim_below_200_and_are_a_dash_with_none(void **state) {
    struct cell_text none = cell_for(1, 0, 9, (struct pair){0, 0});
    struct cell_text few = cell_for(1, 0, 199, (struct pair){0, 199});
    struct cell_text enough = cell_for(1, 0, 200, (struct pair){49, 200});
    assert_string_equal(none.value, "–");
    assert_string_equal(few.value, "0");
    assert_int_equal(few.colour, COLOUR_DIMMED);
    assert_string_equal(enough.value, "25");
    assert_int_equal(enough.colour, COLOUR_VALUE);
}

static void close_fonts(void *fonts) {
    fonts_close(fonts);
}

static struct panel_style style_at(double scale) {
    struct fonts *fonts = fonts_open(&(struct error){0});
    require(fonts);
    defer(close_fonts, fonts);
    const struct layout *layout = load("default");
    return (struct panel_style){layout, fonts, panel_font_size(layout, scale), true};
}

static struct rect size_of_panel(const struct panel_style *style, const char *name) {
    struct seated_player player = {.totals.hands = 87};
    span_copy(span_of(name), player.name, sizeof player.name);
    struct canvas canvas = panel_paint(style, &player);
    struct rect size = {0, 0, canvas.width, canvas.height};
    canvas_destroy(&canvas);
    return size;
}

static void a_long_name_is_cut_and_does_not_widen_its_panel(void **state) {
    struct panel_style style = style_at(1);
    char name[] = "Очень длинное имя игрока";
    assert_true(rect_equals(size_of_panel(&style, name), size_of_panel(&style, "A")));
    struct type type = {12, WEIGHT_REGULAR};
    text_shorten(style.fonts, type, name, 60);
    assert_in_range(text_width(style.fonts, type, name), 40, 60);
    assert_true(span_starts(span_of(name), "Оче") && strstr(name, "…"));
}

static void the_hero_is_at_the_bottom_and_the_rest_follow_clockwise(void **state) {
    struct seat_map map;
    require(seat_map_load(&map, ROOM_POKERSTARS, &(struct error){0}));
    for (int seats = 3; seats <= MAX_SEATS; seats++) {
        for (int hero = 1; hero <= seats; hero++) {
            assert_true(seat_map_centre(&map, seats, hero, hero).y == 0.72);
            assert_true(seat_map_centre(&map, seats, hero, hero % seats + 1).x < 0.4);
        }
        struct fraction unturned = seat_map_centre(&map, seats, 0, 1);
        assert_true(unturned.x > 0.5 && unturned.y < 0.5);
    }
}

static void check_apart(const struct seat_map *map, struct rect window, struct rect size,
                        int seats) {
    struct rect panels[MAX_SEATS];
    for (int seat = 1; seat <= seats; seat++) {
        struct fraction centre = seat_map_centre(map, seats, 1, seat);
        centre.y += map->panel_drop;
        panels[seat - 1] =
            place_panel(window, seat_map_scene(map, window), centre, size.width, size.height);
    }
    separate_panels(window, panels, (size_t)seats);
    for (int i = 0; i < seats; i++) {
        assert_true(rect_equals(rect_overlap(panels[i], window), panels[i]));
        for (int j = 0; j < i; j++)
            assert_true(rect_is_empty(rect_overlap(panels[i], panels[j])));
    }
}

static void panels_stay_inside_the_table_and_apart(void **state) {
    static const struct rect windows[] = {
        {5, 9, 480, 340}, {0, 0, 953, 657}, {0, 0, 1900, 600}, {0, 0, 3800, 2100}};
    struct seat_map map;
    require(seat_map_load(&map, ROOM_POKERSTARS, &(struct error){0}));
    struct panel_style style = style_at(1);
    for (size_t i = 0; i < COUNT_OF(windows); i++) {
        style.font_size = panel_font_size(style.layout, seat_map_scene(&map, windows[i]).scale);
        for (int seats = 2; seats <= MAX_SEATS; seats++)
            check_apart(&map, windows[i], size_of_panel(&style, "Ada"), seats);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(the_shipped_layout_states_the_defaults),
        TEST(the_users_copy_comes_first),
        TEST(a_mistake_names_its_file_line_and_setting),
        TEST(the_warning_goes_at_500_hands),
        TEST(cells_dim_below_200_and_are_a_dash_with_none),
        TEST(a_long_name_is_cut_and_does_not_widen_its_panel),
        TEST(the_hero_is_at_the_bottom_and_the_rest_follow_clockwise),
        TEST(panels_stay_inside_the_table_and_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
