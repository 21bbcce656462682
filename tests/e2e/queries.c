// --where, stats.ini, sorting, groups, marks and labels, as a player or a script meets them.
#include <signal.h>
#include <uv.h>

#include "tail/files.h"
#include "tests/support/hands.h"
#include "tests/support/process.h"

#define json_of(...) parse_json(pokerhud(__VA_ARGS__, "--json").out)

static const char own_statistics[] =
    "[call_vs_button]\nlabel = C v BTN\nabout = Called a button open.\n"
    "when = street == preflop and raises == 1 and opener == btn and position != btn\n"
    "did = action == call\n";

// Cy loses 3 big blinds in 7001, folds the blind in April's 7002, and loses 7 in 7003.
static void import_three_hands(void) {
    const char *flop = strstr(plain_hand, "Cy: calls");
    const char *folded =
        text("%.*sCy: folds\nUncalled bet ($0.20) returned to Ada\nAda collected $0.25 from pot\n"
             "*** SUMMARY ***\nTotal pot $0.25 | Rake $0\n\n\n\n",
             (int)(flop - plain_hand), plain_hand);
    const char *larger =
        replaced(replaced(replaced(replaced(plain_hand, "$0.20 to $0.30", "$0.60 to $0.70"),
                                   "calls $0.20", "calls $0.60"),
                          "$0.62", "$1.42"),
                 "$0.65", "$1.45");
    uv_os_setenv("TZ", "UTC");
    write_file("hands", text("%s%s%s", plain_hand,
                             replaced(replaced(replaced(folded, "#7001", "#7002"), "/03/", "/04/"),
                                      "Jh 9h", "7c 2d"),
                             replaced(replaced(larger, "#7001", "#7003"), "Bo", "Di")));
    assert_int_equal(pokerhud("import", "hands").status, 0);
}

static const char *column_of(json_t *list, const char *key) {
    const char *all = "";
    for (size_t i = 0; i < json_array_size(list); i++)
        all = text("%s%s%s", all, i ? " " : "", string_at(json_array_get(list, i), key));
    return all;
}

#define hands_listed(...) column_of(json_at(json_of("hands", __VA_ARGS__), "list"), "hand")

static void where_narrows_every_command(void **state) {
    import_three_hands();
    assert_string_equal(hands_listed("--where", "net < -2 and cards in \"J9s\""), "7003 7001");
    assert_string_equal(
        hands_listed("--where=action == call", "--where=action == fold", "--where=not with('Di')"),
        "7001");
    assert_string_equal(hands_listed("--hand=7002", "--where=saw(flop)"), "");
    assert_int_equal(int_at(json_of("stats", "Ada", "--where=took(cbet_flop)"), "hands"), 2);
    assert_string_equal(string_at(json_of("winnings", "--where=not saw(flop)"), "totals.0.net"),
                        "-0.10");
    assert_string_equal(column_of(json_at(json_of("players", "--where=to > 5"), "list"), "name"),
                        "Ada");
    static const char *const commands[] = {"stats", "hands",       "players", "winnings",
                                           "leaks", "tournaments", "report"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        struct outcome outcome = pokerhud(commands[i], "--where", "position == buton");
        assert_int_equal(outcome.status, 2);
        assert_contains(outcome.err, "column 13");
        assert_contains(outcome.err, "  position == buton\n");
        assert_contains(outcome.err, "              ^\n");
    }
}

static void an_own_statistic_works_wherever_a_shipped_one_does(void **state) {
    import_three_hands();
    write_file("mine/config.ini", "");
    write_file("mine/stats.ini", own_statistics);
    const char *config = "--config=mine/config.ini";
    json_t *stat = json_at(json_of("stats", config), "stats.call_vs_button");
    assert_true(int_at(stat, "actions") == 2 && int_at(stat, "opportunities") == 3);
    assert_int_equal(int_at(stat, "splits.vs_btn.actions"), 2);
    assert_true(json_is_real(json_at(stat, "low")));
    assert_contains(pokerhud("stats", config).out, "C v BTN");
    assert_string_equal(hands_listed(config, "--stat=call_vs_button.bb", "--passed"), "7002");
    assert_string_equal(hands_listed(config, "--where=took(call_vs_button)"), "7003 7001");
    assert_string_equal(
        string_at(json_of("players", config, "--sort=call_vs_button"), "list.0.name"), "Cy");
    assert_contains(pokerhud("explain", "call_vs_button", config).out, "Called a button open.");
    assert_contains(pokerhud("explain", "7001", config).out, "call_vs_button");
    assert_contains(pokerhud("parse", "hands", config).out, "\"call_vs_button\":[1,1]");

    append_file("mine/stats.ini", "each = hnad\n");
    struct outcome outcome = pokerhud("stats", config);
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "stats.ini:6:");
    assert_int_equal(pokerhud("import", "hands", config).status, 0);
}

