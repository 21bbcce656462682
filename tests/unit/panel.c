// What panels say, and where they go.
#include "hud/config/layout_files.h"
#include "hud/overlay/table_hud.h"
#include "tests/support/setup.h"

static struct snapshot *table_of(const char *layout_text) {
    write_file("a.ini", text("[panel]\n%s\n", layout_text));
    return table_with("a.ini", 6);
}

// Of the first cell.
static struct cell_text said(struct snapshot *table, uint32_t hands, struct figure figure) {
    struct cell_text cell;
    table->players[1].hands_counted = hands;
    table->players[1].figures[0][0] = figure;
    cell_text_of(table, &table->players[1], 0, 0, &cell);
    return cell;
}

static struct figure counted(uint32_t actions, uint32_t opportunities) {
    return (struct figure){{actions, opportunities}, .estimate = -1};
}

static void the_warning_goes_at_500_hands_or_where_it_is_set(void **state) {
    struct cell_text before = said(table_of("row = hands"), 499, counted(0, 0));
    struct cell_text after = said(table_of("row = hands"), 500, counted(0, 0));
    assert_string_equal(before.value, "499/500");
    assert_true(before.role == COLOUR_WARNING);
    assert_string_equal(after.value, "500");
    assert_int_not_equal(after.role, COLOUR_WARNING);
    assert_string_equal(said(table_of("row = hands\nwarn_below = 50"), 9, counted(0, 0)).value,
                        "9/50");
}

static void cells_dim_below_200_and_are_a_dash_with_none(void **state) {
    struct snapshot *table = table_of("row = vpip");
    assert_string_equal(said(table, 9, counted(0, 0)).value, "–");
    assert_string_equal(said(table, 199, counted(0, 199)).value, "0");
    assert_int_equal(said(table, 199, counted(0, 199)).role, COLOUR_DIMMED);
    assert_string_equal(said(table, 200, counted(49, 200)).value, "25");
    assert_int_equal(said(table, 200, counted(49, 200)).role, COLOUR_VALUE);
}

static void an_estimate_is_marked_and_a_raw_number_is_not(void **state) {
    struct snapshot *table = table_of("row = vpip\nvalue = estimate\nsample = yes");
    assert_string_equal(said(table, 2, (struct figure){{2, 2}, .estimate = 31.4F}).value, "~31");
    assert_string_equal(said(table, 6, counted(6, 6)).value, "100");
    assert_string_equal(said(table, 6, counted(6, 6)).sample, " (6)");
}

static int count_colours(struct snapshot *table) {
    uint32_t seen[8];
    int count = 0;
    for (uint32_t chances = 0; chances <= 1000; chances += 100)
        for (uint32_t percent = 0; percent <= 100; percent += 10) {
            uint32_t rgb = said(table, 0, counted(chances * percent / 100, chances)).rgb;
            int i = 0;
            while (i < count && seen[i] != rgb)
                i++;
            require(i < (int)COUNT_OF(seen));
            seen[i] = rgb;
            count += i == count;
        }
    return count;
}

static void thresholds_make_three_colours_at_most_on_pokerstars(void **state) {
    struct snapshot *table = table_of("row = vpip\n[vpip]\nbelow = 15 #0000ff\nabove = 40 #ff0000");
    assert_int_equal(said(table, 0, counted(140, 1000)).rgb, 0x0000FF);
    assert_int_equal(said(table, 0, counted(404, 1000)).rgb, 0xFFFFFF);
    assert_int_equal(said(table, 0, counted(410, 1000)).rgb, 0xFF0000);
    assert_int_equal(said(table, 0, counted(41, 100)).evidence, EVIDENCE_SOME);
    assert_int_equal(count_colours(table), 3);
    table->setup.layout.rows[0].cells[0].style.colour = (struct own_colour){true, 0x00FF00};
    assert_int_equal(said(table, 0, counted(30, 100)).rgb, 0x00FF00);
    assert_int_equal(count_colours(table), 3);
    table->setup.rules = NO_ROOM_RULES;
    assert_true(count_colours(table) >= 6);
}

