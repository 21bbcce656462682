// A thin layer over SQLite that keeps queries short. The first failure sticks: later calls do
// nothing and find no rows, until sql_end() rolls back and reports it.
#pragma once

#include <stdatomic.h>

#include "core/base/span.h"
#include "core/store/database_file.h"

struct sql {
    sqlite3 *db; // the file's
    struct database_file file;
    char *path;

    // Runs once a transaction has the write lock, and may doom it. Optional.
    void (*check_before_writing)(struct sql *sql);

    const atomic_bool *stop; // once set, it dooms each transaction; may be NULL

    bool held;
    bool writing;
    int changes_before; // SQLite's count, when the writing began
    bool read_only;     // a write was refused for that
    bool newer;         // a newer program has written the file
    bool failed;
    bool stopped; // the failure is for good
    struct error failure;

    // Prepared statements, found again by the address of their text.
    struct prepared {
        const char *text;
        sqlite3_stmt *statement;
    } * prepared;
    size_t prepared_count;
    size_t prepared_capacity;
};

struct sql_value {
    enum { SQL_INT, SQL_TEXT, SQL_BLOB, SQL_NULL } type;
    int64_t number;
    struct span bytes; // borrowed until the statement's last row is read
};

#define INT(value) ((struct sql_value){.type = SQL_INT, .number = (int64_t)(value)})
#define TEXT(span) ((struct sql_value){.type = SQL_TEXT, .bytes = (span)})
#define BLOB(span) ((struct sql_value){.type = SQL_BLOB, .bytes = (span)})

enum sql_access { SQL_READ, SQL_WRITE };
enum { USUAL_BUSY_TIMEOUT_MS = 30000 };

// With SQL_READ, the file is never changed. Close it even on failure.
bool sql_open_for(struct sql *sql, enum sql_access access, const char *path, int busy_timeout_ms,
                  struct error *error);
bool sql_open(struct sql *sql, const char *path, struct error *error); // to write, as usual
void sql_close(struct sql *sql);

// Goes on with a temporary copy, which can be written to.
void sql_switch_to_copy(struct sql *sql);

// Lets go of the file. Every call then fails, for this reason.
void sql_stop(struct sql *sql, const struct error *reason);

// Notes the connection's failure, unless `result` is SQLITE_OK.
void sql_check(struct sql *sql, int result);

// A statement that writes begins a transaction if there is none.
void sql_begin(struct sql *sql, enum sql_access access);
bool sql_end(struct sql *sql, struct error *error);

// One transaction around calls that would each begin and end their own. In between, sql_end() only
// reports, and a failure goes on sticking.
void sql_hold(struct sql *sql, enum sql_access access);
bool sql_release(struct sql *sql, struct error *error);

// Statements with no values and no results. Any that write must be in a transaction.
void sql_script(struct sql *sql, const char *script);

// Binds one value to each parameter of `text`, which must be a string literal.
#define SQL_VALUES(...)                                                                            \
    (const struct sql_value[]) {                                                                   \
        __VA_ARGS__                                                                                \
    }
#define sql_query(sql, text, ...) sql_bind(sql, text, SQL_VALUES(__VA_ARGS__))
sqlite3_stmt *sql_bind(struct sql *sql, const char *text, const struct sql_value *values);

// Steps to the next row. Its columns are good until the same query is next used.
bool sql_row(struct sql *sql, sqlite3_stmt *statement);

#define sql_run(sql, text, ...) ((void)sql_row(sql, sql_query(sql, text, __VA_ARGS__)))

// The first column of the first row, or 0.
int64_t sql_first_int(struct sql *sql, sqlite3_stmt *statement);

int64_t sql_int(sqlite3_stmt *row, int column);
struct span sql_bytes(sqlite3_stmt *row, int column);
int64_t sql_last_id(const struct sql *sql);

// Writes a compact copy to a file that does not exist yet.
void sql_copy_to(struct sql *sql, const char *path);

// Runs `text` with the columns of another query's row as its values.
void sql_copy_row(struct sql *sql, const char *text, sqlite3_stmt *row);

// Whether the transaction is neither doomed nor asked to stop.
bool sql_goes_on(struct sql *sql);

// Dooms the transaction, for a reason from outside it.
void sql_fail(struct sql *sql, const struct error *reason);

// For stored bytes that do not decode.
void sql_damaged(struct sql *sql, const char *what);
