// The commands, as a script calls them.
#include "tail/files.h"
#include "tests/support/hands.h"
#include "tests/support/process.h"

static void import_counts_each_kind_and_a_second_adds_nothing(void **state) {
    write_file("in/a", text("%s%s", plain_hand, illegal_hand()));
    write_file("in/deep/b", text("%s%s", plain_hand, replaced(plain_hand, "Hold'em No", "Razz")));
    struct outcome first = pokerhud("import", "in", "--json");
    assert_int_equal(first.status, 1);
    assert_contains(first.out, "{\"imported\":1,\"duplicates\":1,\"skipped\":1,\"refused\":1");
    assert_contains(first.err, "in/a:28: hand refused: Ada acts out of turn");
    assert_contains(pokerhud("--json", "import", "in").out, "{\"imported\":0,\"duplicates\":2,");
    assert_int_equal(hands_of("Ada"), 1);
    assert_true(file_exists(".local/share/pokerhud/pokerhud.db", FILE_REGULAR));
}

static void hands_in_doubt_count_their_decisions_and_no_money(void **state) {
    const char *folder = SOURCE_DIR "/tests/hands";
    json_t *parsed = parse_json(pokerhud("parse", text("%s/converter-uncalled.txt", folder)).out);
    assert_string_equal(string_at(parsed, "doubt"),
                        "Tamsin gets back 750 of an uncalled bet of 650");
    assert_true(json_is_null(json_at(parsed, "players.2.net")));
    assert_int_equal(int_at(parsed, "players.2.stats.three_bet.0"), 1);

    const char *doubtful =
        replaced(replaced(plain_hand, "#7001", "#7002"), "$0.62 from", "$9 from");
    write_file("a", text("%s%s", plain_hand, doubtful));
    struct outcome import = pokerhud("import", "a", text("%s/converter-uncalled.txt", folder),
                                     text("%s/converter-all-in.txt", folder), "--json");
    assert_int_equal(import.status, 0);
    assert_contains(import.out, "\"imported\":4,\"duplicates\":0,");
    assert_int_equal(int_at(parse_json(import.out), "doubtful"), 3);
    assert_int_equal(
        int_at(parse_json(pokerhud("stats", "Tamsin", "--json").out), "stats.three_bet.actions"),
        2);

    json_t *line = json_at(parse_json(pokerhud("winnings", "Cy", "--json").out), "list.0");
    assert_true(int_at(line, "hands") == 2 && int_at(line, "doubtful") == 1);
    assert_string_equal(string_at(line, "net"), "-0.30");
    assert_true(json_real_value(json_at(line, "bb_per_100")) == -300);
    json_t *total = json_at(parse_json(pokerhud("winnings", "Tamsin", "--json").out), "totals.0");
    assert_true(int_at(total, "doubtful") == 2 && json_is_null(json_at(total, "bb_per_100")));
    assert_true(json_is_null(json_at(total, "net")) && json_is_null(json_at(total, "net_bb")));
    assert_contains(pokerhud("winnings", "Cy").out, "In doubt");
    assert_contains(pokerhud("explain", "7002").out, "In doubt, so its money is in no sum");

    write_file("b", replaced(plain_hand, "#7001", "#7002"));
    assert_int_equal(pokerhud("import", "b").status, 0);
    assert_null(strstr(pokerhud("winnings", "Cy").out, "In doubt"));
    assert_int_equal(pokerhud("check").status, 0);
}

static void bad_paths_fail_and_the_rest_is_kept(void **state) {
    write_file("good", plain_hand);
    write_file("other", "Some Other Room Hand #1\nSeat 1\n");
    write_file("summary", "PokerStars Tournament #3900000123, No Limit Hold'em\n9 players\n");
    struct outcome import = pokerhud("import", "missing", "other", "good");
    assert_int_equal(import.status, 1);
    assert_contains(import.err, "missing: cannot be read");
    assert_contains(import.err, "other: not understood");
    assert_contains(import.out, "1 imported");
    assert_int_equal(pokerhud("import", "summary").status, 0);
}

static void parse_prints_hands_and_touches_no_database(void **state) {
    write_file("a", text("%s%.300s", plain_hand, plain_hand));
    struct outcome parse = pokerhud("parse", "a", "--db", "db");
    assert_int_equal(parse.status, 1);
    json_t *hand = parse_json(parse.out), *refusal = parse_json(strchr(parse.out, '\n'));
    assert_string_equal(string_at(hand, "hand"), "7001");
    assert_string_equal(string_at(hand, "rake"), "0.03");
    assert_string_equal(string_at(hand, "players.1.position"), "sb");
    assert_string_equal(string_at(hand, "players.1.net"), "-0.05");
    assert_int_equal(int_at(hand, "players.0.stats.cbet_flop.0"), 1);
    assert_string_equal(string_at(refusal, "file"), "a");
    assert_int_equal(int_at(refusal, "line"), 28);
    assert_false(file_exists("db", FILE_REGULAR));
}

