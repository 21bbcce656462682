#include "core/store/schema.h"

#include <stdio.h>
#include <stdlib.h>

enum { APPLICATION_ID = 0x504B4844 }; // "PKHD"

// docs/database.md describes each table and blob.
static const char version_1[] =
    "CREATE TABLE files ("
    "  id INTEGER PRIMARY KEY, path TEXT NOT NULL UNIQUE, offset INTEGER NOT NULL,"
    "  lines INTEGER NOT NULL, hash INTEGER NOT NULL, size INTEGER NOT NULL,"
    "  modified_ns INTEGER NOT NULL);"
    "CREATE TABLE blocks (id INTEGER PRIMARY KEY, file INTEGER NOT NULL, zstd BLOB NOT NULL);"
    "CREATE TABLE players ("
    "  id INTEGER PRIMARY KEY, room INTEGER NOT NULL, name TEXT NOT NULL, UNIQUE (name, room));"
    "CREATE TABLE tables ("
    "  id INTEGER PRIMARY KEY, room INTEGER NOT NULL, tournament TEXT NOT NULL, name TEXT NOT NULL,"
    "  seats INTEGER NOT NULL, fast_fold INTEGER NOT NULL,"
    "  UNIQUE (room, tournament, name, seats, fast_fold));"
    "CREATE TABLE hands ("
    "  number INTEGER PRIMARY KEY, room INTEGER NOT NULL, id TEXT NOT NULL, scope INTEGER NOT NULL,"
    "  played_at INTEGER NOT NULL, table_id INTEGER NOT NULL, currency INTEGER NOT NULL,"
    "  big_blind INTEGER NOT NULL, hero INTEGER NOT NULL, facts BLOB NOT NULL,"
    "  block INTEGER NOT NULL, text_start INTEGER NOT NULL, text_size INTEGER NOT NULL,"
    "  UNIQUE (room, id));"
    "CREATE TABLE set_aside ("
    "  kind TEXT NOT NULL, room INTEGER NOT NULL, id TEXT NOT NULL, hash INTEGER NOT NULL,"
    "  file INTEGER NOT NULL, line INTEGER NOT NULL, reason TEXT NOT NULL, text BLOB NOT NULL,"
    "  UNIQUE (kind, room, id, hash));"
    "CREATE TABLE counters ("
    "  player INTEGER NOT NULL, scope INTEGER NOT NULL, cells BLOB NOT NULL,"
    "  latest_hands BLOB NOT NULL, UNIQUE (player, scope));"
    "CREATE TABLE hand_lists ("
    "  player INTEGER NOT NULL, scope INTEGER NOT NULL, hands BLOB NOT NULL);"
    "CREATE INDEX hand_lists_by_player ON hand_lists (player, scope);"
    "CREATE TABLE notes ("
    "  room INTEGER NOT NULL, name TEXT NOT NULL, text TEXT NOT NULL, UNIQUE (room, name));"
    "CREATE TABLE marks (room INTEGER NOT NULL, id TEXT NOT NULL, UNIQUE (room, id));"
    "CREATE TABLE progress (counted_through INTEGER NOT NULL);"
    "INSERT INTO progress VALUES (0);";

static const char *const steps[] = {version_1};

const struct schema current_schema = {steps, COUNT_OF(steps)};

static uint32_t big_endian(const unsigned char *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

static bool refuse_newer(const struct sql *sql, int64_t found, int known, struct error *error) {
    return fail_with(
        error,
        "%s was written by a newer pokerhud (its format is %lld, and this one reads up to "
        "%d); upgrade, or choose another file with --db",
        sql->path, (long long)found, known);
}

// Reads the raw header. Even a query could alter a stranger's file, by replaying its journal.
static bool check_header(struct sql *sql, const struct schema *schema, struct error *error) {
    enum { USER_VERSION_AT = 60, APPLICATION_ID_AT = 68 };
    unsigned char header[100] = {0};
    sqlite3_file *file = NULL;
    sqlite3_file_control(sql->db, "main", SQLITE_FCNTL_FILE_POINTER, &file);
    if (!file || !file->pMethods)
        return fail_with(error, "%s is not a file that can hold a database", sql->path);
    // Asked by reading, because SQLite gives the size of a one-byte file as zero.
    if (file->pMethods->xRead(file, header, 1, 0) == SQLITE_IOERR_SHORT_READ)
        return true;

    file->pMethods->xRead(file, header, sizeof header, 0);
    if (memcmp(header, "SQLite format 3", 16) != 0 ||
        big_endian(header + APPLICATION_ID_AT) != APPLICATION_ID)
        return fail_with(error, "%s is not a pokerhud database; choose another file with --db",
                         sql->path);
    int64_t version = big_endian(header + USER_VERSION_AT);
    return version <= schema->version || refuse_newer(sql, version, schema->version, error);
}

static int64_t version_of(struct sql *sql) {
    return sql_first_int(sql, sql_bind(sql, "PRAGMA user_version", NULL));
}

// A copy that is already there is from an upgrade that never finished, and may itself be partial.
static void back_up(struct sql *sql, int64_t version) {
    char *path = string_format("%s.v%lld.backup", sql->path, (long long)version);
    remove(path);
    sql_run(sql, "VACUUM INTO ?", TEXT(span_of(path)));
    free(path);
}

static void upgrade(struct sql *sql, const struct schema *schema) {
    sql_begin(sql, SQL_WRITE);
    // Asked again under the lock, in case another process got here first.
    for (int64_t version = version_of(sql); version < schema->version; version++) {
        char *stamp = string_format("PRAGMA application_id = %d; PRAGMA user_version = %lld",
                                    APPLICATION_ID, (long long)version + 1);
        sql_script(sql, schema->steps[version]);
        sql_script(sql, stamp);
        free(stamp);
    }
}

// Leaving the rollback journal needs the file to itself, and SQLite does not wait for that.
static bool switch_to_wal(struct sql *sql, struct error *error) {
    for (int tries = 0; tries < 200; tries++) {
        if (sqlite3_exec(sql->db, "PRAGMA journal_mode = WAL", NULL, NULL, NULL) != SQLITE_BUSY)
            break;
        sqlite3_sleep(10);
    }
    sql_script(sql, "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
    return sql_end(sql, error);
}

bool schema_apply(struct sql *sql, const struct schema *schema, struct error *error) {
    if (!check_header(sql, schema, error))
        return false;

    // The header can lag behind the log, which must then be left as it is too.
    int64_t version = version_of(sql);
    if (version > schema->version || version < 0) {
        sqlite3_db_config(sql->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
        return refuse_newer(sql, version, schema->version, error);
    }
    if (version > 0 && version < schema->version)
        back_up(sql, version);
    // A new file is stamped before it turns to WAL, so that its header always says whose it is.
    if (version < schema->version)
        upgrade(sql, schema);
    return sql_end(sql, error) && switch_to_wal(sql, error);
}
