// tests/databases has the same play as each format stored it, and each must open whole.
#include "core/store/schema.h"
#include "tests/support/hands.h"
#include "tests/support/process.h"

static json_t *ask(const char *database, const char *command, const char *argument) {
    return parse_json(pokerhud(command, "--json", "--db", database, argument).out);
}

static void check_contents(const char *database) {
    json_t *stats = ask(database, "stats", "Hero"),
           *tournaments = ask(database, "tournaments", NULL);
    assert_int_equal(int_at(stats, "hands"), 125);
    assert_int_equal(int_at(stats, "stats.vpip.actions"), 20);
    assert_string_equal(string_at(ask(database, "winnings", NULL), "totals.0.net"), "14.41");
    assert_string_equal(string_at(ask(database, "note", "Zoé"), "notes.0.note"), "limps aces");
    assert_string_equal(string_at(ask(database, "hands", "--marked"), "list.0.format"),
                        "tournament");
    assert_string_equal(string_at(tournaments, "totals.0.won"), "18.00");
    assert_int_equal(int_at(ask(database, "check", NULL), "hands"), 126);
    assert_int_equal(pokerhud("check", "--db", database).status, 0);
}

static void every_format_opens_rebuilds_and_merges_whole(void **state) {
    for (int version = 1; version <= current_schema.version; version++) {
        const char *database = text("%d.db", version), *merged = text("%d-merged.db", version);
        const char *dump = read_file(text(SOURCE_DIR "/tests/databases/%d.sql", version));
        require(dump[0] && sqlite3_exec(connect_to(database), dump, NULL, NULL, NULL) == SQLITE_OK);
        check_contents(database);
        assert_int_equal(int_at(ask(database, "rebuild", NULL), "skipped"), 1);
        check_contents(database);
        assert_int_equal(pokerhud("import", database, "--db", merged).status, 0);
        check_contents(merged);
    }
}

static void a_hand_that_an_earlier_version_refused_is_tried_again(void **state) {
    sqlite3 *db = connect_to("db");
    const char *refusal =
        text("INSERT INTO set_aside VALUES ('refused', 0, '880000000101', 1, 1, 1,"
             " 'Tamsin is called all-in', CAST('%s' AS BLOB))",
             replaced(read_file(SOURCE_DIR "/tests/hands/converter-all-in.txt"), "'", "''"));
    require(sqlite3_exec(db, read_file(SOURCE_DIR "/tests/databases/1.sql"), NULL, NULL, NULL) ==
            SQLITE_OK);
    require(sqlite3_exec(db, refusal, NULL, NULL, NULL) == SQLITE_OK);
    json_t *stats = ask("db", "stats", "Tamsin");
    assert_int_equal(int_at(stats, "stats.three_bet.actions"), 1);
    assert_int_equal(int_at(stats, "doubtful"), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(every_format_opens_rebuilds_and_merges_whole),
                                       TEST(a_hand_that_an_earlier_version_refused_is_tried_again)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
