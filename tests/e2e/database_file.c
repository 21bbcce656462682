// What its owner may do to the database, with the HUD running or after a crash.
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/store/marks.h"
#include "core/store/notes.h"
#include "tail/files.h"
#include "tests/support/hands.h"
#include "tests/support/process.h"

#define FOLDER ".local/share/pokerhud"
#define DATABASE ".local/share/pokerhud/pokerhud.db"

#define await_message(hud, message) await(strstr(read_file((hud)->err_path), message))

static void shell(const char *script) {
    assert_int_equal(process_end(process_start(ARGUMENTS("sh", "-ec", script)), 0).status, 0);
}

// Of all files in a folder: their names, modes and bytes.
static const char *contents_of(const char *folder) {
    const char *script = text("cd '%s'; stat -c '%%n %%a' $(ls -A); cksum $(ls -A)", folder);
    return process_end(process_start(ARGUMENTS("sh", "-ec", script)), 0).out;
}

static const char *file_ending(const char *ending) {
    struct names names = {0};
    const char *found = NULL;
    folder_list(FOLDER, &names);
    for (size_t i = 0; i < names.count; i++)
        if (span_ends(span_of(names.items[i]), ending))
            found = text(FOLDER "/%s", names.items[i]);
    names_destroy(&names);
    return found;
}

static void assert_holds(const char *database, int hands, const char *note) {
    struct outcome check = pokerhud("check", "--json", "--db", database);
    assert_int_equal(check.status, 0);
    assert_int_equal(int_at(parse_json(check.out), "hands"), hands);
    assert_contains(pokerhud("note", "--db", database).out, note);
}

static void set_note(const char *note) {
    assert_int_equal(pokerhud("note", "Hero", note).status, 0);
}

struct scene {
    struct sim_table *table;
    struct process *hud;
};

// "backup" and "copy" have 10 hands and the note "early". The running HUD has 40 and "late", of
// which the last 10 and the note are in its journal alone.
static struct scene start_scene(void) {
    struct sim_table *table = new_table("Mizar", 6, 1);
    write_file("hands/a", next_hands(table, 10));
    assert_int_equal(pokerhud("import", "hands").status, 0);
    set_note("early");
    assert_int_equal(pokerhud("backup", "backup").status, 0);
    shell("cp " DATABASE " copy");
    append_file("hands/a", next_hands(table, 20));
    assert_int_equal(pokerhud("import", "hands").status, 0);
    append_file("hands/a", next_hands(table, 10));
    struct process *hud = start_hud("--watch=hands");
    set_note("late");
    return (struct scene){table, hud};
}

static void play_on_and_finish(struct scene scene, const char *note) {
    append_file("hands/a", next_hands(scene.table, 5));
    await(hands_of("Hero") == 45);
    assert_int_equal(process_end(scene.hud, SIGTERM).status, 0);
    assert_holds(DATABASE, 45, note);
}

static void moved_during_play(void **state) {
    struct scene scene = start_scene();
    move_file(DATABASE, "moved");
    assert_holds("moved", 40, "late"); // which waits for the HUD to let go of it
    await_message(scene.hud, "was moved or removed");
    play_on_and_finish(scene, "late");
    assert_holds("moved", 40, "late");
}

static void moved_just_before_the_hud_closes(void **state) {
    struct scene scene = start_scene();
    move_file(DATABASE, "moved");
    assert_contains(process_end(scene.hud, SIGTERM).err, "was moved or removed");
    assert_holds("moved", 40, "late");
    assert_holds(DATABASE, 40, "late");
}

static void removed_while_another_command_has_it_open(void **state) {
    struct scene scene = start_scene();
    struct store *other = store_open(DATABASE, &(struct error){0});
    require(other && kill(scene.hud->id, SIGSTOP) == 0);
    require(waitpid(scene.hud->id, NULL, WUNTRACED) == scene.hud->id && remove(DATABASE) == 0);
    struct error error;
    assert_false(store_set_mark(other, ROOM_POKERSTARS, span_of("1"), true, &error));
    assert_contains(error.message, "was moved or removed");
    store_close(other);
    assert_true(
        file_exists(DATABASE "-wal", FILE_REGULAR)); // which keeps others from starting anew
    require(kill(scene.hud->id, SIGCONT) == 0);
    play_on_and_finish(scene, "late");
}

