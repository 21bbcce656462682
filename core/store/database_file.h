// A connection to the database as a file, which its owner may move, remove or replace at any time.
// Nothing here knows of the tables.
#pragma once

#include "core/base/error.h"
#include "core/store/journal.h"
#include "core/store/main_file.h"

enum database_part { PART_MAIN, PART_INDEX, PART_JOURNAL, DATABASE_PARTS };

// It stays at one address while it is open.
struct database_file {
    sqlite3 *db;
    char *paths[DATABASE_PARTS]; // absolute
    bool only_read;
    bool will_reopen;    // so it frees a moved file's name without waiting for others to close
    struct error notice; // of what opening had to do; empty if nothing

    int busy_timeout_ms;
    int64_t busy_since_ms;

    int journal_pages;
    int pages_per_checkpoint; // 0 leaves checkpoints to the caller

    // These are set once it is in WAL mode.
    FILE *journal;
    uint64_t inodes[DATABASE_PARTS]; // of the index and the journal
    int64_t stamp_offset;
    struct stamp_bytes stamp; // as last seen in the main file
};

// Creates it if need be, and makes it private. Another program's file is refused untouched, and the
// journal of a file that was here before is set aside. Close it even on failure.
bool database_file_open(struct database_file *file, const char *path, int busy_timeout_ms,
                        struct error *error);

// Changes no byte of it, and makes no file beside it. Close it even on failure.
bool database_file_open_to_read(struct database_file *file, const char *path, int busy_timeout_ms,
                                struct error *error);

// A file that was moved first gets what its journal holds.
void database_file_close(struct database_file *file);

// Whether the file begins as one of ours does.
bool database_file_is_ours(const char *path);

// Whether it is a copy that has never been opened as a database.
bool database_file_is_backup(const char *path);

// Whether any connection has it open, or still writes the journal by its name.
bool database_file_is_in_use(const char *path);

// For the two files behind this header. The first is the busy handler, and gives 0 once time is up.
int database_file_wait(void *context, int tries);
void database_file_disconnect(struct database_file *file);

bool database_file_journal_is_empty(const struct database_file *file);

// These return SQLite's code, and leave its message with the connection.
int database_file_start_journal(struct database_file *file);
int database_file_commit(struct database_file *file); // a transaction that has changed something

// Commits a stamp and nothing else, if it can.
void database_file_stamp(struct database_file *file);

// Moves the journal's pages into the file, and returns whether it moved all. A failure loses
// nothing.
bool database_file_checkpoint(struct database_file *file);

enum file_state {
    DATABASE_IN_PLACE,
    DATABASE_GONE,         // moved or removed; the connection still reads all that it held
    DATABASE_REPLACED,     // likewise, and another has its name
    DATABASE_OVERWRITTEN,  // so what it held is lost
    DATABASE_JOURNAL_GONE, // or its index
};

// Nothing may be written unless it is in place.
enum file_state database_file_state(struct database_file *file);

// As in "NAME was moved or removed".
const char *file_state_text(enum file_state state);

// As "PATH.20260314-210500.ENDING", and not the name of any file. The caller frees it.
char *dated_path(const char *path, const char *ending);
