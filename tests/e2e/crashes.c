// kill -9 at 200 random moments. Each time, after a restart, the database must pass its check and
// equal an undisturbed run's.
#include <signal.h>
#include <unistd.h>
#include <uv.h>

#include "core/store/notes.h"
#include "tail/files.h"
#include "tests/support/hands.h"
#include "tests/support/process.h"

enum { KILLS = 50 / THINNING, MOST_TRIES = 400, FILES = 6, HANDS_PER_FILE = 90 };

struct ordeal {
    void (*prepare)(void);
    struct process *(*start)(void);
    void (*restart)(void);
};

static void write_hands(void) {
    for (int file = 0; file < FILES; file++)
        write_file(text("hands/%d", file),
                   next_hands(new_table("Mizar", 6, (uint64_t)file), HANDS_PER_FILE));
}

static void remove_database(void) {
    remove("db");
    remove("db-wal");
    remove("db-shm");
    remove("db-journal");
}

static void start_afresh_with_a_note(void) {
    remove_database();
    struct error error;
    struct store *store = store_open("db", &error);
    require(store &&
            store_set_note(store, &(struct note){ROOM_POKERSTARS, span_of("Hero"), span_of("mine")},
                           &error));
    store_close(store);
}

static const char *all_figures(void) {
    assert_contains(pokerhud("check", "--db=db").out, "Sound");
    assert_contains(pokerhud("note", "Hero", "--db=db").out, "mine");
    return pokerhud("players", "--csv", "--db=db").out;
}

static void pause_for(uint64_t nanoseconds) {
    nanosleep(
        &(struct timespec){(time_t)(nanoseconds / 1000000000), (long)(nanoseconds % 1000000000)},
        NULL);
}

// A kill that comes after the end does not count, and shortens the time that the next is drawn
// from.
static void undergo(struct ordeal ordeal) {
    write_hands();
    ordeal.prepare();
    uint64_t began = uv_hrtime();
    ordeal.restart();
    uint64_t duration = uv_hrtime() - began;
    const char *undisturbed = all_figures();
    assert_true(int_at(parse_json(pokerhud("check", "--db=db", "--json").out), "hands") >=
                FILES * HANDS_PER_FILE);

    struct random random = {7};
    for (int kills = 0, tries = 0; kills < KILLS; tries++) {
        require(tries < MOST_TRIES);
        ordeal.prepare();
        struct process *process = ordeal.start();
        pause_for(duration * (uint64_t)random_below(&random, 1000) / 1000);
        if (process_end(process, SIGKILL).status != 128 + SIGKILL) {
            duration -= duration / 8;
            continue;
        }
        kills++;
        ordeal.restart();
        assert_string_equal(all_figures(), undisturbed);
    }
}

static struct process *start_import(void) {
    return process_start(ARGUMENTS(POKERHUD, "import", "hands", "--db=db"));
}

static void import(void) {
    assert_int_equal(process_end(start_import(), 0).status, 0);
}

static void in_an_import(void **state) {
    undergo((struct ordeal){start_afresh_with_a_note, start_import, import});
}

// The HUD follows the files as they grow, and is killed somewhere after its first hand.
static struct process *start_play(void) {
    const char *contents[FILES];
    for (int file = 0; file < FILES; file++) {
        contents[file] = read_file(text("hands/%d", file));
        write_file(text("hands/%d", file), "");
    }
    remove("events");
    struct process *hud = start_hud("--watch=hands", "--db=db");
    for (size_t cut = 0; cut < 40; cut++)
        for (int file = 0; file < FILES; file++) {
            size_t size = strlen(contents[file]), from = size * cut / 40,
                   to = size * (cut + 1) / 40;
            append_file(text("hands/%d", file),
                        text("%.*s", (int)(to - from), contents[file] + from));
        }
    return hud;
}

static void catch_up(void) {
    remove("events");
    assert_int_equal(process_end(start_hud("--watch=hands", "--db=db"), SIGTERM).status, 0);
}

static void in_live_play(void **state) {
    undergo((struct ordeal){start_afresh_with_a_note, start_play, catch_up});
}

static void import_as_an_older_version(void) {
    start_afresh_with_a_note();
    import();
    sqlite3 *db;
    require(sqlite3_open("db", &db) == SQLITE_OK &&
            sqlite3_exec(db, "UPDATE derivation SET revision = 0", NULL, NULL, NULL) == SQLITE_OK);
    sqlite3_close(db);
}

static struct process *start_rebuild(void) {
    return process_start(ARGUMENTS(POKERHUD, "rebuild", "--db=db"));
}

static void open_and_rebuild_if_due(void) {
    assert_int_equal(pokerhud("hands", "--db=db").status, 0);
}

static void in_a_rebuild(void **state) {
    undergo((struct ordeal){import_as_an_older_version, start_rebuild, open_and_rebuild_if_due});
}

// Its files are still there, and are read again.
static void write_first_release(void) {
    remove_database();
    remove("db.v1.backup");
    write_format_1_database("db");
    sqlite3 *db;
    require(sqlite3_open("db", &db) == SQLITE_OK &&
            sqlite3_exec(db, "INSERT INTO notes VALUES (0, 'Hero', 'mine')", NULL, NULL, NULL) ==
                SQLITE_OK);
    for (int file = 0; file < FILES; file++)
        require(sqlite3_exec(db,
                             text("INSERT INTO files VALUES (NULL, '%s/hands/%d', 1, 1, 1, 1, 1)",
                                  (char *)keep(path_resolve(".")), file),
                             NULL, NULL, NULL) == SQLITE_OK);
    sqlite3_close(db);
}

static struct process *start_upgrade(void) {
    return process_start(ARGUMENTS(POKERHUD, "hands", "--db=db"));
}

static void finish_upgrade(void) {
    open_and_rebuild_if_due();
    remove("restored");
    assert_contains(pokerhud("import", "db.v1.backup", "--db=restored", "--json").out,
                    "\"imported\":126");
}

static void in_an_upgrade(void **state) {
    undergo((struct ordeal){write_first_release, start_upgrade, finish_upgrade});
}

int main(void) {
    // What is written outlives a killed process on any file system, and this one has no syncs to
    // wait for.
    if (access("/dev/shm", W_OK) == 0)
        setenv("TMPDIR", "/dev/shm", true);
    const struct CMUnitTest tests[] = {TEST(in_an_import), TEST(in_live_play), TEST(in_a_rebuild),
                                       TEST(in_an_upgrade)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
