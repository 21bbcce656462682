// SQLite's write-ahead log, NAME-wal. SQLite finds it by name alone, and would lay its pages over
// any file that has been put in the database's place. So every commit leaves a stamp in the
// database, which names the stamp before it, and the stamps in a journal say which file it is for.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include <sqlite3.h>

enum { STAMP_ID_SIZE = 16 };

#define STAMP_MARK "pokerhud stamp: "

// The only row of its table, and so the last bytes of its page.
struct stamp_bytes {
    char mark[sizeof STAMP_MARK - 1];
    char previous[STAMP_ID_SIZE]; // spaces in a database's first
    char id[STAMP_ID_SIZE];
};

// Inside a write transaction. Returns SQLite's code, as sqlite3_exec() does.
int stamp_write(sqlite3 *db);

// Where the stamp is in the file, or 0 if the database has none yet.
int64_t stamp_offset(sqlite3 *db);

// From the file itself, without its journal. Zeros, and false, if there is none at the offset.
bool stamp_read(sqlite3_file *file, int64_t offset, struct stamp_bytes *stamp);

enum journal_fit {
    JOURNAL_EMPTY,
    JOURNAL_UNSTAMPED, // only other programs have committed to it
    JOURNAL_FITS,
    JOURNAL_FOREIGN,
};

// Whether the journal continues the file. For one who has seen the file before, with the stamp
// `seen`, it is foreign too if the file has gone back from there. `seen` may be NULL.
enum journal_fit journal_fit(FILE *journal, sqlite3_file *file, const struct stamp_bytes *seen);

// Opens it for unbuffered reading, or gives NULL. Until it is closed, it is in use.
FILE *journal_open(const char *path);
bool journal_is_in_use(const char *path);

// For one who is about to close it: whether nobody else uses it. If so, nobody can until then.
bool journal_keep_to_oneself(FILE *journal);
