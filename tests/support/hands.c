#include "tests/support/hands.h"

#include <time.h>

#include "tail/history.h"

const char plain_hand[] =
    "PokerStars Hand #7001:  Hold'em No Limit ($0.05/$0.10 USD) - 2026/03/14 21:05:09 CET "
    "[2026/03/14 16:05:09 ET]\n"
    "Table 'Mizar' 6-max Seat #1 is the button\n"
    "Seat 1: Ada ($10 in chips) \n"
    "Seat 3: Bo ($7.50 in chips) \n"
    "Seat 4: Cy ($12.25 in chips) \n"
    "Bo: posts small blind $0.05\n"
    "Cy: posts big blind $0.10\n"
    "*** HOLE CARDS ***\n"
    "Dealt to Cy [Jh 9h]\n"
    "Ada: raises $0.20 to $0.30\n"
    "Bo: folds \n"
    "Cy: calls $0.20\n"
    "*** FLOP *** [2c 7d Ks]\n"
    "Cy: checks \n"
    "Ada: bets $0.40\n"
    "Cy: folds \n"
    "Uncalled bet ($0.40) returned to Ada\n"
    "Ada collected $0.62 from pot\n"
    "*** SUMMARY ***\n"
    "Total pot $0.65 | Rake $0.03 \n"
    "Board [2c 7d Ks]\n"
    "Seat 1: Ada (button) collected ($0.62)\n"
    "Seat 3: Bo (small blind) folded before Flop\n"
    "Seat 4: Cy (big blind) folded on the Flop\n"
    "\n\n\n";

const char *illegal_hand(void) {
    return replaced(replaced(plain_hand, "#7001", "#7002"), "Cy: checks \n", "");
}

const char *sample_file(const char *name) {
    const char *contents = read_file(text(SOURCE_DIR "/tests/hands/%s.txt", name));
    require(contents[0]);
    return contents;
}

const char *up_to(const char *contents, const char *end) {
    assert_contains(contents, end);
    return text("%.*s", (int)(strstr(contents, end) - contents), contents);
}

struct sim_table *new_table(const char *name, int seats, uint64_t seed) {
    struct sim_table *table = keep(allocate(1, sizeof *table));
    sim_table_init(table, name, seats, seed);
    return table;
}

struct sim_table *new_live_table(const char *name, int seats, uint64_t seed) {
    struct sim_table *table = new_table(name, seats, seed);
    table->clock = time(NULL);
    return table;
}

const char *played_in(const char *hand, int64_t seconds) {
    char when[32];
    strftime(when, sizeof when, "%Y/%m/%d %H:%M:%S UTC", gmtime(&(time_t){time(NULL) + seconds}));
    return replaced(hand, "2026/03/14 21:05:09 CET [2026/03/14 16:05:09 ET]", when);
}

const char *next_hands(struct sim_table *table, int count) {
    struct buffer hands = {0};
    for (int i = 0; i < count; i++)
        sim_play_hand(table, &hands);
    buffer_string(&hands);
    return keep(hands.data);
}

static void free_batch(void *batch) {
    batch_free(batch);
}

struct batch *batch_of(const char *contents) {
    write_file("batch.txt", contents);
    struct history history = {.path = "batch.txt"};
    struct batch *batch = history_read(&history, ENDING_FINAL, strlen(contents) + 1).batch;
    history_destroy(&history);
    require(batch);
    defer(free_batch, batch);
    return batch;
}

static void close_store(void *store) {
    store_close(store);
}

struct store *open_store(const char *path) {
    struct error error;
    struct store *store = store_open(path, &error);
    if (!store)
        give_up(error.message, __FILE__, __LINE__);
    defer(close_store, store);
    return store;
}

static void close_database(void *db) {
    sqlite3_close(db);
}

sqlite3 *connect_to(const char *path) {
    sqlite3 *db;
    require(sqlite3_open(path, &db) == SQLITE_OK);
    defer(close_database, db);
    return db;
}

void write_format_1_database(const char *path) {
    sqlite3 *db;
    require(sqlite3_open(path, &db) == SQLITE_OK &&
            sqlite3_exec(db, read_file(SOURCE_DIR "/tests/databases/1.sql"), NULL, NULL, NULL) ==
                SQLITE_OK &&
            sqlite3_exec(db, "PRAGMA journal_mode = WAL", NULL, NULL, NULL) == SQLITE_OK);
    sqlite3_close(db);
}
