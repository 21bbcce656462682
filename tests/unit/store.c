#include "core/store/schema.h"
#include "tail/files.h"
#include "tests/support/hands.h"

static enum import_result add(struct store *store, const char *hands) {
    struct batch *batch = batch_of(hands);
    struct error error;
    if (!store_add(store, batch, &error))
        give_up(error.message, __FILE__, __LINE__);
    return batch->entries[0].result;
}

static void pack(struct store *store) {
    require(store_pack_loose_hands(store, &(struct error){0}));
}

static int keep_first_column(void *result, int columns, char **values, char **names) {
    *(const char **)result = text("%s", values[0]);
    return 0;
}

static const char *ask(sqlite3 *db, const char *query) {
    const char *result = "";
    require(sqlite3_exec(db, query, keep_first_column, &result, NULL) == SQLITE_OK);
    return result;
}

static const char *text_of(struct store *store, const char *id) {
    struct buffer hand = {0};
    require(store_hand_text(store, ROOM_POKERSTARS, span_of(id), &hand, &(struct error){0}));
    buffer_string(&hand);
    return keep(hand.data);
}

static void counts_are_the_same_however_the_hands_are_batched(void **state) {
    struct store *store = open_store("db");
    struct sim_table *table = new_table("Mizar", 6, 1);
    struct counters *expected = new_counters();
    for (int round = 1; round <= 24; round++) {
        const char *hands = next_hands(table, round % 2 ? 1 : round * 7);
        struct batch *batch = batch_of(hands);
        for (size_t i = 0; i < batch->count; i++)
            counters_add_hand(expected, part_of(&batch->entries[i].facts, 2));
        add(store, hands);
        assert_same_counters(stored_counters(store, table->seats[2].name), expected);
    }
}

static void batches_stored_together_are_stored_whole_or_not_at_all(void **state) {
    struct store *store = open_store("db");
    struct sim_table *table = new_table("Mizar", 6, 1);
    const char *first = next_hands(table, 3);
    struct batch *batches[] = {batch_of(first), batch_of(next_hands(table, 2)), batch_of(first)};
    sqlite3 *other = connect_to("db");
    ask(other, "CREATE TRIGGER fault BEFORE INSERT ON hands WHEN (SELECT count(*) FROM hands) = 4"
               " BEGIN SELECT RAISE(ABORT, 'fault'); END");
    assert_false(store_add_all(store, batches, COUNT_OF(batches), &(struct error){0}));
    assert_string_equal(ask(other, "SELECT count(*) FROM hands"), "0");

    ask(other, "DROP TRIGGER fault");
    assert_true(store_add_all(store, batches, COUNT_OF(batches), &(struct error){0}));
    assert_int_equal(batches[0]->entries[0].result, RESULT_IMPORTED);
    assert_int_equal(batches[2]->entries[0].result, RESULT_DUPLICATE);
    assert_int_equal(stored_counters(store, "Hero")->hands, 5);
}

static void delegated_checkpoints_keep_the_journal_short(void **state) {
    struct store *store = open_store("db"), *delegate = open_store("db");
    struct sim_table *table = new_table("Mizar", 6, 1);
    store_delegate_checkpoints(store);
    struct file_info journal[3];
    for (size_t i = 0; i < COUNT_OF(journal); i++) {
        for (int hands = 0; !store_take_due_checkpoint(store); hands++) {
            require(hands < 2000);
            add(store, next_hands(table, 1));
        }
        store_checkpoint(delegate);
        require(file_inspect("db-wal", &journal[i]) == 0);
    }
    assert_in_range(journal[2].size, journal[0].size, journal[0].size * 5 / 4);
}

static void scopes_are_kept_apart(void **state) {
    struct store *store = open_store("db");
    add(store, next_hands(new_table("Mizar", 2, 1), 3));
    add(store, next_hands(new_table("Mizar", 9, 2), 5));
    struct profiles profiles;
    require(store_profiles(store, span_of("Hero"), &every_hand, &profiles, &(struct error){0}));
    require(profiles.count == 2);
    const struct profile *full = &profiles.items[0], *heads_up = &profiles.items[1];
    assert_true(full->scope.part[SCOPE_TABLE] == TABLE_FULL && full->counters.hands == 5);
    assert_true(heads_up->scope.part[SCOPE_TABLE] == TABLE_HEADS_UP &&
                heads_up->counters.hands == 3);
    profiles_destroy(&profiles);
}