static void removed_during_play(void **state) {
    struct scene scene = start_scene();
    const char *const removals[] = {"rm " DATABASE, "rm " DATABASE "-wal", "rm " DATABASE "-shm"};
    for (size_t i = 0; i < COUNT_OF(removals); i++) {
        shell(removals[i]);
        assert_int_equal(pokerhud("note", "Hero", text("%zu", i), "--append").status, 0);
    }
    await_message(scene.hud, "was moved or removed");
    await_message(scene.hud, "-wal or -shm file removed");
    play_on_and_finish(scene, "late");
    assert_string_equal(string_at(parse_json(pokerhud("note", "--json").out), "notes.0.note"),
                        "late\n0\n1\n2");
}

static void its_folder_removed_during_play(void **state) {
    struct scene scene = start_scene();
    shell("mv " FOLDER " gone; rm -r gone");
    await_message(scene.hud, "was moved or removed");
    play_on_and_finish(scene, "late");
}

static void replaced_during_play(void **state) {
    struct scene scene = start_scene();
    move_file("backup", DATABASE);
    assert_int_equal(pokerhud("note", "Hero", "again", "--append").status, 0);
    await_message(scene.hud, "was replaced by another file");
    play_on_and_finish(scene, "early");
    assert_contains(pokerhud("note").out, "again");
    assert_holds(file_ending(".backup"), 40, "late");
}

static void write_over_during_play(const char *file) {
    struct scene scene = start_scene();
    shell(text("cp %s " DATABASE, file));
    append_file("hands/a", next_hands(scene.table, 1));
    await_message(scene.hud, "was written over");
    await(hands_of("Hero") == 41);
    assert_int_equal(process_end(scene.hud, SIGTERM).status, 0);
    assert_holds(DATABASE, 41, "early");
}

static void written_over_by_a_backup_during_play(void **state) {
    write_over_during_play("backup");
}

static void written_over_by_an_old_copy_during_play(void **state) {
    write_over_during_play("copy");
}

static void a_journal_left_by_a_crash_is_for_its_own_file_alone(void **state) {
    process_end(start_scene().hud, SIGKILL);
    shell("cp -r " FOLDER " crashed");
    const char *const files[] = {"backup", "copy"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        shell(text("cp crashed/* " FOLDER "; cp %s " DATABASE, files[i]));
        assert_contains(pokerhud("stats", "Hero").err, "is set aside as");
        assert_holds(DATABASE, 10, "early");
    }
    // The message says how to put it with its file again.
    shell(text("cp crashed/pokerhud.db moved; mv %s moved-wal", file_ending(".journal")));
    assert_holds("moved", 40, "late");
    assert_holds("crashed/pokerhud.db", 40, "late");
}

static void restoring_keeps_what_was_there(void **state) {
    struct process *hud = start_scene().hud;
    shell("mkdir safe; mv backup safe; chmod 400 safe/backup");
    const char *before = contents_of("safe");
    struct outcome refused = pokerhud("restore", "safe/backup");
    assert_int_equal(refused.status, 1);
    assert_contains(refused.err, "is in use");

    process_end(hud, SIGKILL);
    assert_int_equal(pokerhud("restore", "safe/backup").status, 0);
    assert_holds(DATABASE, 10, "early");
    assert_null(file_ending("-wal"));
    assert_holds(file_ending(".backup"), 40, "late");
    assert_string_equal(contents_of("safe"), before);
}

static void only_a_sound_backup_is_restored_and_over_anything(void **state) {
    process_end(start_scene().hud, SIGTERM);
    shell("head -c 30000 backup >cut");
    const char *const files[] = {"cut", "hands/a", "hands", "missing", DATABASE};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        struct outcome outcome = pokerhud("restore", files[i]);
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.err, "nothing is restored");
    }
    assert_holds(DATABASE, 40, "late");

    write_file(DATABASE, "rubbish");
    assert_int_equal(pokerhud("restore", "copy").status, 0);
    assert_holds(DATABASE, 10, "early");
    assert_string_equal(read_file(file_ending(".backup")), "rubbish");
    assert_int_equal(pokerhud("restore", "backup", "--db=new/db").status, 0);
    assert_holds("new/db", 10, "early");
}

