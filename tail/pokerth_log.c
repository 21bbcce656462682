#include "tail/pokerth_log.h"

#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <xxhash.h>

enum { HANDS_PER_BATCH = 2000, LARGEST_VALUE = 64 << 10 };

struct log {
    sqlite3 *db;
    sqlite3_stmt *actions, *hand, *players;
    char started[32];
    int64_t steps_left; // so that no crafted file can make a query run for ever
    bool damaged;
};

bool is_pokerth_log(struct span start_of_file) {
    return span_starts(start_of_file, "SQLite format 3") &&
           span_has(start_of_file, "PokerTH_Version");
}

static bool step(struct log *log, sqlite3_stmt *statement) {
    int status = sqlite3_step(statement);
    log->damaged |= status != SQLITE_ROW && status != SQLITE_DONE;
    return status == SQLITE_ROW;
}

static sqlite3_stmt *prepare(struct log *log, const char *sql) {
    sqlite3_stmt *statement = NULL;
    log->damaged |= sqlite3_prepare_v2(log->db, sql, -1, &statement, NULL) != SQLITE_OK;
    return statement;
}

static struct span column(sqlite3_stmt *row, int index) {
    const char *text = (const char *)sqlite3_column_text(row, index);
    return span_of(text ? text : "");
}

static int count_step(void *context) {
    struct log *log = context;
    return --log->steps_left < 0;
}

// The columns of a hand: three, then the board's five, then each seat's cash and two cards.
enum { BOARD_COLUMN = 3, SEAT_COLUMN = 8 };

static void prepare_all(struct log *log) {
    struct buffer sql = {0};
    buffer_printf(&sql, "SELECT Sb_Amount, Bb_Amount, Dealer_Seat");
    for (int i = 1; i <= 5; i++)
        buffer_printf(&sql, ", BoardCard_%d", i);
    for (int i = 1; i <= MAX_SEATS; i++)
        buffer_printf(&sql, ", Seat_%d_Cash, Seat_%d_Card_1, Seat_%d_Card_2", i, i, i);
    buffer_printf(&sql, " FROM Hand WHERE UniqueGameID = ? AND HandID = ?");
    log->hand = prepare(log, buffer_string(&sql));
    buffer_destroy(&sql);
    log->players = prepare(
        log, "SELECT Seat, Player FROM Player WHERE UniqueGameID = ? ORDER BY Seat LIMIT 10");
    log->actions =
        prepare(log, "SELECT ActionID, UniqueGameID, HandID, BeRo, Player, Action, Amount"
                     " FROM Action WHERE ActionID >= ? ORDER BY ActionID");
}

