#include "core/store/sql.h"

#include <stdlib.h>

static const char *advice_for(int code) {
    switch (code) {
    case SQLITE_BUSY:
        return "; another program is writing to it";
    case SQLITE_FULL:
        return "; free some disk space";
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
        return "; check that it, its folder and any -wal and -shm files can be written to, or "
               "choose another with --db";
    case SQLITE_CORRUPT:
        return "; keep the file, and `pokerhud restore` a backup or import into a new one with "
               "--db";
    default:
        return "";
    }
}

static void check_in_place(struct sql *sql) {
    enum file_state state = database_file_state(&sql->file);
    if (state == DATABASE_IN_PLACE)
        return;
    error_set(&sql->failure, 0, "%s %s while in use", sql->path, file_state_text(state));
    sql->failed = true;
}

static void note_failure(struct sql *sql) {
    sql->read_only |= sqlite3_errcode(sql->db) == SQLITE_READONLY;
    if (!sql->failed) // a file that is being written over reads as damaged
        check_in_place(sql);
    if (!sql->failed)
        error_set(&sql->failure, 0, "%s: %s%s", sql->path, sqlite3_errmsg(sql->db),
                  advice_for(sqlite3_errcode(sql->db)));
    sql->failed = true;
}

void sql_fail(struct sql *sql, const struct error *reason) {
    if (!sql->failed)
        sql->failure = *reason;
    sql->failed = true;
}

void sql_damaged(struct sql *sql, const char *what) {
    if (!sql->failed)
        error_set(&sql->failure, 0, "%s: the database has damaged %s%s", sql->path, what,
                  advice_for(SQLITE_CORRUPT));
    sql->failed = true;
}

void sql_check(struct sql *sql, int result) {
    if (result != SQLITE_OK)
        note_failure(sql);
}

bool sql_open_for(struct sql *sql, enum sql_access access, const char *path, int busy_timeout_ms,
                  struct error *error) {
    *sql = (struct sql){.path = string_copy(path)};
    bool opened = access == SQL_WRITE
                      ? database_file_open(&sql->file, path, busy_timeout_ms, error)
                      : database_file_open_to_read(&sql->file, path, busy_timeout_ms, error);
    sql->db = sql->file.db;
    return opened;
}

bool sql_open(struct sql *sql, const char *path, struct error *error) {
    return sql_open_for(sql, SQL_WRITE, path, USUAL_BUSY_TIMEOUT_MS, error);
}

static void close_file(struct sql *sql) {
    while (sql->prepared_count)
        sqlite3_finalize(sql->prepared[--sql->prepared_count].statement);
    if (sql->db && !sqlite3_get_autocommit(sql->db))
        sqlite3_exec(sql->db, "ROLLBACK", NULL, NULL, NULL);
    database_file_close(&sql->file);
}

void sql_close(struct sql *sql) {
    close_file(sql);
    free(sql->prepared);
    free(sql->path);
}

// SQLite keeps it in a private file with no name, which it makes only once memory is not enough.
static sqlite3 *open_temporary(void) {
    sqlite3 *db;
    if (sqlite3_open("", &db) != SQLITE_OK)
        out_of_memory();
    return db;
}

static void switch_to(struct sql *sql, sqlite3 *temporary) {
    close_file(sql);
    sql->db = sql->file.db = temporary;
    sql->file.only_read = true;
}

void sql_switch_to_copy(struct sql *sql) {
    sqlite3 *copy = open_temporary();
    sqlite3_backup *backup = sqlite3_backup_init(copy, "main", sql->db, "main");
    if (backup)
        sqlite3_backup_step(backup, -1);
    sqlite3_backup_finish(backup);
    switch_to(sql, copy);
    sql_check(sql, sqlite3_errcode(copy));
}

void sql_stop(struct sql *sql, const struct error *reason) {
    sql->failure = *reason;
    sql->failed = sql->stopped = true;
    sql->read_only = false;
    switch_to(sql, open_temporary());
}

void sql_script(struct sql *sql, const char *script) {
    if (!sql->failed)
        sql_check(sql, sqlite3_exec(sql->db, script, NULL, NULL, NULL));
}

void sql_copy_to(struct sql *sql, const char *path) {
    char *statement = sqlite3_mprintf("VACUUM INTO %Q", path);
    if (!statement)
        out_of_memory();
    sql_script(sql, statement);
    sqlite3_free(statement);
}

// The checks come after the lock, so that whoever takes it next finds all that was committed.
static void begin_writing(struct sql *sql) {
    if (sql->failed || sql->writing)
        return;
    if (sqlite3_get_autocommit(sql->db))
        sql_script(sql, "BEGIN IMMEDIATE");
    sql->writing = true;
    sql->changes_before = sqlite3_total_changes(sql->db);
    check_in_place(sql);
    if (sql->check_before_writing)
        sql->check_before_writing(sql);
}

void sql_begin(struct sql *sql, enum sql_access access) {
    if (sql->held)
        return;
    if (access == SQL_WRITE)
        begin_writing(sql);
    else
        sql_row(sql, sql_bind(sql, "BEGIN", NULL));
}

