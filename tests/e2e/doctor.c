// The commands beside the HUD: doctor, layout and note.
#include <png.h>
#include <signal.h>

#include "tail/files.h"
#include "tests/support/game.h"

static void the_doctor_tells_the_silences_apart(void **state) {
    struct outcome nothing = pokerhud("doctor");
    assert_int_equal(nothing.status, 1);
    assert_contains(nothing.out, "no hand history folder was found");
    assert_contains(nothing.out, "Save My Hand History");
    folder_create_all("hands");
    assert_contains(pokerhud("doctor", "--watch=hands").out, "hands holds no hand histories yet");
    write_file("hands/list.txt", "eggs\nmilk\n\n\n");
    assert_contains(pokerhud("doctor", "--watch=hands").out, "list.txt: not understood");
    remove("hands/list.txt");

    stage_open(STAGE_OPENBOX, 1400, 900);
    write_file("hands/a", plain_hand);
    struct outcome no_window = pokerhud("doctor", "--watch=hands");
    assert_int_equal(no_window.status, 1);
    assert_contains(no_window.out, "table Mizar: its hands are being counted, but no window");
    window_open(TABLE_TITLE("Mizar"), usual_area, FELT);
    start_hud("--watch=hands");
    struct outcome well = pokerhud("doctor", "--watch=hands");
    assert_contains(well.out, "table Mizar gets panels on");
    assert_contains(well.out, "a HUD is running");
    assert_int_equal(well.status, 0);
}

static void the_doctor_tries_a_file_a_title_or_both(void **state) {
    const char *own = TABLE_TITLE("Mizar"), *another = TABLE_TITLE("Mizar II");
    write_file("a", plain_hand);
    assert_contains(pokerhud("doctor", "a").out, "1 PokerStars hand, the last at table Mizar");
    assert_int_equal(pokerhud("doctor", "a", own).status, 0);
    assert_int_equal(pokerhud("doctor", "a", another).status, 1);
    assert_contains(pokerhud("doctor", "PokerStars Lobby").out, "is no file, nor a table's title");
    assert_int_equal(pokerhud("doctor", "a", "05:11 Mizar | $1/$2").status, 0);
    write_file("gg", replaced(plain_hand, "PokerStars Hand #7001:  Hold'em",
                              "Poker Hand #HD7001: Hold'em"));
    assert_int_equal(pokerhud("doctor", "gg", own).status, 1);
    write_file("b", illegal_hand());
    assert_contains(pokerhud("doctor", "b").out, "1 hand refused; the first on line");
}

static void the_report_tells_why_there_are_no_panels_and_names_nobody(void **state) {
    const char *hand =
        replaced(replaced(played_now(plain_hand), "Ada", "Opponent_1"), "Cy", "Marlowe");
    stage_open(STAGE_OPENBOX, 1400, 900);
    window_open("Mizar II - $1/$2 - Kirjautunut: Marlowe", usual_area, FELT);
    window_open("PokerStars Lobby - Logged In as Second Self", usual_area, FELT);
    window_open("Alcor - $1/$2 - Prihlásený ako Third7", usual_area, FELT);
    window_open("My bank - Mozilla Firefox", usual_area, FELT);
    folder_create_all("HandHistory/Old Name");
    struct process *hud = start_hud("--watch=HandHistory", "--verbose");
    write_file("HandHistory/Old Name/a", hand);
    await_hand(1);
    append_file("HandHistory/Old Name/a", replaced(illegal_hand(), "Ada", "Never Stored"));
    await(strstr(read_file(hud->err_path), "refused"));
    assert_contains(process_end(hud, SIGTERM).err, "debug: for table Mizar, \"Mizar II");

    assert_int_equal(pokerhud("doctor", "--report", "--watch=HandHistory").status, 0);
    const char *report = read_file("pokerhud-report.txt");
    static const char *const told[] = {"SQLite 3.",
                                       "953x657 at 100,80: \"Mizar II - $1/$2",
                                       "only as a part of a longer one",
                                       "PokerStars Lobby",
                                       "> acts out of turn",
                                       "~/HandHistory/<name"};
    static const char *const withheld[] = {"Marlowe",      "Opponent_1", "Second Self", "Old Name",
                                           "Never Stored", "bank",       "Third7"};
    for (size_t i = 0; i < COUNT_OF(told); i++)
        assert_contains(report, told[i]);
    for (size_t i = 0; i < COUNT_OF(withheld); i++)
        if (strstr(report, withheld[i]))
            give_up(withheld[i], __FILE__, __LINE__);
    assert_contains(strstr(report, "last decisions"), "table Mizar opens");
    assert_int_equal(pokerhud("doctor", "--report").status, 0);
    assert_contains(pokerhud("doctor", "--report", "HandHistory/Old Name/a").err,
                    "is left as it is");
}

