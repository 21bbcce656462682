// A real client from start to finish: PokerTH plays, in French and with no network, under the HUD.
#include <signal.h>
#include <unistd.h>

#include "tail/files.h"
#include "tests/support/corpus.h"
#include "tests/support/hands.h"
#include "tests/support/stage.h"

#define POKERTH "/usr/games/pokerth"
#define START_WINDOW "^PokerTH [0-9.]*$"
#define TABLE_WINDOW "^PokerTH .* Le moteur"

enum { HANDS = 100 };

static struct outcome run(const char *const *arguments) {
    return process_end(process_start(arguments), 0);
}

static void press(const char *title, const char *key) {
    await(run(ARGUMENTS("xdotool", "search", "--onlyvisible", "--name", title, "windowactivate",
                        "--sync", "key", key))
              .status == 0);
}

// Only one copy runs for each temporary folder, so this one gets its own.
static struct process *start_pokerth(void) {
    return process_start(
        ARGUMENTS("env", text("TMPDIR=%s", getenv("HOME")), "unshare", "-rn", POKERTH));
}

static const char *with_setting(const char *config, const char *name, const char *value) {
    struct span rest = span_of(config);
    require(span_skip_past(&rest, text("<%s value=\"", name)));
    int kept = (int)(rest.data - config);
    span_take_until(&rest, '"');
    return text("%.*s%s\"%s", kept, config, value, rest.data);
}

// The game writes its defaults on its first run. Deep stacks keep one game going for long enough.
static void configure(void) {
    static const char *const settings[][2] = {
        {"Language", "fr"},
        {"GameSpeed", "11"},
        {"ShowGameSettingsDialogOnNewGame", "0"},
        {"DisableSplashScreenOnStartup", "1"},
        {"PlaySoundEffects", "0"},
        {"RaiseSmallBlindEveryHands", "99"},
        {"StartCash", "100000"},
    };
    struct process *first_run = start_pokerth();
    await(strstr(read_file(".pokerth/config.xml"), "</PokerTH>"));
    process_end(first_run, SIGKILL);
    const char *config = read_file(".pokerth/config.xml");
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        config = with_setting(config, settings[i][0], settings[i][1]);
    write_file(".pokerth/config.xml", config);
    folder_remove_flat(".pokerth/log-files");
    folder_create_all(".pokerth/log-files");
}

static const char *log_path(void) {
    struct names names = {0};
    folder_list(".pokerth/log-files", &names);
    require(names.count > 0);
    const char *path = text(".pokerth/log-files/%s", names.items[0]);
    names_destroy(&names);
    return path;
}

// Only once the game has ended: a reader's lock would stop its logging.
static int count_logged_hands(void) {
    sqlite3_stmt *row;
    require(
        sqlite3_prepare_v2(connect_to(log_path()),
                           "SELECT count(DISTINCT HandID) FROM Action WHERE Action LIKE 'wins%'",
                           -1, &row, NULL) == SQLITE_OK);
    require(sqlite3_step(row) == SQLITE_ROW);
    int count = sqlite3_column_int(row, 0);
    sqlite3_finalize(row);
    return count;
}

static int count_events(void) {
    return occurrences(read_file("events"), "\"event\":\"hand\"");
}

// F7 checks or folds from the next turn on, and F1 folds now. Keys sent too early are lost, and F1
// out of turn undoes F7, so both are pressed again whenever the game stands still.
static json_t *play_to_hand(int number) {
    enum { STANDSTILL_MS = 1000 };
    for (int waited = 5; count_events() < number; waited += 5) {
        if (waited % STANDSTILL_MS == 0) {
            press(TABLE_WINDOW, "F7");
            press(TABLE_WINDOW, "F1");
        }
        pause_or_give_up(waited, "the game goes on", __FILE__, __LINE__);
    }
    return await_hand(number);
}

static void every_hand_of_a_real_game_is_counted_once(void **state) {
    if (access(POKERTH, X_OK) != 0 || run(ARGUMENTS("unshare", "-rn", "true")).status != 0)
        skip_or_fail();
    stage_open(STAGE_COMPOSITED, 1280, 800);
    configure();
    struct process *hud = start_hud("live"); // which finds the folder itself
    struct process *game = start_pokerth();
    press(START_WINDOW, "alt+1");

    // Each event needs a new hand in the log, so the log went on growing while it was read.
    for (int number = 1; number <= HANDS; number++)
        assert_string_equal(strrchr(string_at(play_to_hand(number), "hand"), '-'),
                            text("-%d", number));
    assert_true(panel_of(await_hand(HANDS), 1).width > 0);
    const char *hero = string_at(await_hand(1), "seats.0.name");

    process_end(game, SIGKILL);
    int logged = count_logged_hands();
    await(count_events() >= logged);
    assert_null(strstr(process_end(hud, SIGTERM).err, "refused"));
    assert_int_equal(count_events(), logged);
    assert_int_equal(int_at(parse_json(pokerhud("stats", hero, "--all", "--json").out), "hands"),
                     logged);
    assert_contains(pokerhud("import", log_path(), "--json").out,
                    text("\"imported\":0,\"duplicates\":%d,", logged));
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(every_hand_of_a_real_game_is_counted_once)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