static void hands_sort_by_time_net_or_pot(void **state) {
    import_three_hands();
    assert_string_equal(hands_listed("--sort=time"), "7002 7003 7001");
    assert_string_equal(hands_listed("--reverse"), "7001 7003 7002");
    assert_string_equal(hands_listed("--sort=net"), "7003 7001 7002");
    assert_string_equal(hands_listed("--sort=net", "--reverse", "--limit=1"), "7002");
    assert_string_equal(hands_listed("Ada", "--sort=pot"), "7003 7001 7002");
    json_t *largest = json_of("hands", "--sort=pot", "--limit=1");
    assert_int_equal(int_at(largest, "matched"), 3);
    assert_true(json_real_value(json_at(largest, "list.0.pot_bb")) == 14.5);
    assert_int_equal(pokerhud("hands", "--sort=luck").status, 2);
}

static const char *groups_by(const char *key) {
    json_t *groups = json_at(json_of("winnings", "--by", key), "groups");
    const char *all = "";
    for (size_t i = 0; i < json_array_size(groups); i++) {
        json_t *group = json_array_get(groups, i);
        all = text("%s%s%s %d %g", all, i ? ", " : "", string_at(group, "key"),
                   int_at(group, "hands"), json_real_value(json_at(group, "net_bb")));
    }
    return all;
}

static void winnings_come_in_groups(void **state) {
    import_three_hands();
    assert_string_equal(groups_by("cards"), "J9s 2 -10, 72o 1 -1");
    assert_string_equal(groups_by("position"), "bb 3 -11");
    assert_string_equal(groups_by("stakes"), "0.10 3 -11");
    assert_string_equal(groups_by("month"), "2026-03 2 -10, 2026-04 1 -1");
    assert_string_equal(groups_by("opponent"), "Ada 3 -11, Bo 2 -4, Di 1 -7");
    write_file("euros",
               replaced(replaced(replaced(plain_hand, "$", "€"), "USD", "EUR"), "#7001", "#7004"));
    pokerhud("import", "euros");
    assert_string_equal(groups_by("position"), "bb 3 -11, bb 1 -3");
    assert_int_equal(pokerhud("winnings", "--by=luck").status, 2);
}

static void marks_tags_and_labels_last_through_a_rebuild_and_a_merge(void **state) {
    import_three_hands();
    assert_int_equal(pokerhud("mark", "7002").status, 0);
    assert_int_equal(pokerhud("mark", "#7001", "--tag=Bad call", "--tag", "it's \"x\"").status, 0);
    assert_int_equal(pokerhud("label", "Ada", "Red").status, 0);
    assert_int_equal(pokerhud("rebuild").status, 0);
    assert_int_equal(pokerhud("backup", "copy").status, 0);
    assert_int_equal(pokerhud("import", "copy", "--db=other").status, 0);
    assert_string_equal(hands_listed("--db=other", "--where=marked"), "7002 7001");
    assert_string_equal(hands_listed("--db=other", "--where=tag(\"bad call\")"), "7001");
    assert_string_equal(string_at(json_of("stats", "Ada", "--db=other"), "label"), "red");

    pokerhud("mark", "7001", "--tag=bad call", "--clear");
    assert_string_equal(string_at(json_of("hands", "--hand=7001"), "list.0.tags.0"), "it's \"x\"");
    pokerhud("mark", "7001", "--clear");
    assert_string_equal(hands_listed("--marked"), "7002");
    pokerhud("label", "Ada", "none");
    assert_contains(pokerhud("import", "copy").err, "label on Ada");
    assert_string_equal(pokerhud("label", "Ada").out, "none\n");
    assert_int_equal(pokerhud("mark", "9999").status, 1);
    assert_contains(pokerhud("label", "Ada", "gren").err, "the nearest is \"green\"");
}