void sql_hold(struct sql *sql, enum sql_access access) {
    sql_begin(sql, access);
    sql->held = true;
}

bool sql_release(struct sql *sql, struct error *error) {
    assert(sql->held);
    sql->held = false;
    return sql_end(sql, error);
}

static void commit(struct sql *sql) {
    if (!sql->writing || sqlite3_total_changes(sql->db) == sql->changes_before) {
        sql_row(sql, sql_bind(sql, "COMMIT", NULL));
        return;
    }
    // A long transaction may have outlasted the file.
    check_in_place(sql);
    if (!sql->failed)
        sql_check(sql, database_file_commit(&sql->file));
}

bool sql_end(struct sql *sql, struct error *error) {
    if (sql->held || sql->stopped) {
        if (sql->failed)
            *error = sql->failure;
        return !sql->failed;
    }
    // A query left on a row would hold its snapshot of the file open.
    for (size_t i = 0; i < sql->prepared_count; i++)
        sqlite3_reset(sql->prepared[i].statement);
    if (!sql->failed && !sqlite3_get_autocommit(sql->db))
        commit(sql);
    sql->writing = false;
    if (!sql->failed)
        return true;

    if (!sqlite3_get_autocommit(sql->db))
        sqlite3_exec(sql->db, "ROLLBACK", NULL, NULL, NULL);
    *error = sql->failure;
    sql->failed = false;
    return false;
}

static sqlite3_stmt *prepare(struct sql *sql, const char *text) {
    for (size_t i = 0; i < sql->prepared_count; i++)
        if (sql->prepared[i].text == text) {
            sqlite3_reset(sql->prepared[i].statement);
            return sql->prepared[i].statement;
        }
    sqlite3_stmt *statement;
    if (sqlite3_prepare_v3(sql->db, text, -1, SQLITE_PREPARE_PERSISTENT, &statement, NULL)) {
        note_failure(sql);
        return NULL;
    }
    sql->prepared = array_grow(sql->prepared, &sql->prepared_capacity, sql->prepared_count + 1,
                               sizeof *sql->prepared);
    sql->prepared[sql->prepared_count++] = (struct prepared){text, statement};
    return statement;
}

static int bind_value(sqlite3_stmt *statement, int index, const struct sql_value *value) {
    if (value->type == SQL_NULL)
        return sqlite3_bind_null(statement, index);
    // SQLite would take a null pointer for NULL, where an empty value is meant.
    const char *data = value->bytes.data ? value->bytes.data : "";
    if (value->type == SQL_INT)
        return sqlite3_bind_int64(statement, index, value->number);
    if (value->type == SQL_BLOB)
        return sqlite3_bind_blob64(statement, index, data, value->bytes.size, SQLITE_STATIC);
    return sqlite3_bind_text64(statement, index, data, value->bytes.size, SQLITE_STATIC,
                               SQLITE_UTF8);
}

sqlite3_stmt *sql_bind(struct sql *sql, const char *text, const struct sql_value *values) {
    sqlite3_stmt *statement = sql->failed ? NULL : prepare(sql, text);
    int count = statement && values ? sqlite3_bind_parameter_count(statement) : 0;
    for (int i = 0; i < count; i++)
        if (bind_value(statement, i + 1, &values[i]) != SQLITE_OK)
            note_failure(sql);
    return statement;
}

bool sql_goes_on(struct sql *sql) {
    if (sql->stop && *sql->stop)
        sql_fail(sql, &(struct error){.message = "it was cancelled"});
    return !sql->failed;
}

bool sql_row(struct sql *sql, sqlite3_stmt *statement) {
    if (!sql->failed && !sqlite3_stmt_readonly(statement))
        begin_writing(sql);
    if (!sql_goes_on(sql))
        return false;
    int result = sqlite3_step(statement);
    if (result != SQLITE_ROW && result != SQLITE_DONE)
        note_failure(sql);
    return result == SQLITE_ROW;
}

void sql_copy_row(struct sql *sql, const char *text, sqlite3_stmt *row) {
    sqlite3_stmt *statement = sql_bind(sql, text, NULL);
    for (int i = 0; statement && i < sqlite3_column_count(row); i++)
        if (sqlite3_bind_value(statement, i + 1, sqlite3_column_value(row, i)) != SQLITE_OK)
            note_failure(sql);
    sql_row(sql, statement);
}

int64_t sql_first_int(struct sql *sql, sqlite3_stmt *statement) {
    int64_t number = sql_row(sql, statement) ? sql_int(statement, 0) : 0;
    sqlite3_reset(statement);
    return number;
}

int64_t sql_int(sqlite3_stmt *row, int column) {
    return sqlite3_column_int64(row, column);
}

struct span sql_bytes(sqlite3_stmt *row, int column) {
    const char *data = sqlite3_column_blob(row, column);
    return (struct span){data ? data : "", (size_t)sqlite3_column_bytes(row, column)};
}

int64_t sql_last_id(const struct sql *sql) {
    return sqlite3_last_insert_rowid(sql->db);
}