// Root would pass every permission check, so it gives that power up.
static struct outcome run_as_user(const char *command, const char *file, const char *database) {
    const char *const *arguments =
        ARGUMENTS("setpriv", "--bounding-set=-dac_override,-dac_read_search", POKERHUD, command,
                  file, "--db", database);
    return process_end(process_start(geteuid() == 0 ? arguments : arguments + 2), 0);
}

static void other_databases_are_only_read(void **state) {
    process_end(start_scene().hud, SIGKILL);
    sqlite3 *old;
    require(sqlite3_open("old", &old) == SQLITE_OK &&
            sqlite3_exec(old, read_file(SOURCE_DIR "/tests/databases/1.sql"), NULL, NULL, NULL) ==
                SQLITE_OK);
    sqlite3_close(old);
    shell(
        "mkdir safe; cp backup copy old " DATABASE "* safe; cd safe; mv copy '100%?#';"
        "cp pokerhud.db bare; cp pokerhud.db-wal bare-wal; cp backup stale; cp bare-wal stale-wal");
    const struct {
        const char *file;
        int hands;
        const char *note;
    } cases[] = {{"backup", 10, "early"},     {"100%?#", 10, "early"}, {"old", 126, "limps aces"},
                 {"pokerhud.db", 40, "late"}, {"bare", 40, "late"},    {"stale", 10, "early"}};
    for (int read_only = 0; read_only <= 1; read_only++) {
        shell(read_only ? "chmod -R a-w safe" : "chmod 644 safe/*");
        const char *before = contents_of("safe");
        for (size_t i = 0; i < COUNT_OF(cases); i++)
            for (int restoring = 0; restoring <= 1; restoring++) {
                const char *database = text("%d-%zu-%d.db", read_only, i, restoring);
                struct outcome outcome = run_as_user(restoring ? "restore" : "import",
                                                     text("safe/%s", cases[i].file), database);
                assert_int_equal(outcome.status, 0);
                assert_holds(database, cases[i].hands, cases[i].note);
            }
        assert_int_equal(run_as_user("check", "--json", "safe/backup").status, 0);
        assert_string_equal(contents_of("safe"), before);
    }
    shell("chmod u+w safe");
}

static void a_database_in_play_can_be_imported(void **state) {
    struct scene scene = start_scene();
    assert_int_equal(pokerhud("import", DATABASE, "--db=other").status, 0);
    assert_holds("other", 40, "late");
    play_on_and_finish(scene, "late");
}

static void meet_newer_program(const char *its_change) {
    struct scene scene = start_scene();
    sqlite3 *newer = connect_to(DATABASE);
    sqlite3_busy_timeout(newer, TIMEOUT_MS);
    require(sqlite3_exec(newer, its_change, NULL, NULL, NULL) == SQLITE_OK);
    const char *script = "cksum " DATABASE " " DATABASE "-wal";
    const char *before = process_end(process_start(ARGUMENTS("sh", "-c", script)), 0).out;
    append_file("hands/a", next_hands(scene.table, 1));
    await_message(scene.hud, "has stopped writing");
    assert_int_equal(process_end(scene.hud, SIGTERM).status, 1);

    const char *const commands[][2] = {{"stats"}, {"rebuild"}, {"import", "hands"}, {"live"}};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        struct outcome outcome = pokerhud(commands[i][0], commands[i][1]);
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.err, "written by a newer pokerhud");
    }
    assert_string_equal(process_end(process_start(ARGUMENTS("sh", "-c", script)), 0).out, before);
}

static void a_newer_format_is_left_alone(void **state) {
    meet_newer_program("PRAGMA user_version = 99");
}

static void a_newer_revision_is_left_alone(void **state) {
    meet_newer_program("UPDATE derivation SET revision = revision + 1");
}

static void a_checkpoint_never_overlaps_a_write(void **state) {
    process_end(start_scene().hud, SIGKILL);
    struct store *store = open_store(DATABASE);
    sqlite3 *writer = connect_to(DATABASE);
    struct file_info before, during;
    file_inspect(DATABASE, &before);
    store_set_busy_timeout(store, 20);
    require(sqlite3_exec(writer, "BEGIN IMMEDIATE", NULL, NULL, NULL) == SQLITE_OK);
    assert_false(store_checkpoint(store));
    file_inspect(DATABASE, &during);
    assert_true(during.modified_ns == before.modified_ns);
    require(sqlite3_exec(writer, "COMMIT", NULL, NULL, NULL) == SQLITE_OK);
    assert_true(store_checkpoint(store));
    shell("cp " DATABASE " alone");
    assert_holds("alone", 40, "late");
}

