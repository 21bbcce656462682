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
        return "; keep the file, and restore a backup or import into a new one with --db";
    default:
        return "";
    }
}

static void note_failure(struct sql *sql) {
    sql->read_only |= sqlite3_errcode(sql->db) == SQLITE_READONLY;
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

bool sql_open(struct sql *sql, const char *path, struct error *error) {
    *sql = (struct sql){.path = string_copy(path)};
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
    if (sqlite3_open_v2(path, &sql->db, flags, NULL) == SQLITE_OK)
        return true;
    note_failure(sql);
    *error = sql->failure;
    return false;
}

void sql_close(struct sql *sql) {
    for (size_t i = 0; i < sql->prepared_count; i++)
        sqlite3_finalize(sql->prepared[i].statement);
    sqlite3_close(sql->db);
    free(sql->prepared);
    free(sql->path);
}

void sql_script(struct sql *sql, const char *script) {
    if (!sql->failed && sqlite3_exec(sql->db, script, NULL, NULL, NULL) != SQLITE_OK)
        note_failure(sql);
}

void sql_begin(struct sql *sql, enum sql_access access) {
    if (!sql->held)
        sql_row(sql, sql_bind(sql, access == SQL_WRITE ? "BEGIN IMMEDIATE" : "BEGIN", NULL));
}

void sql_hold(struct sql *sql, enum sql_access access) {
    sql_begin(sql, access);
    sql->held = true;
}

bool sql_release(struct sql *sql, struct error *error) {
    sql->held = false;
    return sql_end(sql, error);
}

bool sql_end(struct sql *sql, struct error *error) {
    if (sql->held) {
        if (sql->failed)
            *error = sql->failure;
        return !sql->failed;
    }
    // A query left on a row would hold its snapshot of the file open.
    for (size_t i = 0; i < sql->prepared_count; i++)
        sqlite3_reset(sql->prepared[i].statement);
    if (!sqlite3_get_autocommit(sql->db))
        sql_row(sql, sql_bind(sql, "COMMIT", NULL));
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
    sql->prepared = grow(sql->prepared, &sql->prepared_capacity, sql->prepared_count + 1,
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

bool sql_row(struct sql *sql, sqlite3_stmt *statement) {
    if (sql->failed)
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
