// One history file, read a batch at a time from its cursor. The file is open only during a read.
#pragma once

#include "core/store/batch.h"
#include "tail/files.h"

// What to make of a last hand that has no terminator. The cursor stays before such a hand, so that
// it is read again if it grows.
enum ending {
    ENDING_GROWING, // leave it
    ENDING_QUIET,   // take it if it balances
    ENDING_FINAL,   // take it or refuse it
};

enum content {
    CONTENT_HANDS,
    CONTENT_BLANK, // so far
    CONTENT_SUMMARY,
    CONTENT_UNKNOWN,
    CONTENT_UNREADABLE,
};

struct history {
    const char *path; // borrowed
    struct cursor cursor;

    const struct room *room;
    struct XXH64_state_s *hasher; // of the bytes before the cursor, once they have been checked
    uint64_t anchor;              // a hash of the last of them
    struct file_info checked;
};

struct history_read {
    enum content content;
    struct batch *batch; // the caller's; NULL unless the content is hands
    struct error why;    // for content that is a summary, unknown or unreadable
    bool restarted;      // the file no longer held what had been read, so it was read from the top
    bool more;           // the read stopped short of the end
    bool pending;        // something at the end waits for more text, or for a firmer ending
};

void history_destroy(struct history *history);

// Reads about `budget` bytes, or one hand if that is longer.
struct history_read history_read(struct history *history, enum ending ending, size_t budget);

// Reads a whole file from the top, lending each batch to `take` until that returns false. Returns
// what the file holds, and fills `why` unless that is hands or blank.
typedef bool batch_taker(void *context, struct batch *batch);
enum content history_read_all(const char *path, size_t budget, batch_taker *take, void *context,
                              struct error *why);

// The last hands of a file that history_read() has recognised, or NULL. Moves no cursor.
struct batch *history_peek_end(const struct history *history);
