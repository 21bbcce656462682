// Layout files, how one is chosen for a table, and how the mouse's edits change them.
#include "hud/config/layout_edit.h"
#include "hud/config/layout_files.h"
#include "hud/config/popup_layout.h"
#include "tests/support/setup.h"

#define OWN ".config/pokerhud/"

static const struct layout *load(const char *name) {
    struct layout *layout = keep(allocate(1, sizeof *layout));
    struct error error;
    if (!layout_load(layout, name, &error))
        give_up(error.message, __FILE__, __LINE__);
    return layout;
}

static void the_minimal_layout_states_the_defaults(void **state) {
    write_file("bare.ini",
               "\xEF\xBB\xBF[panel]\r\n  row = name hands\r\n  row = vpip \t pfr three_bet\r\n");
    assert_memory_equal(load("minimal"), load("bare.ini"), sizeof(struct layout));
}

static void a_layout_may_be_in_notepads_other_encodings(void **state) {
    const char *latin = "[panel]\r\nrow = vpip\r\n[vpip]\r\nlabel = Entr\xE9\r\n";
    write_file("ansi.ini", latin);
    assert_string_equal(load("ansi.ini")->rows[0].cells[0].style.label, "Entré");
    FILE *wide = fopen("wide.ini", "wb");
    require(wide);
    fputs("\xFF\xFE", wide);
    for (const char *letter = latin; *letter; letter++)
        fwrite((char[]){*letter, 0}, 1, 2, wide);
    fclose(wide);
    assert_memory_equal(load("wide.ini"), load("ansi.ini"), sizeof(struct layout));
}

static void the_users_copy_comes_first(void **state) {
    write_file(OWN "layouts/spin.ini", "[panel]\nrow = af\n");
    assert_string_equal(load("spin")->rows[0].cells[0].stat->id, "af");
}