static void stats_shows_the_largest_scope_unless_told_otherwise(void **state) {
    write_file("a", text("%s%s", next_hands(new_table("Mizar", 6, 1), 499),
                         next_hands(new_table("Alcor", 2, 2), 1)));
    assert_int_equal(pokerhud("import", "a").status, 0);
    json_t *largest = parse_json(pokerhud("stats", "Hero", "--json").out);
    assert_int_equal(int_at(largest, "hands"), 499);
    assert_true(json_is_true(json_at(largest, "warning")));
    assert_int_equal(json_object_size(json_at(largest, "stats")), 101);
    assert_true(json_real_value(json_at(largest, "stats.vpip.low")) <
                json_real_value(json_at(largest, "stats.vpip.value")));

    json_t *all = parse_json(pokerhud("stats", "Hero", "--all", "--json").out);
    assert_int_equal(int_at(all, "stats.vpip.opportunities"), 500);
    assert_true(json_is_false(json_at(all, "warning")));
    json_t *heads_up = parse_json(pokerhud("stats", "Hero", "--table=hu", "--json").out);
    assert_int_equal(int_at(heads_up, "hands"), 1);
    assert_true(json_is_null(json_at(heads_up, "stats.squeeze.value")));

    const char *for_people = pokerhud("stats", "Hero").out;
    assert_contains(for_people, "have not converged");
    assert_contains(for_people, "pokerstars cash hu holdem real");
    assert_int_equal(pokerhud("stats", "hero").status, 1);
}

static void a_name_stays_text(void **state) {
    const char *name = "-\033[2J\"'; DROP TABLE hands;--";
    write_file("a", replaced(plain_hand, "Ada", name));
    assert_int_equal(pokerhud("import", "a").status, 0);
    assert_string_equal(string_at(parse_json(pokerhud("stats", "--json", name).out), "player"),
                        name);
    const char *for_people = pokerhud("stats", "--", name).out;
    assert_contains(for_people, "DROP TABLE");
    assert_null(strchr(for_people, '\033'));
}

static void wrong_usage_exits_2(void **state) {
    static const char *const cases[][3] = {
        {"frobnicate"},
        {"--nope"},
        {"import"},
        {"stats", "a", "b"},
        {"stats", "a", "--table=7"},
        {"--db"},
        {"parse", "a", "--all"},
        {"demo", "--tables=0"},
        {"explain", "vipp"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct outcome outcome = pokerhud(cases[i][0], cases[i][1], cases[i][2]);
        assert_int_equal(outcome.status, 2);
        assert_true(outcome.out[0] == '\0' && outcome.err[0] != '\0');
    }
    assert_contains(pokerhud("stats", "--help").out, "--format");
}

static void settings_apply_and_their_mistakes_are_located(void **state) {
    write_file("a", plain_hand);
    write_file(".config/pokerhud/config.ini", "[store]\ndatabase = ~/poker/mine.db\n");
    assert_int_equal(pokerhud("import", "a").status, 0);
    assert_true(file_exists("poker/mine.db", FILE_REGULAR));

    write_file("bad.ini", "[hud]\nhero_at_bottom = maybe\n");
    struct outcome outcome = pokerhud("stats", "Ada", "--config", "bad.ini");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "bad.ini:2: [hud] hero_at_bottom");
    assert_int_equal(pokerhud("stats", "Ada", "--config", "missing.ini").status, 1);
}

static void the_docs_define_the_statistics_as_the_catalogue_does(void **state) {
    const char *table = pokerhud("explain", "--markdown").out;
    assert_contains(table, "|`vpip`|");
    assert_non_null(strstr(read_file(SOURCE_DIR "/docs/statistics.md"), table));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(import_counts_each_kind_and_a_second_adds_nothing),
        TEST(hands_in_doubt_count_their_decisions_and_no_money),
        TEST(bad_paths_fail_and_the_rest_is_kept),
        TEST(parse_prints_hands_and_touches_no_database),
        TEST(stats_shows_the_largest_scope_unless_told_otherwise),
        TEST(a_name_stays_text),
        TEST(wrong_usage_exits_2),
        TEST(settings_apply_and_their_mistakes_are_located),
        TEST(the_docs_define_the_statistics_as_the_catalogue_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
