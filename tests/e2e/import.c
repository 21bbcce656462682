// Moving in: archives, encodings, summaries, notes and other databases, through the program.
#include <signal.h>

#include "core/base/text.h"
#include "core/store/notes.h"
#include "tests/support/process.h"
#include "tests/support/rooms.h"

static const char summary[] =
    "Winamax Poker - Tournament summary : Owl(912345678)\nPlayer : Cy\n"
    "Buy-In : 0.90€ + 0.10€\nRegistered players : 9\n"
    "Tournament started 2026/03/14 20:00:00 UTC\nYou finished in 4th place\n";

static void an_archive_imports_with_a_summary_by_room(void **state) {
    const char *many = next_hands(new_table("Mizar", 6, 1), 2500); // several batches
    write_zip("export",
              ARGUMENTS("a/gg.txt", ggpoker_hand, "../w", winamax_hand, "s", summary, "many", many,
                        "__MACOSX/._gg.txt", "junk", "i.xml", ipoker_session(ipoker_game)));
    struct outcome import = pokerhud("import", "export", "--json");
    assert_int_equal(import.status, 0);
    json_t *result = parse_json(import.out);
    assert_int_equal(int_at(result, "imported"), 2503);
    assert_int_equal(int_at(result, "summaries"), 1);
    assert_string_equal(string_at(result, "rooms.1.room"), "winamax");
    assert_string_equal(string_at(result, "rooms.1.net"), "-0.30");
    assert_string_equal(string_at(result, "rooms.1.currency"), "EUR");
    assert_int_equal(int_at(result, "rooms.1.first"), 1773518709);
    assert_contains(pokerhud("import", "export", "--db=second").out, "-0.30  EUR");
}

static void a_broken_archive_or_a_bomb_is_refused(void **state) {
    write_zip("bomb.zip", ARGUMENTS("a", text("%40000000s", "")));
    write_file("cut.zip", "PK\3\4 and no more");
    write_file("good", winamax_hand);
    struct outcome import = pokerhud("import", "bomb.zip", "cut.zip", "good");
    assert_int_equal(import.status, 1);
    assert_contains(import.err, "bomb.zip: not read: the archive expands more than 250 times");
    assert_contains(import.err, "cut.zip: cannot be read: the archive is damaged");
    assert_contains(import.out, "1 imported");
}

static void write_utf16(const char *path, const char *contents, bool big_endian) {
    FILE *file = fopen(path, "ab");
    require(file);
    for (struct span rest = span_of(contents); rest.size;) {
        uint32_t c = utf8_take(&rest);
        uint32_t units[] = {c < 0x10000 ? c : 0xD7C0 + (c >> 10), 0xDC00 + (c & 0x3FF)};
        for (int i = 0; i <= (c >= 0x10000); i++) {
            fputc((int)(big_endian ? units[i] >> 8 : units[i] & 0xFF), file);
            fputc((int)(big_endian ? units[i] & 0xFF : units[i] >> 8), file);
        }
    }
    fclose(file);
}

static void utf16_reads_as_the_clean_file_does(void **state) {
    const char *hands = replaced(
        text("%s%s", next_hands(new_table("Mizar", 6, 1), 300), wpn_old_hand), "Zoé", "Zoé🂡");
    write_file("clean", hands);
    write_utf16("little", text(UTF8_BOM "%s", hands), false);
    write_utf16("big", text(UTF8_BOM "%s", hands), true);
    write_utf16("unmarked", hands, false);
    const char *expected = pokerhud("parse", "clean").out;
    assert_int_equal(occurrences(expected, "{\"room\""), 301);
    assert_string_equal(pokerhud("parse", "little").out, expected);
    assert_string_equal(pokerhud("parse", "big").out, expected);
    assert_string_equal(pokerhud("parse", "unmarked").out, expected);
}

static void utf16_is_followed_live(void **state) {
    write_file("hands/.keep", "");
    write_utf16("hands/a", text(UTF8_BOM "%s", wpn_old_hand), false);
    start_hud("--headless", "--watch=hands");
    write_utf16("hands/a", replaced(wpn_old_hand, "7002", "7003"), false);
    assert_string_equal(string_at(await_hand(1), "hand"), "7003");
    assert_int_equal(hands_of("Zoé"), 2);
}