static void layouts_are_listed_checked_and_previewed(void **state) {
    assert_int_equal(pokerhud("layout", "check").status, 0);
    write_file(USER_LAYOUTS "mine.ini", "[panel]\nrow = vpip prf\n");
    const char *list = pokerhud("layout").out;
    assert_contains(list, "tournament     shipped");
    assert_contains(list, "mine.ini  (has a mistake)");
    struct outcome checked = pokerhud("layout", "check");
    assert_int_equal(checked.status, 1);
    assert_contains(checked.err,
                    "mine.ini:2: [panel] row: \"prf\" is not known; the nearest is \"pfr\"");
    assert_contains(pokerhud("--layout=spinn", "--headless").err, "the nearest is \"spin\"");

    assert_int_equal(pokerhud("layout", "preview", "spin").status, 2);
    assert_int_equal(pokerhud("layout", "preview", "spin", "--out=no/a.png").status, 1);
    assert_int_equal(
        pokerhud("layout", "preview", "spin", "--seats=3", "--size=480x340", "--out=a.png").status,
        0);
    png_image image = {.version = PNG_IMAGE_VERSION};
    require(png_image_begin_read_from_file(&image, "a.png"));
    require(image.width == 480 && image.height == 340);
    image.format = PNG_FORMAT_BGRA;
    uint32_t *pixels = keep(allocate((size_t)480 * 340, sizeof *pixels));
    require(png_image_finish_read(&image, NULL, pixels, 0, NULL));
    int plate = 0;
    for (int i = 0; i < 480 * 340; i++)
        plate += is_plate(pixels[i] & 0xFFFFFF);
    assert_true(plate > 2000);
    assert_int_equal(pokerhud("layout", "preview", "spin", "--popup=spin", "--out=b.png").status,
                     0);
    assert_contains(pokerhud("layout", "preview", "spin", "--popup=spun", "--out=b.png").err,
                    "spun.ini");
}

static void notes_are_written_added_to_listed_and_cleared(void **state) {
    write_file("a", plain_hand);
    pokerhud("import", "a");
    assert_int_equal(pokerhud("note", "Ada", "opens wide\033[2J").status, 0);
    assert_int_equal(pokerhud("note", "Ada", "--append", "блефует").status, 0);
    assert_null(strchr(pokerhud("note").out, '\033'));
    assert_string_equal(
        string_at(parse_json(pokerhud("note", "Ada", "--json").out), "notes.0.note"),
        "opens wide\033[2J\nблефует");
    assert_contains(pokerhud("note", "Adda", "who?").err, "did you mean \"Ada\"");
    assert_int_equal(pokerhud("note", "Ada", "another", "--room=winamax").status, 0);
    assert_contains(pokerhud("note", "Ada", "--clear", "--room=pokerstars").err,
                    "the note was: opens wide");
    assert_string_equal(pokerhud("note").out, "Ada (winamax)\n  another\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(the_doctor_tells_the_silences_apart),
        TEST(the_doctor_tries_a_file_a_title_or_both),
        TEST(the_report_tells_why_there_are_no_panels_and_names_nobody),
        TEST(layouts_are_listed_checked_and_previewed),
        TEST(notes_are_written_added_to_listed_and_cleared),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
