// Options, settings and files as people type and save them: each is read as meant, or refused.
#include "tail/files.h"
#include "tests/support/hands.h"
#include "tests/support/process.h"

#define json_of(...) parse_json(pokerhud(__VA_ARGS__, "--json").out)
#define hands_with(...) int_at(json_of("stats", "Hero", __VA_ARGS__), "hands")

static void import(const char *contents) {
    write_file("in", contents);
    assert_int_equal(pokerhud("import", "in").status, 0);
}

static void assert_refused(struct outcome outcome, const char *why) {
    assert_int_not_equal(outcome.status, 0);
    assert_contains(outcome.err, why);
}

static void an_option_given_twice_adds_up_or_is_refused(void **state) {
    import(next_hands(new_table("Mizar", 6, 1), 60));
    int button = hands_with("--position=btn"), small_blind = hands_with("--position=sb");
    assert_true(button > 0 && small_blind > 0);
    assert_int_equal(hands_with("--position=btn", "--position=sb"), button + small_blind);
    assert_int_equal(hands_with("--stack=over40", "--stack=under15", "--stack=15to25",
                                "--stack=25to40", "--from=2000", "--from=2000", "--all", "--all"),
                     60);
    static const char *const cases[][4] = {
        {"stats", "--from=2025", "--from=2026"},
        {"stats", "--stakes=1", "--stakes=2"},
        {"--db=a", "stats", "--db=b"},
        {"hands", "--hand=1", "--hand=2"},
        {"ranges", "--position=btn", "--position=sb"},
        {"import", "--room=wpn", "--room=888", "in"},
        {"result", "--room=wpn", "--room=888", "1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(pokerhud(cases[i][0], cases[i][1], cases[i][2], cases[i][3]), "given twice");
}

static void dates_and_stakes_are_read_as_players_write_them(void **state) {
    import(replaced(plain_hand, "Cy", "Hero"));
    static const struct {
        const char *option;
        int hands;
    } cases[] = {
        {"--from=2026-03", 1},
        {"--from=2026-04", 0},
        {"--to=2026-03", 1},
        {"--to=2026-02", 0},
        {"--to=2026", 1},
        {"--to=2025-12", 0},
        {"--stakes=NL10", 1},
        {"--stakes=10nl", 1},
        {"--stakes=NL25", 0},
        {"--stakes=PLO10", 0},
        {"--stakes=NL5-NL25", 1},
        {"--stakes=NL2-5", 0},
        {"--stakes=5-25NL", 1},
        {"--stakes=0,05/0,10", 1},
        {"--stakes=0,10", 1},
        {"--stakes=€0.10", 0},
        {"--stakes=NL$0.05/$0.10", 1},
        {"--stack=99.5-", 1},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(text("%s %d", cases[i].option, hands_with(cases[i].option)),
                            text("%s %d", cases[i].option, cases[i].hands));
    assert_refused(pokerhud("stats", "--from=2026-00"), "needs a date");
    assert_refused(pokerhud("stats", "--stakes=€0.10", "--currency=USD"), "says otherwise");
}

static void an_ambiguous_number_is_refused(void **state) {
    static const char *const cases[][3] = {
        {"stats", "--stack=10,20"},      {"stats", "--stack=10", "--stack=20"},
        {"stats", "--stack=1.500-"},     {"stats", "--stakes=10,25"},
        {"stats", "--stakes=1.000"},     {"result", "1", "--cost=5.500"},
        {"result", "1", "--won=$1,250"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(pokerhud(cases[i][0], cases[i][1], cases[i][2]), "is ambiguous");
    assert_contains(pokerhud("result", "1", "--room=wpn", "--cost=5,50", "--won=$1,250.00").err,
                    "stored: --cost 5.50 --won 1250 --currency USD");
}

static void a_setting_given_twice_is_refused_unless_it_is_the_same(void **state) {
    static const char *const cases[][3] = {
        {"config.ini", "[hud]\nscale = 100\n", "[hud]\nscale = 200\n"},
        {"tables.ini", "[cash]\nrotate = 1\n", "rotate = 2\n"},
        {"layouts/minimal.ini", "[panel]\nrow = af\n[af]\nlabel = A\n", "label = B\n"},
        {"layouts/minimal.ini", "[panel]\nrow = af\n[af]\nabove = 3 #000000\n",
         "above = 3 #ffffff\n"},
        {"layouts/rooms/rules.ini", "[pokerstars]\npanels = yes\n", "panels = no\n"},
        {"layouts/rooms/titles.ini", "[wpn]\none_table = no\n", "one_table = yes\n"},
        {"layouts/seats/usual.ini", "[numbers]\n2 = 1 2\n", "2 = 1 3\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *path = text(".config/pokerhud/%s", cases[i][0]);
        write_file(path, text("%s%s", cases[i][1], cases[i][1]));
        assert_int_equal(pokerhud("layout", "check").status, 0);
        write_file(path, text("%s%s", cases[i][1], cases[i][2]));
        assert_refused(pokerhud("layout", "check"), "given twice");
        remove(path);
    }
}

static void escaped_names_are_read_back(void **state) {
    import(replaced(plain_hand, "Ada", "Ca$h=é"));
    assert_string_equal(string_at(json_of("stats", "--escaped", "Ca=24h=3d=C3=A9"), "player"),
                        "Ca$h=é");
    assert_int_equal(pokerhud("stats", "Ca$h=é").status, 0);
    assert_refused(pokerhud("stats", "--escaped", "a=2"), "needs a byte");
    assert_refused(pokerhud("stats", "--escaped", "a=00"), "needs a byte");
}

static void notes_that_are_not_unicode_name_their_encoding(void **state) {
    assert_refused(pokerhud("import", SOURCE_DIR "/tests/hands/notes-cp1251.csv"), "Windows-1251");
    assert_int_equal(json_array_size(json_at(json_of("note"), "notes")), 0);
    write_file("western.csv", "player;room;note\r\nZo\xE9;winamax;cr\xE9\xE9\xA0\xBB\r\n");
    assert_contains(pokerhud("import", "western.csv").err, "Windows-1252");
    assert_string_equal(string_at(json_of("note", "Zoé"), "notes.0.note"), "créé »");
}

static void a_note_finds_its_player_however_the_name_was_saved(void **state) {
    write_file("notes.csv", "player,room,note\nZoe\u0301\u00A0B\u00A0,winamax,limps\n");
    assert_int_equal(pokerhud("import", "notes.csv").status, 0);
    assert_string_equal(string_at(json_of("note", "Zoé B"), "notes.0.note"), "limps");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(an_option_given_twice_adds_up_or_is_refused),
        TEST(dates_and_stakes_are_read_as_players_write_them),
        TEST(an_ambiguous_number_is_refused),
        TEST(a_setting_given_twice_is_refused_unless_it_is_the_same),
        TEST(escaped_names_are_read_back),
        TEST(a_note_finds_its_player_however_the_name_was_saved),
        TEST(notes_that_are_not_unicode_name_their_encoding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