static void questions_leave_a_backup_as_it_is(void **state) {
    write_file("hands", next_hands(new_table("Mizar", 2, 1), 2500));
    pokerhud("import", "hands");
    folder_create_all("kept");
    pokerhud("backup", "kept/copy");
    struct buffer before = {0}, after = {0};
    require(file_load("kept/copy", 1 << 24, &before) == 0);
    assert_int_equal(int_at(json_of("stats", "--db=kept/copy"), "hands"), 2500);
    assert_int_equal(int_at(json_of("winnings", "--db=kept/copy"), "totals.0.hands"), 2500);
    require(file_load("kept/copy", 1 << 24, &after) == 0);
    keep(before.data);
    keep(after.data);
    assert_true(span_equals(buffer_span(&before), buffer_span(&after)));
    assert_false(file_exists("kept/copy-wal", FILE_REGULAR));
}

static void long_lists_are_whole_in_every_form(void **state) {
    write_file("hands", next_hands(new_table("Mizar", 2, 1), 1100));
    pokerhud("import", "hands");
    assert_int_equal(json_array_size(json_at(json_of("hands"), "list")), 1100);
    assert_int_equal(occurrences(pokerhud("hands", "--csv").out, "\n"), 1101);
    assert_int_equal(occurrences(pokerhud("hands", "--limit=0").out, " USD "), 1100);
}

static void the_manual_has_the_language_as_it_is(void **state) {
    assert_contains(read_file(SOURCE_DIR "/docs/queries.md"),
                    pokerhud("explain", "--language").out);
}

// So many hands that they are counted on another thread.
static void a_saved_statistic_reaches_the_tables_over_all_old_hands(void **state) {
    struct sim_table *table = new_live_table("Mizar", 3, 1);
    table->clock -= 30L * 24 * 3600;
    write_file("old", next_hands(table, 4000));
    pokerhud("import", "old");
    table->clock = new_live_table("Mizar", 3, 1)->clock;
    folder_create_all("hands");
    struct process *hud = start_hud("--watch=hands");
    append_file("hands/a", next_hands(table, 1));
    assert_int_equal(int_at(await_hand(1), "seats.1.hands"), 4001);

    write_file(".config/pokerhud/stats.ini", "[dealt]\nwhen = true\ndid = true\neach = hand\n");
    write_file(".config/pokerhud/layouts/mine.ini", "[panel]\nrow = dealt\nsample = yes\n");
    write_file(".config/pokerhud/tables.ini", "[cash 3-10]\nlayout = mine\n");
    await(strstr(read_file(hud->out_path), "dealt 100 (4k)"));
    write_file(".config/pokerhud/stats.ini", "[dealt]\nwhen = true\ndid = false\neach = hand\n");
    await(strstr(read_file(hud->out_path), "dealt 0 (4k)"));

    write_file(".config/pokerhud/stats.ini", "[dealt]\nwhen = ture\ndid = true\n");
    await(strstr(read_file(hud->err_path), "stats.ini:2: column 8"));
    append_file("hands/a", next_hands(table, 1));
    assert_int_equal(int_at(await_hand(2), "seats.1.hands"), 4002);
    const char *out = process_end(hud, SIGTERM).out;
    assert_null(strstr(strstr(out, "dealt 0 (4k)"), "dealt 100"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(where_narrows_every_command),
        TEST(an_own_statistic_works_wherever_a_shipped_one_does),
        TEST(hands_sort_by_time_net_or_pot),
        TEST(winnings_come_in_groups),
        TEST(marks_tags_and_labels_last_through_a_rebuild_and_a_merge),
        TEST(questions_leave_a_backup_as_it_is),
        TEST(long_lists_are_whole_in_every_form),
        TEST(the_manual_has_the_language_as_it_is),
        TEST(a_saved_statistic_reaches_the_tables_over_all_old_hands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