static void a_mistake_names_its_file_line_and_the_nearest_word(void **state) {
    const char *const cases[][2] = {
        {"[panel]\nrow = vpip vipp\n",
         "bad.ini:2: [panel] row: \"vipp\" is not known; the nearest is \"vpip\""},
        {"[panel]\nrow = nmae\n", "the nearest is \"name\""},
        {"[panel]\nrow = pfr.button\n", "the nearest is \"btn\""},
        {"[panel]\nrow = cbet_flop.btn\n", "cbet_flop has no split \"btn\""},
        {"[panel]\n\nopacity = 101\n", "bad.ini:3: [panel] opacity: \"101\" is not a whole number"},
        {"[colours]\nvalue = red\n", "bad.ini:2: [colours] value: \"red\" is not a colour"},
        {"[colors]\nvalue = #ffffff\n", "the nearest is \"colours\""},
        {"[panel]\nsize = 3\n", "size: no such setting; the nearest is \"font_size\""},
        {"[panel]\nscope = all_size\n", "the nearest is \"all_sizes\""},
        {"[panel]\nperiod = 3 weeks\n", "a time such as \"30 days\""},
        {"[vpip]\nabove = 40\n", "expected a number and a colour"},
        {"row = vpip\n", "bad.ini:1: [] row: this setting belongs under [panel]"},
        {"[panel\n", "bad.ini:1: expected"},
        {"# nothing\n", "bad.ini: [panel] has no row"},
        {text("[panel]\nrow = af%*s\n", 5000, "af"), "bad.ini:2: the line is longer"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct layout layout;
        struct error error;
        write_file("bad.ini", cases[i][0]);
        require(!layout_load(&layout, "bad.ini", &error));
        assert_contains(error.message, cases[i][1]);
    }
}

static void the_more_particular_section_wins_wherever_it_stands(void **state) {
    write_file("a.ini", "[three_bet.ip.btn]\ndecimals = 2\n[three_bet]\ndecimals = 1\nlabel = RR\n"
                        "value = raw\n[panel]\nvalue = estimate\n"
                        "row = three_bet three_bet.btn.ip open_shove.under15\n");
    const struct layout_cell *cells = load("a.ini")->rows[0].cells;
    assert_true(cells[0].style.decimals == 1 && cells[1].style.decimals == 2);
    assert_string_equal(cells[0].style.label, "RR");
    assert_string_equal(cells[1].style.label, "RR BTN IP");
    assert_string_equal(cells[2].style.label, "Shove <15");
    assert_true(!shows_estimate(&cells[1]) && shows_estimate(&cells[2]));
}

static const struct table_setup *set_up(struct setup_files *setup_files, enum format format,
                                        enum game game, int seats) {
    struct table_setup *setup = keep(allocate(1, sizeof *setup));
    struct scope scope = {{[SCOPE_FORMAT] = (uint8_t)format, [SCOPE_GAME] = (uint8_t)game}};
    setup_files_set_up(setup_files, scope, seats, 0, setup);
    return setup;
}

static const char *chosen(struct setup_files *setup_files, enum format format, enum game game,
                          int seats) {
    return set_up(setup_files, format, game, seats)->arrangement.layout;
}

static void words_of_one_kind_in_a_section_add_up(void **state) {
    write_file(OWN "tables.ini", "[cash spin 2 6]\nlayout = minimal\n");
    struct setup_files *setup_files = open_setup_files(NULL);
    assert_string_equal(chosen(setup_files, FORMAT_CASH, GAME_HOLDEM, 2), "minimal");
    assert_string_equal(chosen(setup_files, FORMAT_SPIN, GAME_HOLDEM, 6), "minimal");
    assert_string_not_equal(chosen(setup_files, FORMAT_CASH, GAME_HOLDEM, 3), "minimal");
    assert_string_not_equal(chosen(setup_files, FORMAT_TOURNAMENT, GAME_HOLDEM, 6), "minimal");
}

static void each_kind_of_table_has_its_layout_and_the_users_choice_wins(void **state) {
    struct setup_files *setup_files = open_setup_files(NULL);
    assert_string_equal(chosen(setup_files, FORMAT_CASH, GAME_HOLDEM, 2), "heads-up");
    assert_string_equal(chosen(setup_files, FORMAT_CASH, GAME_HOLDEM, 6), "cash-6max");
    assert_string_equal(chosen(setup_files, FORMAT_CASH, GAME_HOLDEM, 9), "full-ring");
    assert_string_equal(chosen(setup_files, FORMAT_CASH, GAME_OMAHA, 9), "omaha");
    assert_string_equal(chosen(setup_files, FORMAT_TOURNAMENT, GAME_HOLDEM, 9), "tournament");
    assert_string_equal(chosen(setup_files, FORMAT_SPIN, GAME_HOLDEM, 3), "spin");

    write_file(OWN "tables.ini", "[pokerstars cash 9]\nlayout = minimal\n[cash]\nlayout = spin\n");
    require(setup_files_is_stale(setup_files));
    setup_files_reload(setup_files);
    assert_string_equal(chosen(setup_files, FORMAT_CASH, GAME_HOLDEM, 9), "minimal");
    assert_string_equal(chosen(setup_files, FORMAT_CASH, GAME_HOLDEM, 2), "spin");

    write_file(OWN "tables.ini", "[pokerstar]\nlayout = omaha\n");
    setup_files_reload(setup_files);
    assert_contains(setup_files->fault.message, "tables.ini:2");
    assert_contains(setup_files->fault.message, "the nearest is \"pokerstars\"");
    assert_string_equal(chosen(setup_files, FORMAT_CASH, GAME_HOLDEM, 9), "minimal");
}

static void a_forced_layout_holds_until_one_is_switched(void **state) {
    struct setup_files *setup_files = open_setup_files("estimates");
    require(setup_files_choose_layout(setup_files, (struct table_kind){.seats = 6}, "omaha",
                                      &(struct error){0}));
    setup_files_reload(setup_files);
    assert_string_equal(chosen(setup_files, FORMAT_CASH, GAME_HOLDEM, 6), "omaha");
    assert_string_equal(chosen(setup_files, FORMAT_CASH, GAME_HOLDEM, 9), "estimates");
}

static void a_dragged_place_serves_other_formats_until_they_have_their_own(void **state) {
    struct table_kind cash = {.seats = 6}, tournament = {{{[SCOPE_FORMAT] = FORMAT_TOURNAMENT}}, 6};
    struct error error;
    require(choices_move(cash, 1, (struct fraction){0.25, 0.5}, &error));
    assert_true(
        set_up(open_setup_files(NULL), FORMAT_TOURNAMENT, 0, 6)->arrangement.places[1].moved);
    assert_false(set_up(open_setup_files(NULL), FORMAT_CASH, 0, 9)->arrangement.places[1].moved);
    require(choices_move(tournament, 1, (struct fraction){0.75, 0.5}, &error));
    assert_true(set_up(open_setup_files(NULL), FORMAT_CASH, 0, 6)->arrangement.places[1].centre.x ==
                0.25);
    require(choices_reset_places(cash, true, &error));
    assert_false(set_up(open_setup_files(NULL), FORMAT_CASH, 0, 6)->arrangement.places[1].moved);
}

static void a_broken_copy_with_no_good_reading_gives_way_to_the_shipped_one(void **state) {
    write_file(OWN "layouts/cash-6max.ini", "[panel]\nrow = vipp\n");
    const struct table_setup *setup = set_up(open_setup_files(NULL), FORMAT_CASH, GAME_HOLDEM, 6);
    assert_true(setup->faulty);
    assert_int_equal(setup->layout.rows[1].count, 4);
}

static bool edit(const char *name, struct layout_edit change) {
    return layout_edit(name, &change, &(struct error){0});
}

static void edits_keep_comments_and_line_ends(void **state) {
    write_file("a.ini", "# mine\r\n[panel]\r\nrow = name ; who\r\n# preflop\r\n  row=vpip pfr");
    require(edit("a.ini", (struct layout_edit){EDIT_SET_CELL, 1, 1, "rfi.co"}));
    require(edit("a.ini", (struct layout_edit){EDIT_ADD_CELL, 0, 0, "hands"}));
    require(edit("a.ini", (struct layout_edit){EDIT_ADD_ROW, 1, 0, "af"}));
    require(edit("a.ini", (struct layout_edit){EDIT_REMOVE_CELL, 1, 0, ""}));
    require(edit("a.ini", (struct layout_edit){EDIT_FONT_SIZE, 0, 0, "15"}));
    assert_string_equal(read_file("a.ini"),
                        "# mine\r\n[panel]\r\nrow = name hands ; who\r\n"
                        "# preflop\r\n  row=rfi.co\r\nrow = af\r\nfont_size = 15\r\n");
    require(edit("a.ini", (struct layout_edit){EDIT_REMOVE_CELL, 1, 0, ""}));
    require(edit("a.ini", (struct layout_edit){EDIT_REMOVE_ROW, 0, 0, ""}));
    assert_false(edit("a.ini", (struct layout_edit){EDIT_REMOVE_ROW, 0, 0, ""}));
    assert_false(edit("a.ini", (struct layout_edit){EDIT_RESET, 0, 0, ""}));
    assert_int_equal(load("a.ini")->row_count, 1);
}

static void edits_keep_a_rows_label_and_find_the_heros_rows(void **state) {
    write_file("a.ini", "[panel]\nhero_row = net\nrow = Pre flop: vpip pfr\nrow = : af\n");
    require(edit("a.ini", (struct layout_edit){EDIT_SET_CELL, 1, 0, "rfi"}));
    require(edit("a.ini", (struct layout_edit){EDIT_ADD_CELL, 0, 0, "ev"}));
    require(edit("a.ini", (struct layout_edit){EDIT_REMOVE_CELL, 2, 0, ""}));
    assert_string_equal(read_file("a.ini"),
                        "[panel]\nhero_row = net ev\nrow = Pre flop: rfi pfr\n");
    assert_string_equal(load("a.ini")->rows[1].label, "Pre flop");
}

static const char *popup_mistake(const char *contents) {
    struct error error;
    require(
        !popup_layout_parse(&(struct popup_layout){0}, span_of(contents), "p.ini", ~0U, &error));
    return text("%s", error.message);
}

static void a_popup_has_tabs_of_grids(void **state) {
    struct popup_layout popup;
    require(popup_layout_parse(
        &popup,
        span_of("[A]\ncolumns = all sitting.btn flop\nrow = Raise: pfr\n[Yours]\ntables = Yours\n"
                "[B]\nheadings = One Two\nrow = - af.turn\n"),
        "", ~0U, &(struct error){0}));
    assert_int_equal(popup.tab_count, 2);
    const struct popup_column *raise = popup.lines[1].columns;
    assert_string_equal(popup.lines[0].columns[1].heading, "SITTING BTN");
    assert_string_equal(stat_cell_name(raise[1].cell).text, "pfr.btn");
    assert_true(raise[1].sitting && !raise[0].sitting && !raise[2].cell.stat);
    assert_string_equal(stat_cell_name(popup.lines[3].columns[1].cell).text, "af.turn");
    popup_layout_destroy(&popup);

    assert_contains(popup_mistake("[A]\nrow = vpip\n"), "p.ini:2: [A] row: a row needs");
    assert_contains(popup_mistake("[A]\ncolumns = buton\n"), "the nearest is \"btn\"");
    assert_contains(popup_mistake("[A]\ncolumns = all\nrow = vpip pfr\n"), "one cell");
    assert_contains(popup_mistake("[A]\ntables = Preflip\n"), "the nearest is \"Preflop\"");
    assert_contains(popup_mistake("# nothing\n"), "nothing to show");
}

static void usual_ranges_go_by_the_game_and_the_users_come_last(void **state) {
    write_file(OWN "layouts/rooms/usual.ini", "[cash hu]\nvpip = 60-70\n");
    const struct layout_cell *vpip =
        set_up(open_setup_files(NULL), FORMAT_CASH, GAME_HOLDEM, 6)->layout.rows[1].cells;
    assert_true(vpip->usual[TABLE_6MAX].high == 32 && vpip->usual[TABLE_HEADS_UP].high == 70);
    vpip = set_up(open_setup_files("minimal"), FORMAT_CASH, GAME_HOLDEM, 6)->layout.rows[1].cells;
    assert_int_equal(vpip->usual[TABLE_6MAX].high, 0);
}

static void a_shipped_layout_is_copied_and_can_be_gone_back_to(void **state) {
    const char *shipped = read_file(SOURCE_DIR "/layouts/minimal.ini");
    require(edit("minimal", (struct layout_edit){EDIT_FONT_SIZE, 0, 0, "20"}));
    const char *changed = replaced(shipped, "font_size = 13", "font_size = 20");
    assert_string_equal(read_file(OWN "layouts/minimal.ini"), changed);
    assert_string_equal(read_file(SOURCE_DIR "/layouts/minimal.ini"), shipped);
    require(edit("minimal", (struct layout_edit){EDIT_RESET, 0, 0, ""}));
    assert_int_equal(load("minimal")->font_size, 13);
    assert_string_equal(read_file(OWN "layouts/minimal.ini.old"), changed);
}

static void room_rules_go_by_name_and_can_be_changed_or_turned_off(void **state) {
    assert_true(setup_files_rules(open_setup_files(NULL), "pokerstars")->numbers_only);
    assert_false(setup_files_rules(open_setup_files(NULL), "ggpoker")->panels);
    assert_true(setup_files_rules(open_setup_files(NULL), "a new room")->panels);
    write_file(OWN "layouts/rooms/rules.ini", "[pokerstars]\npanels = no\n");
    const struct room_rules *rules = setup_files_rules(open_setup_files(NULL), "pokerstars");
    assert_true(!rules->panels && rules->numbers_only);
    write_file(OWN "config.ini", "[hud]\nroom_rules = no\n");
    assert_false(setup_files_rules(open_setup_files(NULL), "pokerstars")->numbers_only);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(the_minimal_layout_states_the_defaults),
        TEST(a_layout_may_be_in_notepads_other_encodings),
        TEST(words_of_one_kind_in_a_section_add_up),
        TEST(the_users_copy_comes_first),
        TEST(a_mistake_names_its_file_line_and_the_nearest_word),
        TEST(the_more_particular_section_wins_wherever_it_stands),
        TEST(each_kind_of_table_has_its_layout_and_the_users_choice_wins),
        TEST(a_forced_layout_holds_until_one_is_switched),
        TEST(a_dragged_place_serves_other_formats_until_they_have_their_own),
        TEST(a_broken_copy_with_no_good_reading_gives_way_to_the_shipped_one),
        TEST(edits_keep_comments_and_line_ends),
        TEST(edits_keep_a_rows_label_and_find_the_heros_rows),
        TEST(a_popup_has_tabs_of_grids),
        TEST(usual_ranges_go_by_the_game_and_the_users_come_last),
        TEST(a_shipped_layout_is_copied_and_can_be_gone_back_to),
        TEST(room_rules_go_by_name_and_can_be_changed_or_turned_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
