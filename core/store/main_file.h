// A database's main file, without its journal. It is read through SQLite's own descriptor, since
// closing any other would drop SQLite's locks.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include <sqlite3.h>

enum { APPLICATION_ID = 0x504B4844 }; // "PKHD"

// It has no methods if the database is in memory.
sqlite3_file *main_file(sqlite3 *db);

// Whether its name is gone, or is another file's.
bool main_file_has_moved(sqlite3 *db);

struct database_header {
    bool empty;
    bool ours;
    bool wal_mode;
    int64_t user_version;
};

// This changes nothing, where even a query could alter a stranger's file by replaying its journal.
struct database_header main_file_header(sqlite3 *db);

// Of four bytes, as SQLite's files have their numbers.
int64_t big_endian(const unsigned char *bytes);