static void thresholds_add_up_and_the_furthest_passed_gives_the_colour(void **state) {
    struct snapshot *table = table_of("row = vpip vpip.btn\n[vpip]\nabove = 60 #000060\n"
                                      "above = 40 #000040\nbelow = 15 #000015\nbelow = 5 #000005\n"
                                      "[vpip.btn]\nabove = 70 #000070");
    assert_int_equal(count_colours(table), 3);
    table->setup.rules = NO_ROOM_RULES;
    const uint32_t cases[][2] = {{2, 0x05}, {10, 0x15}, {30, 0xFFFFFF}, {50, 0x40}, {70, 0x60}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(said(table, 0, counted(cases[i][0] * 10, 1000)).rgb, cases[i][1]);
    table = table_of("row = vpip.btn\n[vpip]\nabove = 40 #000040\nbelow = 15 "
                     "#000015\n[vpip.btn]\nabove = 70 #000070");
    assert_int_equal(said(table, 0, counted(650, 1000)).rgb, 0xFFFFFF);
    assert_int_equal(said(table, 0, counted(100, 1000)).rgb, 0x15);
}

static void a_layout_may_have_many_bands(void **state) {
    const char *layout = "row = vpip\n[vpip]\n";
    for (int percent = 0; percent < 100; percent++)
        layout = text("%sabove = %d #0000%02x\n", layout, percent, (unsigned)percent);
    struct snapshot *table = table_of(layout);
    table->setup.rules = NO_ROOM_RULES;
    assert_int_equal(said(table, 0, counted(730, 1000)).rgb, 72);
    assert_false(said(table, 0, counted(3, 4)).passes_threshold);
}

static void few_opportunities_show_as_counts_and_weight_grows(void **state) {
    struct snapshot *table = table_of("row = vpip");
    assert_string_equal(said(table, 3, counted(2, 3)).value, "2/3");
    assert_string_equal(said(table, 4, counted(0, 4)).value, "0/4");
    assert_string_equal(said(table, 5, counted(2, 5)).value, "40");
    assert_string_equal(said(table_of("row = af"), 5, counted(2, 1)).value, "2:1");
    const uint32_t samples[] = {3, 10, 194, 200};
    for (uint32_t i = 0; i < COUNT_OF(samples); i++)
        assert_int_equal(said(table, 0, counted(1, samples[i])).evidence, i);
}

static void a_frequency_stands_out_only_on_enough_evidence(void **state) {
    const struct usual_range usual = {18, 32};
    const uint32_t cases[][3] = {{7, 8, STANDING_HIGH},
                                 {2, 2, STANDING_USUAL},
                                 {4, 4, STANDING_USUAL},
                                 {5, 8, STANDING_USUAL},
                                 {6, 8, STANDING_HIGH},
                                 {0, 15, STANDING_USUAL},
                                 {0, 16, STANDING_LOW},
                                 {21, 194, STANDING_LOW},
                                 {70, 200, STANDING_USUAL},
                                 {0, 9999999, STANDING_LOW},
                                 {3300000, 9999999, STANDING_HIGH},
                                 {3200000, 9999999, STANDING_USUAL}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(standing_of_pair((struct pair){cases[i][0], cases[i][1]}, usual),
                         cases[i][2]);
    assert_int_equal(standing_of_pair((struct pair){50, 50}, (struct usual_range){0}),
                     STANDING_USUAL);
}

static void the_stacks_say_who_covers_whom(void **state) {
    struct snapshot *table = table_of("row = covers");
    struct cell_text hero;
    table->players[1].stack = 11200;
    assert_string_equal(said(table, 0, counted(0, 0)).value, "+12");
    cell_text_of(table, &table->players[0], 0, 0, &hero);
    assert_string_equal(hero.value, "#2");
    table->players[1].stack = 9200;
    assert_string_equal(said(table, 0, counted(0, 0)).value, "−8");
    table->in_doubt = true;
    assert_string_equal(said(table, 0, counted(0, 0)).value, "–");
}

static void pokerstars_gets_no_icons(void **state) {
    struct snapshot *table = table_of("row = vpip name\n[vpip]\nlabel = ★Вход🐟");
    struct cell_text name;
    table->players[1].note[0] = 'a';
    cell_text_of(table, &table->players[1], 0, 1, &name);
    assert_string_equal(name.value, "* Player 2");
    assert_string_equal(said(table, 0, counted(0, 0)).label, "Вход");
    table->setup.rules = NO_ROOM_RULES;
    assert_string_equal(said(table, 0, counted(0, 0)).label, "★Вход🐟");
}

static const char *blinds_in(const char *title, money last_big_blind) {
    struct blinds blinds;
    if (!blinds_of_title(span_of(title), last_big_blind * 100, &blinds))
        return "none";
    return text("%s/%s/%s", money_format(blinds.small).text, money_format(blinds.big).text,
                money_format(blinds.ante).text);
}

static void titles_give_blinds_and_not_dates_or_prices(void **state) {
    assert_string_equal(
        blinds_in("Owl - Day 1 - Blinds 50/100 Ante 10 - Tournament 3900000123 Table 12", 80),
        "50/100/10");
    assert_string_equal(blinds_in("$5.50 Abend, $1K Gtd - 30/60 Ante 8 - Turnier 39 Tisch 12", 60),
                        "30/60/8");
    assert_string_equal(blinds_in("$0.25 - No Limit - 10 / 20 Hold'em (35500123)", 20), "10/20/0");
    assert_string_equal(blinds_in("Tour 50+5 ID #283 Table #7 Blinds: 200/400", 300), "200/400/0");
    assert_string_equal(blinds_in("Blinds $1,500/$3,000 Ante $375", 2400), "1500/3000/375");
    assert_string_equal(blinds_in("Blinds 12.5K/25K", 20000), "12500/25000/0");
    assert_string_equal(blinds_in("Final 12/25/2026 - Blinds 15/30", 20), "15/30/0");
    assert_string_equal(blinds_in("Winamax Night Owl(912345678)(#0012)", 100), "none");
    assert_string_equal(blinds_in("Open 24/7, $5/$10 rebuys", 100), "none");
}

static void a_stack_is_in_the_titles_blinds_or_marked_as_the_last_levels(void **state) {
    struct snapshot *blinds = table_of("row = big_blinds"), *m = table_of("row = m");
    assert_string_equal(said(blinds, 0, counted(0, 0)).value, "100");
    blinds->players[1].stack *= 450;
    assert_string_equal(said(blinds, 0, counted(0, 0)).value, "45k");
    blinds->players[1].stack /= 450;
    blinds->scope.part[SCOPE_FORMAT] = m->scope.part[SCOPE_FORMAT] = FORMAT_TOURNAMENT;
    assert_string_equal(said(blinds, 0, counted(0, 0)).value, "100*");
    assert_string_equal(said(m, 0, counted(0, 0)).value, "67*");
    blinds->title_blinds = m->title_blinds = (struct blinds){100, 200, 25};
    assert_string_equal(said(blinds, 0, counted(0, 0)).value, "50");
    assert_string_equal(said(m, 0, counted(0, 0)).value, "22"); // 10000 / (300 + 6 * 25)
    m->title_blinds.ante = 200;                                 // which the big blind alone pays
    assert_string_equal(said(m, 0, counted(0, 0)).value, "20");
}

static void a_long_name_is_cut_between_characters(void **state) {
    const char *const names[] = {"Очень длинное имя игрока", "东方不败东方不败东方不败",
                                 "Οδυσσέας Οδυσσέας"};
    struct type type = {12, WEIGHT_REGULAR};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char *name = keep(string_copy(names[i]));
        text_shorten(test_fonts(), type, name, 60);
        assert_in_range(text_width(test_fonts(), type, name), 40, 60);
        assert_true(utf8_is_valid(span_of(name)) && strstr(name, "…"));
        assert_memory_equal(name, names[i], 6);
    }
}

static struct table_shape shape_in(const char *room, int seats, unsigned taken) {
    struct seat_map map;
    require(seat_map_load(&map, room, &(struct error){0}));
    return seat_map_shape(&map, seats, taken);
}

static void the_hero_is_at_the_bottom_and_the_rest_follow_clockwise(void **state) {
    for (int seats = 3; seats <= MAX_SEATS; seats++) {
        struct table_shape shape = shape_in("pokerstars", seats, 0);
        for (int hero = 1; hero <= seats; hero++) {
            assert_true(shape.centres[shape_place_of(&shape, hero, hero)].share.y == 0.72);
            assert_true(shape.centres[shape_place_of(&shape, hero, hero % seats + 1)].share.x <
                        0.4);
        }
        struct fraction unturned = shape.centres[shape_place_of(&shape, 0, 1)].share;
        assert_true(unturned.x > 0.5 && unturned.y < 0.5);
    }
}

static void any_seats_of_a_sparse_room_get_a_place_each_at_the_stated_size(void **state) {
    static const char *const rooms[] = {"888", "ipoker"};
    for (size_t i = 0; i < COUNT_OF(rooms); i++) {
        struct seat_map map;
        require(seat_map_load(&map, rooms[i], &(struct error){0}));
        for (int seats = 2; seats <= MAX_SEATS; seats++)
            for (unsigned taken = 0; taken < BIT(MAX_SEATS + 1); taken += 2) {
                if (__builtin_popcount(taken) > seats)
                    continue;
                struct table_shape shape = seat_map_shape(&map, seats, taken);
                unsigned places = 0;
                for (int seat = 1; seat <= MAX_SEATS; seat++)
                    places |= taken & BIT(seat) ? BIT(shape_place_of(&shape, 0, seat)) : 0;
                assert_int_equal(shape.seats, seats);
                assert_int_equal(__builtin_popcount(places), __builtin_popcount(taken));
            }
    }
}

static void sparse_seat_numbers_fill_the_ring(void **state) {
    struct table_shape six = shape_in("ipoker", 6, BIT(3) | BIT(10));
    assert_int_equal(six.seats, 6);
    assert_int_equal(shape_place_of(&six, 8, 10), 1);
    assert_int_equal(shape_place_of(&six, 8, 3), 3);
    struct table_shape two = shape_in("888", 2, BIT(4) | BIT(9));
    assert_int_equal(shape_place_of(&two, 9, 4), 1);
    assert_int_equal(shape_in("ipoker", 6, BIT(2) | BIT(4)).numbers[1], 2); // not as was expected
    assert_int_equal(shape_in("winamax", 6, BIT(8)).seats, 8);
    assert_int_equal(shape_in("888", 4, BIT(1) | BIT(7) | BIT(9)).seats, 4);
    assert_int_equal(shape_in("ipoker", 0, BIT(3) | BIT(8)).seats, 2);
    assert_int_equal(shape_in("pokerth", 4, BIT(1)).seats, 10);
}

static void assert_apart(struct rect a, struct rect b) {
    assert_true(rect_is_empty(rect_overlap(a, b)));
}

static void check_hud(struct snapshot *table, struct rect window, int hero_place) {
    const struct table_shape *shape = &table->setup.shape;
    struct scene scene = shape_scene(shape, window);
    struct table_hud *hud = allocate(1, sizeof *hud);
    hud->fonts = test_fonts();
    table_hud_update(hud, table, &(struct backdrop){window, "", true, 1});
    assert_true(hud->font_size >= (shape->scenery.fit == FIT_FIXED ? 10 : 7));
    for (int place = 0; place < PLACES; place++) {
        struct rect panel = hud->pieces[place].area;
        assert_int_equal(rect_is_empty(panel), place >= shape->seats && place != TAG_PLACE);
        assert_true(rect_equals(rect_overlap(panel, window), panel));
        assert_apart(panel, shape_cards(shape, scene, hero_place));
        assert_apart(panel, shape_plate(shape, scene, hero_place));
        for (int zone = 0; zone < MAX_ZONES; zone++)
            assert_apart(panel, shape_zone(shape, scene, zone));
        for (int seat = 0; shape->scenery.fit == FIT_FIXED && seat < shape->seats; seat++)
            assert_apart(panel, shape_plate(shape, scene, seat));
        for (int other = 0; other < place; other++)
            assert_apart(panel, hud->pieces[other].area);
    }
    table_hud_destroy(hud);
    free(hud);
}

static void every_layout_stays_inside_apart_and_clear_at_every_size(void **state) {
    static const struct rect windows[] = {{5, 9, 480, 340},
                                          {0, 0, 640, 440},
                                          {0, 0, 953, 657},
                                          {0, 0, 1900, 600},
                                          {0, 0, 3800, 2100}};
    struct names layouts = {0};
    layout_names(&layouts);
    assert_int_equal(layouts.count, 10);
    for (size_t i = 0; i < layouts.count; i++)
        for (int seats = 2; seats <= MAX_SEATS; seats++) {
            struct snapshot *table = table_with(layouts.items[i], seats);
            for (size_t size = 0; size < COUNT_OF(windows); size++) {
                table->setup.arrangement.rotate = (int)size % 2 * seats / 2;
                table->setup.shape = shape_in(size % 3 == 1 ? "winamax" : "pokerstars", seats, 0);
                check_hud(table, windows[size], table->setup.arrangement.rotate);
            }
        }
    names_destroy(&layouts);
}

static int font_size_on(const char *layout, int seats, struct rect window) {
    struct table_hud *hud = keep(allocate(1, sizeof *hud));
    hud->fonts = test_fonts();
    table_hud_update(hud, table_with(layout, seats), &(struct backdrop){window, "", true, 1});
    table_hud_destroy(hud);
    return hud->font_size;
}

static void
nine_seats_are_legible_on_a_small_table_and_twenty_statistics_on_a_usual_one(void **state) {
    assert_true(font_size_on("full-ring", 9, (struct rect){0, 0, 476, 333}) >= 10);
    assert_true(font_size_on("tournament", 9, (struct rect){0, 0, 476, 333}) >= 10);
    assert_true(font_size_on("detailed", 6, (struct rect){0, 0, 953, 657}) >= 12);
}

static void pokerths_seats_keep_their_size_and_its_panels_stay_clear(void **state) {
    static const struct rect windows[] = {{0, 0, 1024, 600}, {0, 0, 1380, 850}, {0, 0, 1920, 1040}};
    struct snapshot *table = table_with("tournament", MAX_SEATS);
    const struct table_shape *shape = &table->setup.shape;
    table->setup.shape = shape_in("pokerth", MAX_SEATS, 0);
    for (size_t i = 0; i < COUNT_OF(windows); i++) {
        assert_int_equal(shape_plate(shape, shape_scene(shape, windows[i]), 0).width,
                         shape->scenery.plate.width);
        check_hud(table, windows[i], 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(the_warning_goes_at_500_hands_or_where_it_is_set),
        TEST(cells_dim_below_200_and_are_a_dash_with_none),
        TEST(an_estimate_is_marked_and_a_raw_number_is_not),
        TEST(thresholds_make_three_colours_at_most_on_pokerstars),
        TEST(thresholds_add_up_and_the_furthest_passed_gives_the_colour),
        TEST(a_layout_may_have_many_bands),
        TEST(few_opportunities_show_as_counts_and_weight_grows),
        TEST(a_frequency_stands_out_only_on_enough_evidence),
        TEST(the_stacks_say_who_covers_whom),
        TEST(nine_seats_are_legible_on_a_small_table_and_twenty_statistics_on_a_usual_one),
        TEST(pokerstars_gets_no_icons),
        TEST(titles_give_blinds_and_not_dates_or_prices),
        TEST(a_stack_is_in_the_titles_blinds_or_marked_as_the_last_levels),
        TEST(a_long_name_is_cut_between_characters),
        TEST(the_hero_is_at_the_bottom_and_the_rest_follow_clockwise),
        TEST(any_seats_of_a_sparse_room_get_a_place_each_at_the_stated_size),
        TEST(sparse_seat_numbers_fill_the_ring),
        TEST(every_layout_stays_inside_apart_and_clear_at_every_size),
        TEST(pokerths_seats_keep_their_size_and_its_panels_stay_clear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
