// One history file, read a batch at a time from its cursor. The file is open only during a read.
#pragma once

#include "core/store/scan.h"
#include "tail/content.h"
#include "tail/files.h"
#include "tail/source.h"

struct history {
    const char *path; // borrowed
    struct cursor cursor;

    // A preamble that starts the file changes size as hands are added, so the cursor counts from
    // its end.
    int64_t base;
    int64_t base_lines;
    bool past_first_preamble;

    bool only_summaries; // so far
    struct scan_context context;
    struct XXH64_state_s *hasher; // of the bytes before the cursor, once they have been checked
    uint64_t anchor;              // a hash of the last of them, and of any hand taken after them
    struct file_info checked;
};

void history_destroy(struct history *history);

// Reads about `budget` bytes, or one hand if that is longer.
struct history_read history_read(struct history *history, enum ending ending, size_t budget);

// Each reads a whole history from the top, lending each batch to `take` until that returns false.
// They return what it holds, and fill `why` unless that is hands.
typedef bool batch_taker(void *context, struct batch *batch);
enum content history_read_all(const char *path, size_t budget, batch_taker *take, void *context,
                              struct error *why);
enum content history_read_source(const struct source *source, const char *path, size_t budget,
                                 batch_taker *take, void *context, struct error *why);

// The last hands of a file that history_read() has recognised, or NULL. Moves no cursor.
struct batch *history_peek_end(const struct history *history);