static void merging_says_what_it_does_with_what_was_typed(void **state) {
    process_end(start_scene().hud, SIGTERM);
    const char *const results[][3] = {{"1", "--won=0", "--db=backup"},
                                      {"1", "--won=9", "--db=" DATABASE},
                                      {"2", "--won=7", "--db=backup"}};
    for (size_t i = 0; i < COUNT_OF(results); i++)
        assert_int_equal(pokerhud("result", results[i][0], "--room=winamax", "--cost=$5",
                                  results[i][1], results[i][2])
                             .status,
                         0);
    assert_int_equal(pokerhud("note", "Hero", "--clear").status, 0);
    move_file("backup", "hands/backup");
    struct outcome outcome = pokerhud("import", "hands");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "Hero (pokerstars) stays cleared; that database has: early");
    assert_contains(outcome.err, "tournament 1 (winamax) differ, and yours is kept; that database "
                                 "has: --cost 5 --won 0 --currency USD");
    assert_contains(outcome.err, "added the typed result of tournament 2");
    assert_null(strstr(pokerhud("note").out, "Hero"));
    json_t *tournaments = parse_json(pokerhud("tournaments", "--json").out);
    assert_string_equal(string_at(tournaments, "totals.0.won"), "16.00");

    set_note("anew");
    assert_contains(pokerhud("import", "copy").err, "extended your note on Hero");
}

static void restore_umask(void *mask) {
    umask(*(mode_t *)mask);
}

static void all_that_is_written_is_private(void **state) {
    static mode_t usual;
    usual = umask(0);
    defer(restore_umask, &usual);
    write_file("hands/a", next_hands(new_table("Mizar", 6, 1), 10));
    require(mkdir("out", 0700) == 0);
    sqlite3 *old = connect_to("out/db");
    require(sqlite3_exec(old, read_file(SOURCE_DIR "/tests/databases/1.sql"), NULL, NULL, NULL) ==
            SQLITE_OK);
    write_file("out/page", "");
    struct process *hud =
        process_start(ARGUMENTS(POKERHUD, "--watch=hands", "--db=out/db", "--events=out/events"));
    await_message(hud, "ready");
    const char *const commands[][4] = {{"backup", "--db=out/db"},
                                       {"backup", "--db=out/db", "out/backup"},
                                       {"report", "--db=out/db", "--out=out/page"},
                                       {"doctor", "--db=out/db", "--report", "out/doctor"},
                                       {"restore", "--db=out/restored/db", "out/backup"},
                                       {"import", "--db=out/new/db", "hands"}};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        pokerhud(commands[i][0], commands[i][1], commands[i][2], commands[i][3]);
    await(file_exists("out/.db.log", FILE_REGULAR));
    shell("cd out; ls db-wal db.v1.backup backup events doctor restored/db new/db; test -s page");
    assert_string_equal(process_end(process_start(ARGUMENTS("find", "out", "-perm", "/77")), 0).out,
                        "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(moved_during_play),
        TEST(moved_just_before_the_hud_closes),
        TEST(removed_while_another_command_has_it_open),
        TEST(removed_during_play),
        TEST(its_folder_removed_during_play),
        TEST(replaced_during_play),
        TEST(written_over_by_a_backup_during_play),
        TEST(written_over_by_an_old_copy_during_play),
        TEST(a_journal_left_by_a_crash_is_for_its_own_file_alone),
        TEST(restoring_keeps_what_was_there),
        TEST(only_a_sound_backup_is_restored_and_over_anything),
        TEST(other_databases_are_only_read),
        TEST(a_database_in_play_can_be_imported),
        TEST(a_newer_format_is_left_alone),
        TEST(a_newer_revision_is_left_alone),
        TEST(a_checkpoint_never_overlaps_a_write),
        TEST(merging_says_what_it_does_with_what_was_typed),
        TEST(all_that_is_written_is_private),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