static void the_original_text_is_kept_byte_for_byte(void **state) {
    struct store *store = open_store("db");
    const char *hand = replaced(replaced(plain_hand, "\n\n\n\n", "\n"), "Ada", "Jos\xE9");
    add(store, text("%s%s\n", next_hands(new_table("Mizar", 6, 1), 200), hand));
    assert_string_equal(text_of(store, "7001"), hand);
}

static long bytes_in_use(const char *path) {
    return strtol(ask(connect_to(path),
                      "SELECT (page_count - freelist_count) * page_size FROM "
                      "pragma_page_count, pragma_freelist_count, pragma_page_size"),
                  NULL, 10);
}

static void packing_saves_room_and_keeps_every_hands_text(void **state) {
    struct store *store = open_store("db");
    struct sim_table *table = new_table("Mizar", 6, 1);
    add(store, plain_hand);
    for (int i = 0; i < 450; i++)
        add(store, next_hands(table, 1));
    const char *last_id = text("%llu", (unsigned long long)table->next_hand_id - 1);
    const char *first = text_of(store, "7001"), *last = text_of(store, last_id);
    long before = bytes_in_use("db");
    pack(store);
    assert_true(bytes_in_use("db") < before);
    assert_contains(last, last_id);
    assert_string_equal(text_of(store, "7001"), first);
    assert_string_equal(text_of(store, last_id), last);
}

static void copies_of_a_hand_count_once(void **state) {
    struct store *store = open_store("db");
    sqlite3 *db = connect_to("db");
    const char *short_copy =
        text("%.*s", (int)(strstr(plain_hand, "Board") - plain_hand), plain_hand);
    assert_int_equal(add(store, replaced(illegal_hand(), "#7002", "#7001")), RESULT_REFUSED);
    assert_string_equal(ask(db, "SELECT kind FROM set_aside"), "refused");

    assert_int_equal(add(store, text("%s%s", short_copy, plain_hand)), RESULT_IMPORTED);
    assert_int_equal(add(store, short_copy), RESULT_DUPLICATE);
    assert_contains(text_of(store, "7001"), "folded on the Flop");
    assert_string_equal(ask(db, "SELECT count(*) FROM set_aside"), "0");

    assert_int_equal(add(store, replaced(plain_hand, "to Cy [Jh 9h]", "to Bo [3s 2d]")),
                     RESULT_DUPLICATE);
    assert_contains(ask(db, "SELECT text FROM set_aside WHERE kind = 'other hero'"), "[3s 2d]");
    assert_int_equal(add(store, replaced(plain_hand, "Bo", "Di")), RESULT_REFUSED);
    assert_contains(ask(db, "SELECT text FROM set_aside WHERE kind = 'conflict'"), "Di: folds");
    assert_int_equal(stored_counters(store, "Ada")->hands, 1);
    assert_int_equal(stored_counters(store, "Di")->hands, 0);
}

static void a_skipped_hand_keeps_its_text_once(void **state) {
    struct store *store = open_store("db");
    const char *razz = replaced(plain_hand, "Hold'em No", "Razz");
    assert_int_equal(add(store, razz), RESULT_SKIPPED);
    assert_int_equal(add(store, razz), RESULT_SKIPPED);
    assert_int_equal(
        occurrences(ask(connect_to("db"), "SELECT group_concat(text) FROM set_aside"), "Razz"), 1);
}

static void a_failure_at_any_table_stores_nothing_and_can_be_retried(void **state) {
    static const char *const tables[] = {"files",   "players", "hands", "blocks",
                                         "records", "lists",   "scopes"};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        struct store *store = open_store(tables[i]);
        sqlite3 *db = connect_to(tables[i]);
        ask(db,
            text("CREATE TRIGGER jam BEFORE INSERT ON %s BEGIN SELECT raise(ABORT, 'jammed'); END",
                 tables[i]));
        struct batch *batch = batch_of(plain_hand);
        struct error error;
        assert_false(store_add(store, batch, &error));
        assert_contains(error.message, "jammed");
        assert_string_equal(
            ask(db, "SELECT (SELECT count(*) FROM files) + (SELECT count(*) FROM hands)"), "0");

        ask(db, "DROP TRIGGER jam");
        assert_true(store_add(store, batch, &error));
        assert_int_equal(batch->entries[0].result, RESULT_IMPORTED);
        assert_int_equal(stored_counters(store, "Ada")->hands, 1);
    }
}

