#include "core/store/schema.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/store/internal.h"
#include "core/store/merge.h"

enum { HEADER_SIZE = 100, USER_VERSION_AT = 60, APPLICATION_ID_AT = 68 };
enum { APPLICATION_ID = 0x504B4844 }; // "PKHD"

// docs/database.md describes each table and blob.
static const char version_1[] =
    "CREATE TABLE files ("
    "  id INTEGER PRIMARY KEY, path TEXT NOT NULL UNIQUE, offset INTEGER NOT NULL,"
    "  lines INTEGER NOT NULL, hash INTEGER NOT NULL, size INTEGER NOT NULL,"
    "  modified_ns INTEGER NOT NULL);"
    "CREATE TABLE blocks (id INTEGER PRIMARY KEY, file INTEGER NOT NULL, zstd BLOB NOT NULL);"
    "CREATE TABLE hands ("
    "  number INTEGER PRIMARY KEY, room INTEGER NOT NULL, id TEXT NOT NULL, hero INTEGER NOT NULL,"
    "  fingerprint INTEGER NOT NULL, block INTEGER NOT NULL, text_start INTEGER NOT NULL,"
    "  text_size INTEGER NOT NULL, UNIQUE (room, id));"
    "CREATE TABLE set_aside ("
    "  kind TEXT NOT NULL, room INTEGER NOT NULL, id TEXT NOT NULL, hash INTEGER NOT NULL,"
    "  file INTEGER NOT NULL, line INTEGER NOT NULL, reason TEXT NOT NULL, text BLOB NOT NULL,"
    "  UNIQUE (kind, room, id, hash));"
    "CREATE TABLE summaries ("
    "  room INTEGER NOT NULL, hash INTEGER NOT NULL, file INTEGER NOT NULL, text BLOB NOT NULL,"
    "  UNIQUE (room, hash));"
    "CREATE INDEX summaries_by_file ON summaries (file);"

    "CREATE TABLE notes ("
    "  room INTEGER NOT NULL, name TEXT NOT NULL, text TEXT NOT NULL, UNIQUE (room, name));"
    "CREATE TABLE marks (room INTEGER NOT NULL, id TEXT NOT NULL, UNIQUE (room, id));"
    "CREATE TABLE typed_results ("
    "  room INTEGER NOT NULL, tournament TEXT NOT NULL, currency INTEGER, cost INTEGER,"
    "  won INTEGER, place INTEGER, entrants INTEGER, UNIQUE (room, tournament));"

    "CREATE TABLE players ("
    "  id INTEGER PRIMARY KEY, room INTEGER NOT NULL, name TEXT NOT NULL, hero INTEGER NOT NULL,"
    "  UNIQUE (name, room));"
    "CREATE INDEX heroes ON players (id) WHERE hero;"
    "CREATE TABLE tournaments ("
    "  number INTEGER PRIMARY KEY, room INTEGER NOT NULL, id TEXT NOT NULL,"
    "  began_as_spin INTEGER NOT NULL, not_spin INTEGER NOT NULL, UNIQUE (room, id));"
    "CREATE TABLE loose_hands (number INTEGER PRIMARY KEY);"
    "CREATE TABLE pending (tray INTEGER NOT NULL, entries BLOB NOT NULL);"
    "CREATE INDEX pending_by_tray ON pending (tray);"
    "CREATE TABLE counters ("
    "  player INTEGER NOT NULL, scope INTEGER NOT NULL, hands INTEGER NOT NULL,"
    "  last_hand INTEGER NOT NULL, last_played_at INTEGER NOT NULL,"
    "  last_tournament INTEGER NOT NULL, cells BLOB NOT NULL, open_log BLOB NOT NULL,"
    "  UNIQUE (player, scope));"
    "CREATE TABLE logs ("
    "  id INTEGER PRIMARY KEY, player INTEGER NOT NULL, scope INTEGER NOT NULL,"
    "  earliest INTEGER NOT NULL, latest INTEGER NOT NULL, entries BLOB NOT NULL);"
    "CREATE INDEX logs_by_player ON logs (player, scope, latest, earliest);"
    "CREATE TABLE scopes ("
    "  scope INTEGER PRIMARY KEY, hands INTEGER NOT NULL, fitted_at INTEGER NOT NULL,"
    "  priors BLOB NOT NULL);"
    "CREATE TABLE all_ins ("
    "  hand INTEGER NOT NULL, player INTEGER NOT NULL, multiway INTEGER NOT NULL,"
    "  revision INTEGER NOT NULL, street INTEGER NOT NULL, equity INTEGER NOT NULL,"
    "  expected INTEGER NOT NULL, PRIMARY KEY (hand, player, multiway)) WITHOUT ROWID;"
    "CREATE TABLE derivation (revision INTEGER NOT NULL);";

static const char version_2[] = "ALTER TABLE hands ADD COLUMN zone INTEGER;"
                                "ALTER TABLE summaries ADD COLUMN zone INTEGER;";

static const char *const steps[] = {version_1, version_2};

const struct schema current_schema = {steps, COUNT_OF(steps)};

static uint32_t big_endian(const unsigned char *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

static bool is_ours(const unsigned char *header) {
    return memcmp(header, "SQLite format 3", 16) == 0 &&
           big_endian(header + APPLICATION_ID_AT) == APPLICATION_ID;
}

// False for an empty file. SQLite's own descriptor is used, since closing another drops its locks.
static bool read_header(sqlite3 *db, unsigned char *header) {
    sqlite3_file *file = NULL;
    sqlite3_file_control(db, "main", SQLITE_FCNTL_FILE_POINTER, &file);
    // Asked by reading, because SQLite gives the size of a one-byte file as zero.
    if (file && file->pMethods &&
        file->pMethods->xRead(file, header, 1, 0) == SQLITE_IOERR_SHORT_READ)
        return false;
    if (file && file->pMethods)
        file->pMethods->xRead(file, header, HEADER_SIZE, 0);
    return true;
}

bool store_is_database(const char *path) {
    unsigned char header[HEADER_SIZE] = {0};
    sqlite3 *db;
    bool ours = sqlite3_open_v2(path, &db, SQLITE_OPEN_READONLY, NULL) == SQLITE_OK &&
                read_header(db, header) && is_ours(header);
    sqlite3_close(db);
    return ours;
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
    unsigned char header[HEADER_SIZE] = {0};
    if (!read_header(sql->db, header))
        return true;
    if (!is_ours(header))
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
    sql_script(sql, "PRAGMA page_size = 8192"); // takes effect only in a new file
    sql_begin(sql, SQL_WRITE);
    // Asked again under the lock, in case another process got here first.
    for (int64_t version = version_of(sql); version < schema->version; version++) {
        char *stamp = string_format("PRAGMA application_id = %d; PRAGMA user_version = %lld",
                                    APPLICATION_ID, (long long)version + 1);
        sql_script(sql, schema->steps[version]);
        sql_script(sql, stamp);
        free(stamp);
    }
    sql_run(sql, "INSERT INTO derivation SELECT ? WHERE NOT EXISTS (SELECT 1 FROM derivation)",
            INT(derivation_revision()));
}

// Leaving the rollback journal needs the file to itself, and SQLite does not wait for that.
static bool switch_to_wal(struct sql *sql, struct error *error) {
    for (int tries = 0; tries < 200; tries++) {
        if (sqlite3_exec(sql->db, "PRAGMA journal_mode = WAL", NULL, NULL, NULL) != SQLITE_BUSY)
            break;
        sqlite3_sleep(10);
    }
    sql_script(sql, "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                    "PRAGMA journal_size_limit = 134217728; PRAGMA secure_delete = FAST");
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