static void open_log(struct log *log, struct span copy) {
    sqlite3_int64 size = (sqlite3_int64)copy.size;
    log->steps_left = size / 16 + 1000;
    if (sqlite3_open(":memory:", &log->db) != SQLITE_OK)
        out_of_memory();
    sqlite3_db_config(log->db, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_db_config(log->db, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_limit(log->db, SQLITE_LIMIT_LENGTH, LARGEST_VALUE);
    sqlite3_progress_handler(log->db, 1000, count_step, log);
    log->damaged = sqlite3_deserialize(log->db, "main", (unsigned char *)copy.data, size, size,
                                       SQLITE_DESERIALIZE_READONLY) != SQLITE_OK;
    sqlite3_stmt *session = prepare(log, "SELECT Date || ' ' || Time FROM Session");
    if (step(log, session))
        span_copy(column(session, 0), log->started, sizeof log->started);
    sqlite3_finalize(session);
    prepare_all(log);
}

static void close_log(struct log *log) {
    sqlite3_finalize(log->actions);
    sqlite3_finalize(log->hand);
    sqlite3_finalize(log->players);
    sqlite3_close(log->db);
}

// Cards are numbered by suit, in the order diamonds, hearts, spades, clubs, and then by rank.
static void write_cards(struct buffer *out, sqlite3_stmt *row, int first, int most) {
    card cards[5];
    int count = 0;
    for (; count < most && sqlite3_column_type(row, first + count) == SQLITE_INTEGER; count++) {
        int number = sqlite3_column_int(row, first + count);
        if (number < 0 || number >= DECK_SIZE)
            break;
        cards[count] = (card)(number % RANKS * SUITS + (number / RANKS + 1) % SUITS);
    }
    buffer_add(out, span_of(count ? " [" : ""));
    cards_write(out, cards, count);
    buffer_add(out, span_of(count ? "]\n" : "\n"));
}

static void write_deal(struct log *log, int game, int number, struct buffer *out) {
    sqlite3_stmt *hand = log->hand;
    sqlite3_reset(hand);
    sqlite3_bind_int(hand, 1, game);
    sqlite3_bind_int(hand, 2, number);
    buffer_printf(out, "PokerTH log of %s, game %d, hand %d:", log->started, game, number);
    if (!step(log, hand)) {
        buffer_add_byte(out, '\n');
        return;
    }
    buffer_printf(out, " blinds %d/%d, button %d\n", sqlite3_column_int(hand, 0),
                  sqlite3_column_int(hand, 1), sqlite3_column_int(hand, 2));

    sqlite3_reset(log->players);
    sqlite3_bind_int(log->players, 1, game);
    while (step(log, log->players)) {
        int seat = sqlite3_column_int(log->players, 0);
        int cash = SEAT_COLUMN + 3 * (MIN(MAX(seat, 1), MAX_SEATS) - 1);
        if (sqlite3_column_int(hand, cash) <= 0)
            continue;
        buffer_printf(out, "Seat %d: ", seat);
        utf8_add_printable(out, column(log->players, 1));
        buffer_printf(out, " (%d)", sqlite3_column_int(hand, cash));
        write_cards(out, hand, cash + 1, 2);
    }
    buffer_printf(out, "Board:");
    write_cards(out, hand, BOARD_COLUMN, 5);
}

// Writes the hand that the next action starts. Returns whether another hand's follows it.
static bool write_hand(struct log *log, struct buffer *out) {
    sqlite3_stmt *row = log->actions;
    int game = sqlite3_column_int(row, 1), number = sqlite3_column_int(row, 2);
    write_deal(log, game, number, out);
    do {
        if (sqlite3_column_int(row, 1) != game || sqlite3_column_int(row, 2) != number)
            return true;
        if (out->size >= LONGEST_HAND)
            continue;
        buffer_printf(out, "Round %d, seat %d ", sqlite3_column_int(row, 3),
                      sqlite3_column_int(row, 4));
        utf8_add_printable(out, column(row, 5));
        if (sqlite3_column_type(row, 6) != SQLITE_NULL)
            buffer_printf(out, " %d", sqlite3_column_int(row, 6));
        buffer_add_byte(out, '\n');
    } while (step(log, row));
    return false;
}

// The cursor is at the first action of the last hand taken, as rows may yet be added to that hand.
// With no rake, a hand that balances is finished.
static void read_hands(struct log *log, enum ending ending, struct history_read *result) {
    struct batch *batch = result->batch;
    struct buffer text = {0};
    sqlite3_bind_int64(log->actions, 1, batch->cursor.offset);
    bool more = step(log, log->actions);
    if (more && batch->cursor.offset)
        more = write_hand(log, &text);
    while (more && !log->damaged && batch->count < HANDS_PER_BATCH) {
        int64_t first_row = sqlite3_column_int64(log->actions, 0);
        text.size = 0;
        more = write_hand(log, &text);
        struct batch_entry *entry = batch_read_own_hand(batch, &text, first_row);
        entry->offset = first_row;
        entry->end = END_UNKNOWN;
        if (more || entry->result == RESULT_READ) {
            log->damaged |= first_row <= batch->cursor.offset;
            batch->cursor.offset = first_row;
        } else if (ending != ENDING_FINAL) {
            batch_drop_last(batch);
            result->pending = true;
        }
    }
    result->more = more;
    buffer_destroy(&text);
}

void pokerth_log_read(struct span copy, const char *path, enum ending ending, struct cursor *cursor,
                      struct history_read *result) {
    struct log log = {0};
    open_log(&log, copy);
    uint64_t identity = XXH3_64bits(log.started, strlen(log.started));
    struct history_read read = {.content = CONTENT_HANDS, .batch = batch_new(path)};
    read.restarted = cursor->offset && cursor->hash != identity;
    read.batch->room = room_get(ROOM_POKERTH);
    read.batch->cursor =
        (struct cursor){.offset = read.restarted ? 0 : cursor->offset, .hash = identity};
    if (!log.damaged)
        read_hands(&log, ending, &read);
    close_log(&log);
    if (!log.damaged) {
        *cursor = read.batch->cursor;
        *result = read;
        return;
    }
    // A copy taken while the game wrote is torn, and the next will be whole.
    batch_free(read.batch);
    result->pending = ending != ENDING_FINAL;
    result->content = result->pending ? CONTENT_BLANK : CONTENT_UNKNOWN;
    error_set(&result->why, 0, "not understood: it is a PokerTH log, but damaged");
}