static void an_ipoker_file_is_rewritten_with_its_last_game_unfinished(void **state) {
    const char *games = ipoker_game;
    write_file("hands/1.xml", ipoker_session(games));
    write_file("hands/winamax.txt", "");
    struct process *hud = start_hud("--headless", "--watch=hands");
    for (int i = 1; i <= 3; i++) {
        const char *game = replaced(ipoker_game, "7001", text("800%d", i));
        const char *count = text("<gamecount>%0*d", i + 1, i); // so that the header's size changes
        const char *in_play = text("%s%s", games, replaced(game, "0,62", "0"));
        write_file("hands/1.xml", replaced(ipoker_session(in_play), "<gamecount>1", count));
        append_file("hands/winamax.txt", replaced(winamax_hand, "#501", text("#%d", i)));
        assert_string_equal(string_at(await_hand(2 * i - 1), "room"), "winamax");
        games = text("%s%s", games, game);
        write_file("hands/1.xml", replaced(ipoker_session(games), "<gamecount>1", count));
        assert_string_equal(string_at(await_hand(2 * i), "hand"), text("800%d", i));
    }
    assert_null(strstr(process_end(hud, SIGTERM).err, "refused"));
    assert_int_equal(int_at(parse_json(pokerhud("import", "hands", "--json").out), "duplicates"),
                     7);
}

static void a_summary_is_stored_live_and_again_when_it_changes(void **state) {
    write_file("hands/.keep", "");
    start_hud("--headless", "--watch=hands");
    write_file("hands/s", summary);
    await(strstr(pokerhud("tournaments", "--json").out, "\"place\":4"));
    write_file("hands/s", replaced(summary, "4th", "2nd"));
    await(strstr(pokerhud("tournaments", "--json").out, "\"place\":2"));
}

static void another_database_merges_repeatably(void **state) {
    write_file("mixed", text("%s%s%s%s", winamax_hand, ipoker_session(ipoker_game), pacific_hand,
                             ggpoker_hand));
    pokerhud("import", "mixed", "--db=laptop.db");
    assert_contains(pokerhud("import", "laptop.db").out, "4 imported, 0 duplicates");
    assert_contains(pokerhud("import", "laptop.db").out, "0 imported, 4 duplicates");
}

static const char *note_of(enum room_id room, const char *name) {
    struct buffer note = {0};
    require(store_note(open_store("db"), room, span_of(name), &note, &(struct error){0}));
    return keep((char *)buffer_string(&note));
}

static void notes_import_from_csv(void **state) {
    write_file(
        "n.csv", UTF8_BOM
        "My notes\r\nSite;Player;Seen;Note\r\nWinamax;Zoé;1;\"bluffs; a \"\"lot\"\"\r\nrivers\"\r\n"
        "\r\n888poker;'=Bo;2;tight\r\nAtlantis;Di;3;lost\r\n");
    struct outcome import = pokerhud("import", "n.csv", "--db=db", "--json");
    assert_int_equal(int_at(parse_json(import.out), "notes"), 2);
    assert_contains(import.err, "line 7: the room is not one that is known");
    assert_string_equal(note_of(ROOM_WINAMAX, "Zoé"), "bluffs; a \"lot\"\nrivers");
    assert_string_equal(note_of(ROOM_888, "=Bo"), "tight");

    write_file("plain", "name,notes\nZo\xE9,limps\n");
    assert_contains(pokerhud("import", "plain", "--db=db").err, "--room");
    assert_contains(pokerhud("import", "plain", "--db=db", "--room=winamax", "--json").out,
                    "\"notes\":1");
    assert_contains(pokerhud("import", "plain", "--db=db", "--room=winamax", "--json").out,
                    "\"notes\":0");
    assert_contains(note_of(ROOM_WINAMAX, "Zoé"), "rivers\nlimps");
}

static void notes_import_from_pokerstars(void **state) {
    write_file("notes.Cy.xml", "<?xml version=\"1.0\"?>\n<notes version=\"1\"><labels><label "
                               "id=\"2\" color=\"30DBFF\">Fish</label></labels>\n"
                               "<note player=\"A&amp;B\" label=\"2\" update=\"1\">calls &lt;3 "
                               "outs</note>\n<note player=\"Bo\" label=\"-1\">nit</note></notes>");
    assert_int_equal(pokerhud("import", "notes.Cy.xml", "--db=db").status, 0);
    assert_string_equal(note_of(ROOM_POKERSTARS, "A&B"), "[Fish] calls <3 outs");
    assert_string_equal(note_of(ROOM_POKERSTARS, "Bo"), "nit");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(an_archive_imports_with_a_summary_by_room),
        TEST(a_broken_archive_or_a_bomb_is_refused),
        TEST(utf16_reads_as_the_clean_file_does),
        TEST(utf16_is_followed_live),
        TEST(an_ipoker_file_is_rewritten_with_its_last_game_unfinished),
        TEST(a_summary_is_stored_live_and_again_when_it_changes),
        TEST(another_database_merges_repeatably),
        TEST(notes_import_from_csv),
        TEST(notes_import_from_pokerstars),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
