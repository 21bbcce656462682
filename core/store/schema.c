#include "core/store/schema.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/store/store_internal.h"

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

static const char version_2[] =
    "ALTER TABLE hands ADD COLUMN zone INTEGER;"
    "ALTER TABLE hands ADD COLUMN likeness INTEGER;"
    "ALTER TABLE summaries ADD COLUMN zone INTEGER;"
    "CREATE INDEX set_aside_by_place ON set_aside (file, line);"

    "CREATE TABLE tags ("
    "  room INTEGER NOT NULL, id TEXT NOT NULL, tag TEXT NOT NULL COLLATE NOCASE,"
    "  UNIQUE (room, id, tag));"
    "CREATE TABLE hand_notes ("
    "  room INTEGER NOT NULL, id TEXT NOT NULL, text TEXT NOT NULL, UNIQUE (room, id));"
    "CREATE TABLE labels ("
    "  room INTEGER NOT NULL, name TEXT NOT NULL, colour TEXT NOT NULL, UNIQUE (room, name));"

    // These are empty until the rebuild that the older revision calls for.
    "DROP TABLE pending; DROP TABLE counters; DROP TABLE logs; DROP TABLE scopes;"
    "CREATE TABLE records ("
    "  id INTEGER PRIMARY KEY, checksum INTEGER NOT NULL, records BLOB NOT NULL);"
    "CREATE TABLE lists ("
    "  segment INTEGER NOT NULL, owner INTEGER NOT NULL, scope INTEGER NOT NULL,"
    "  piece INTEGER NOT NULL, hands INTEGER NOT NULL, earliest INTEGER NOT NULL,"
    "  latest INTEGER NOT NULL, runs BLOB NOT NULL,"
    "  PRIMARY KEY (segment, owner, scope, piece)) WITHOUT ROWID;"
    "CREATE TABLE scopes (scope INTEGER PRIMARY KEY, hands INTEGER NOT NULL);"
    "CREATE TABLE counts ("
    "  player INTEGER NOT NULL, scope INTEGER NOT NULL, definitions INTEGER NOT NULL,"
    "  last_hand INTEGER NOT NULL, zstd BLOB NOT NULL, UNIQUE (player, scope));"
    "CREATE TABLE priors ("
    "  scope INTEGER PRIMARY KEY, definitions INTEGER NOT NULL, hands INTEGER NOT NULL,"
    "  zstd BLOB NOT NULL);"
    "ALTER TABLE derivation ADD COLUMN rewrites INTEGER NOT NULL DEFAULT 0;"
    // Version 1 passed over some of their text, and stored some hands cut short.
    "UPDATE derivation SET revision = 0;"
    "CREATE TABLE files_to_reread (path TEXT NOT NULL);"
    "INSERT INTO files_to_reread SELECT path FROM files;"
    "UPDATE files SET offset = 0, lines = 0, hash = 0, size = 0, modified_ns = 0;";

static const char *const steps[] = {version_1, version_2};

const struct schema current_schema = {steps, COUNT_OF(steps)};

static int64_t version_of(struct sql *sql) {
    return sql_first_int(sql, sql_bind(sql, "PRAGMA user_version", NULL));
}

static void refuse_newer(struct sql *sql, const char *what, int64_t found, int64_t known) {
    struct error reason;
    error_set(&reason, 0,
              "%s was written by a newer pokerhud (its %s is %lld, and this one knows up to %lld); "
              "upgrade, or choose another file with --db",
              sql->path, what, (long long)found, (long long)known);
    sql_fail(sql, &reason);
    sql->newer = true;
}

static void check_format(struct sql *sql, int64_t version, const struct schema *schema) {
    if (version > schema->version || version < 0)
        refuse_newer(sql, "format", version, schema->version);
}

// Rebuilding would lose what only the newer readers understand, and undo itself at their next run.
static void check_revision(struct sql *sql) {
    int64_t revision = sql_first_int(sql, sql_bind(sql, "SELECT revision FROM derivation", NULL));
    if (revision > derivation_revision())
        refuse_newer(sql, "revision", revision, derivation_revision());
}

void schema_check_not_newer(struct sql *sql) {
    check_format(sql, version_of(sql), &current_schema);
    check_revision(sql);
}

// A copy that is already there is from an upgrade that never finished, and may itself be partial.
static void back_up(struct sql *sql, int64_t version) {
    char *path = string_format("%s.v%lld.backup", sql->path, (long long)version);
    remove(path);
    sql_copy_to(sql, path);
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
    sql_run(
        sql,
        "INSERT INTO derivation (revision) SELECT ? WHERE NOT EXISTS (SELECT 1 FROM derivation)",
        INT(derivation_revision()));
}

bool schema_apply(struct sql *sql, const struct schema *schema, struct error *error) {
    // The header first, since a query opens the journal. But the header can lag behind that.
    check_format(sql, main_file_header(sql->db).user_version, schema);
    int64_t version = version_of(sql);
    check_format(sql, version, schema);
    if (version > 0)
        check_revision(sql);
    // A journal that was there is left as it is, and none is left that was not.
    if (sql->newer && !database_file_journal_is_empty(&sql->file))
        sqlite3_db_config(sql->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    if (!sql_end(sql, error))
        return false;

    if (version < schema->version && sql->file.only_read)
        sql_switch_to_copy(sql);
    else if (version < schema->version && version > 0)
        back_up(sql, version);
    // A new file is marked before it turns to WAL, so that its header always says whose it is.
    if (version < schema->version)
        upgrade(sql, schema);
    if (!sql_end(sql, error))
        return false;
    sql_check(sql, database_file_start_journal(&sql->file));
    return sql_end(sql, error);
}
