// PokerTH's log, written here a row at a time as the game does with its most frequent setting.
#include <unistd.h>

#include "tail/history.h"
#include "tests/support/rooms.h"

static sqlite3 *new_log(void) {
    const char *columns = "";
    for (int i = 1; i <= MAX_SEATS; i++)
        columns = text("%s, Seat_%d_Cash, Seat_%d_Card_1, Seat_%d_Card_2", columns, i, i, i);
    sqlite3 *log = connect_to("log");
    require(sqlite3_exec(
                log,
                text("CREATE TABLE Session (PokerTH_Version, Date, Time);"
                     "CREATE TABLE Player (UniqueGameID, Seat, Player);"
                     "CREATE TABLE Action (ActionID INTEGER PRIMARY KEY, HandID, UniqueGameID "
                     "DEFAULT 1, BeRo DEFAULT 0, Player, Action, Amount);"
                     "CREATE TABLE Hand (HandID, UniqueGameID, Dealer_Seat, Sb_Amount, Bb_Amount, "
                     "BoardCard_1, BoardCard_2, BoardCard_3, BoardCard_4, BoardCard_5%s);"
                     "INSERT INTO Session VALUES ('1.1.2', '2026-03-14', '20:05:09');"
                     "INSERT INTO Player VALUES (1, 1, 'Cy'), (1, 2, 'Bo')",
                     columns),
                NULL, NULL, NULL) == SQLITE_OK);
    return log;
}

static void run_sql(sqlite3 *log, const char *sql) {
    require(sqlite3_exec(log, sql, NULL, NULL, NULL) == SQLITE_OK);
}

static void deal(sqlite3 *log, int hand) {
    run_sql(log, text("INSERT INTO Hand (HandID, UniqueGameID, Dealer_Seat, Sb_Amount, Bb_Amount, "
                      "Seat_1_Cash, Seat_1_Card_1, Seat_1_Card_2, Seat_2_Cash)"
                      " VALUES (%d, 1, 1, 10, 20, 500, 38, 0, 500)",
                      hand));
}

static const char *const rows[] = {"1, 'posts small blind', 10",
                                   "2, 'posts big blind', 20",
                                   "1, 'bets', 50",
                                   "2, 'folds', NULL",
                                   "1, 'wins', 80",
                                   "2, 'sits out', NULL"};
enum { WINNING_ROW = 4 };

static void act(sqlite3 *log, int hand, size_t row) {
    run_sql(log, text("INSERT INTO Action (HandID, Player, Action, Amount) VALUES (%d, %s)", hand,
                      rows[row]));
}

static void each_hand_is_taken_once_when_it_is_won(void **state) {
    sqlite3 *log = new_log();
    struct history history = {.path = "log"};
    for (int hand = 1; hand <= 3; hand++) {
        deal(log, hand);
        for (size_t row = 0; row < COUNT_OF(rows); row++) {
            act(log, hand, row);
            struct batch *batch = history_read(&history, ENDING_GROWING, 1).batch;
            require(batch && batch->count == (row == WINNING_ROW));
            if (batch->count) {
                const char *written = text("%.*s", SPAN_ARGS(batch->entries[0].text));
                assert_contains(
                    written,
                    text("hand %d: blinds 10/20, button 1\nSeat 1: Cy (500) [As 2d]\n", hand));
                assert_string_equal(results_of(written), "Cy sb 20, Bo bb -20");
            }
            batch_free(batch);
        }
    }
    struct batch *last = history_peek_end(&history);
    require(last && last->count == 1);
    assert_true(span_is(last->entries[0].facts.header.id, "20260314200509-1-3"));
    batch_free(last);
    history_destroy(&history);
}

static void a_torn_copy_is_tried_again_and_a_damaged_log_is_reported(void **state) {
    deal(new_log(), 1);
    require(truncate("log", 4096 + 100) == 0);
    struct history history = {.path = "log"};
    struct history_read torn = history_read(&history, ENDING_GROWING, 1);
    assert_true(torn.pending && !torn.batch);
    assert_contains(history_read(&history, ENDING_FINAL, 1).why.message,
                    "PokerTH log, but damaged");
    history_destroy(&history);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(each_hand_is_taken_once_when_it_is_won),
        TEST(a_torn_copy_is_tried_again_and_a_damaged_log_is_reported)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
