// tests/databases has the same play as each format stored it, and each must open whole.
#include <zstd.h>

#include "core/store/schema.h"
#include "tail/files.h"
#include "tests/support/process.h"
#include "tests/support/rooms.h"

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

static void execute(sqlite3 *db, const char *sql) {
    require(sqlite3_exec(db, sql, NULL, NULL, NULL) == SQLITE_OK);
}

static const char *hex_of(struct span bytes) {
    struct buffer hex = {0};
    for (size_t i = 0; i < bytes.size; i++)
        buffer_printf(&hex, "%02x", (unsigned char)bytes.data[i]);
    return text("X'%s'", (char *)keep((char *)buffer_string(&hex)));
}

// As format 1 left a file that it had read to its end.
static void note_file(sqlite3 *db, int id, const char *name) {
    char *folder = keep(path_resolve("."));
    execute(db, text("INSERT INTO files VALUES (%d, '%s/%s', 1, 1, 1, 1, 1)", id, folder, name));
}

static void store_hand(sqlite3 *db, int file, enum room_id room, const char *id, const char *hand) {
    char packed[4096];
    size_t size = ZSTD_compress(packed, sizeof packed, hand, strlen(hand), 1);
    execute(db,
            text("INSERT INTO blocks VALUES (%d, %d, %s);"
                 "INSERT INTO hands VALUES (NULL, %d, '%s', 0, 0, %d, 0, %zu)",
                 file, file, hex_of((struct span){packed, size}), room, id, file, strlen(hand)));
}

static const char *net_of(const char *hand) {
    return string_at(ask("db", "hands", text("--hand=%s", hand)), "list.0.net");
}

static const char *won_in(const char *tournament) {
    return string_at(ask("db", "tournaments", tournament), "tournament.won");
}

static void what_format_1_misframed_is_mended_from_its_text(void **state) {
    sqlite3 *db = connect_to("db");
    execute(db, read_file(SOURCE_DIR "/tests/databases/1.sql"));
    note_file(db, 10, "gone");
    execute(db, text("INSERT INTO summaries VALUES (%d, 1, 10, %s), (%d, 2, 10, %s)",
                     ROOM_POKERSTARS, hex_of(span_of(sample_file("stars-summaries-joined"))),
                     ROOM_WINAMAX, hex_of(span_of(sample_file("two-rooms-summaries")))));
    const char *side_pot = sample_file("888-side-pot");
    store_hand(db, 10, ROOM_888, "7003", up_to(side_pot, "Cy collected"));
    const char *swallowed = text("%.300s%s", plain_hand, sample_file("party-single-spaced"));
    execute(db,
            text("INSERT INTO set_aside VALUES ('conflict', %d, '7003', 1, 10, 1, '', %s),"
                 " ('refused', %d, '7001', 2, 10, 30, '', %s)",
                 ROOM_888, hex_of(span_of(side_pot)), ROOM_POKERSTARS, hex_of(span_of(swallowed))));

    assert_string_equal(won_in("8001"), "1.84");
    assert_string_equal(won_in("8002"), "0.00");
    assert_string_equal(won_in("9001"), "90.00");
    assert_string_equal(won_in("9002"), "0.00");
    assert_string_equal(net_of("7003"), "-9.55");
    assert_string_equal(net_of("7004"), "0.43");
    assert_int_equal(pokerhud("check", "--db=db").status, 0);
}

// It took any text that it did not know for PokerStars', and kept ACR's summaries unread.
static void the_rooms_that_format_1_refused_are_read(void **state) {
    static const char *const names[] = {"ignition",        "coinpoker",    "betclic",
                                        "unibet",          "clubgg",       "pppoker",
                                        "stars-skin-hand", "stars-french", "stars-portuguese",
                                        "stars-russian",   "wpn-bomb-pot"};
    sqlite3 *db = connect_to("db");
    execute(db, read_file(SOURCE_DIR "/tests/databases/1.sql"));
    note_file(db, 10, "TS20260412 T37000001 E1 NL Hold''em $5.00 + $0.50.ots");
    execute(db, text("INSERT INTO summaries VALUES (%d, 1, 10, %s)", ROOM_WPN,
                     hex_of(span_of(sample_file("wpn-summary")))));
    for (size_t i = 0; i < COUNT_OF(names); i++)
        execute(db, text("INSERT INTO set_aside VALUES ('refused', %d, '', %zu, 10, 1, '', %s)",
                         ROOM_POKERSTARS, i, hex_of(span_of(sample_file(names[i])))));

    assert_string_equal(net_of("4900000901"), "0.10");
    assert_string_equal(won_in("37000001"), "15.00");
    assert_int_equal(int_at(ask("db", "check", NULL), "hands"), 126 + COUNT_OF(names));
    assert_int_equal(pokerhud("check", "--db=db").status, 0);
}

static void what_was_typed_follows_a_site_into_its_own_room(void **state) {
    const char *hand = edited(open_hand, "Winamax", "PPPoker");
    sqlite3 *db = connect_to("db");
    execute(db, read_file(SOURCE_DIR "/tests/databases/1.sql"));
    note_file(db, 10, "gone");
    store_hand(db, 10, ROOM_OTHER, "PPPoker:7001", hand);
    execute(
        db,
        text("INSERT INTO marks VALUES (%d, 'PPPoker:7001');"
             "INSERT INTO notes VALUES (%d, 'Bo@PPPoker', 'limps'), (%d, 'Bo@Riverside', 'folds')",
             ROOM_OTHER, ROOM_OTHER, ROOM_OTHER));
    assert_contains(pokerhud("hands", "--marked", "--room=pppoker", "--db=db").out, "7001");
    assert_contains(pokerhud("note", "Bo", "--room=pppoker", "--db=db").out, "limps");
    assert_contains(pokerhud("note", "--room=other", "--db=db").out, "Bo@Riverside");
}

static void what_format_1_left_out_is_read_from_the_files_still_there(void **state) {
    sqlite3 *db = connect_to("db");
    execute(db, read_file(SOURCE_DIR "/tests/databases/1.sql"));
    const char *party = sample_file("party-double-spaced");
    write_file("party.txt", party);
    note_file(db, 10, "party.txt");
    store_hand(db, 10, ROOM_PARTYPOKER, "7004", up_to(party, "\nAda wins"));
    write_zip("export.zip", ARGUMENTS("2026/joined.txt", sample_file("hands-then-summary")));
    note_file(db, 11, "export.zip/2026/joined.txt");
    write_file("never imported.txt", sample_file("888-side-pot"));

    assert_contains(pokerhud("stats", "Hero", "--db=db").err, "history files read again");
    assert_string_equal(net_of("7004"), "0.43");
    assert_string_equal(won_in("9001"), "90.00");
    assert_int_equal(int_at(ask("db", "check", NULL), "hands"), 126 + 2);
    assert_string_equal(pokerhud("stats", "Hero", "--db=db").err, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(every_format_opens_rebuilds_and_merges_whole),
        TEST(a_hand_that_an_earlier_version_refused_is_tried_again),
        TEST(what_format_1_misframed_is_mended_from_its_text),
        TEST(the_rooms_that_format_1_refused_are_read),
        TEST(what_was_typed_follows_a_site_into_its_own_room),
        TEST(what_format_1_left_out_is_read_from_the_files_still_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