static void damaged_blobs_are_reported(void **state) {
    struct store *store = open_store("db");
    add(store, plain_hand);
    ask(connect_to("db"), "UPDATE records SET records = x'01ff'; UPDATE blocks SET zstd = x'00'");
    struct error error;
    struct profiles profiles;
    assert_false(store_profiles(store, span_of("Ada"), &every_hand, &profiles, &error));
    profiles_destroy(&profiles);
    assert_contains(error.message, "damaged records");
    assert_false(
        store_hand_text(store, ROOM_POKERSTARS, span_of("7001"), &(struct buffer){0}, &error));
    assert_contains(error.message, "damaged hand text");
}

static void assert_refused_untouched(const char *path, const char *why) {
    struct buffer before = {0}, after = {0};
    struct names files_before = {0}, files_after = {0};
    struct error error;
    file_load(path, INT32_MAX, &before);
    folder_list(".", &files_before);
    assert_null(store_open(path, &error));
    assert_contains(error.message, why);
    file_load(path, INT32_MAX, &after);
    folder_list(".", &files_after);
    assert_true(before.size > 0 && span_equals(buffer_span(&before), buffer_span(&after)));
    assert_int_equal(files_before.count, files_after.count);
    buffer_destroy(&before);
    buffer_destroy(&after);
    names_destroy(&files_before);
    names_destroy(&files_after);
}

static void run_and_close(const char *path, const char *script, bool checkpoint) {
    sqlite3 *db;
    require(sqlite3_open(path, &db) == SQLITE_OK);
    sqlite3_db_config(db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, !checkpoint, NULL);
    ask(db, script);
    sqlite3_close(db);
}

static void a_strangers_file_is_refused_untouched(void **state) {
    write_file("notes.txt", "x");
    assert_refused_untouched("notes.txt", "not a pokerhud database");
    run_and_close("other.db", "PRAGMA journal_mode = WAL; CREATE TABLE hands (x)", false);
    assert_refused_untouched("other.db", "not a pokerhud database");
}

static void a_newer_file_is_refused_untouched(void **state) {
    for (int checkpoint = 0; checkpoint <= 1; checkpoint++) {
        const char *path = text("newer-%d", checkpoint);
        store_close(store_open(path, &(struct error){0}));
        run_and_close(path, "PRAGMA user_version = 99", checkpoint);
        assert_refused_untouched(path, "newer pokerhud");
    }
}

static bool migrate(const char *path, const char *next_step) {
    const char *steps[16] = {0};
    memcpy(steps, current_schema.steps, (size_t)current_schema.version * sizeof *steps);
    steps[current_schema.version] = next_step;
    struct sql sql;
    struct error error;
    bool migrated = sql_open(&sql, path, &error) &&
                    schema_apply(&sql, &(struct schema){steps, current_schema.version + 1}, &error);
    sql_close(&sql);
    return migrated;
}

static void a_migration_is_whole_or_nothing_and_leaves_a_backup(void **state) {
    add(open_store("db"), plain_hand);
    sqlite3 *db = connect_to("db");
    assert_string_equal(ask(db, "PRAGMA journal_mode"), "wal");
    assert_false(migrate("db", "DELETE FROM hands; SELECT nonsense"));
    assert_string_equal(ask(db, "PRAGMA user_version"), text("%d", current_schema.version));

    assert_true(migrate("db", "ALTER TABLE hands ADD marked DEFAULT 7"));
    assert_string_equal(ask(db, "SELECT marked FROM hands"), "7");
    assert_string_equal(ask(db, "PRAGMA user_version"), text("%d", current_schema.version + 1));
    struct store *backup = open_store(text("db.v%d.backup", current_schema.version));
    assert_int_equal(stored_counters(backup, "Ada")->hands, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(counts_are_the_same_however_the_hands_are_batched),
        TEST(batches_stored_together_are_stored_whole_or_not_at_all),
        TEST(delegated_checkpoints_keep_the_journal_short),
        TEST(scopes_are_kept_apart),
        TEST(the_original_text_is_kept_byte_for_byte),
        TEST(packing_saves_room_and_keeps_every_hands_text),
        TEST(copies_of_a_hand_count_once),
        TEST(a_skipped_hand_keeps_its_text_once),
        TEST(a_failure_at_any_table_stores_nothing_and_can_be_retried),
        TEST(damaged_blobs_are_reported),
        TEST(a_strangers_file_is_refused_untouched),
        TEST(a_newer_file_is_refused_untouched),
        TEST(a_migration_is_whole_or_nothing_and_leaves_a_backup),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
