// Opening a database's file, with its own journal and no other.
#define _FILE_OFFSET_BITS 64 // NOLINT: the name is the C library's, and lets it see past 2 GB

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>

#include "core/base/clock.h"
#include "core/base/text.h"
#include "core/store/database_file.h"
#include "core/store/main_file.h"

enum { REOPEN_PAUSE_MS = 10 };

static const char *const endings[DATABASE_PARTS] = {"", "-shm", "-wal"};

static bool exists(const char *path) {
    return stat(path, &(struct stat){0}) == 0;
}

char *dated_path(const char *path, const char *ending) {
    for (time_t when = time(NULL);; when++) {
        char date[32] = "";
        struct tm local;
        if (localtime_r(&when, &local))
            strftime(date, sizeof date, "%Y%m%d-%H%M%S", &local);
        char *dated = string_format("%s.%s.%s", path, date, ending);
        if (!exists(dated))
            return dated;
        free(dated);
    }
}

// Retries each millisecond. SQLite's own handler backs off to 100 ms, and so keeps missing the gaps
// between another writer's transactions.
int database_file_wait(void *context, int tries) {
    struct database_file *file = context;
    if (tries == 0)
        file->busy_since_ms = steady_clock_ms();
    if (steady_clock_ms() - file->busy_since_ms >= file->busy_timeout_ms)
        return 0;
    sqlite3_sleep(1);
    return 1;
}

// This takes the place of SQLite's own checkpoints.
static int note_journal_size(void *context, sqlite3 *db, const char *name, int pages) {
    (void)db, (void)name;
    ((struct database_file *)context)->journal_pages = pages;
    return SQLITE_OK;
}

void database_file_disconnect(struct database_file *file) {
    if (file->journal)
        fclose(file->journal);
    sqlite3_close(file->db);
    for (int part = 0; part < DATABASE_PARTS; part++)
        free(file->paths[part]);
    *file = (struct database_file){.busy_timeout_ms = file->busy_timeout_ms};
}

static bool open_connection(struct database_file *file, const char *name, int flags,
                            struct error *error) {
    database_file_disconnect(file);
    if (sqlite3_open_v2(name, &file->db, flags | SQLITE_OPEN_NOMUTEX, NULL) != SQLITE_OK)
        return fail_with(
            error, "%s: %s; check that it and its folder can be %s", name, sqlite3_errmsg(file->db),
            flags & SQLITE_OPEN_CREATE ? "written to, or choose another with --db" : "read");
    sqlite3_busy_handler(file->db, database_file_wait, file);
    sqlite3_wal_hook(file->db, note_journal_size, file);
    for (int part = 0; part < DATABASE_PARTS; part++)
        file->paths[part] = path_with_slashes(
            string_format("%s%s", sqlite3_db_filename(file->db, "main"), endings[part]));
    return true;
}

bool database_file_is_ours(const char *path) {
    struct database_file file = {0};
    bool ours = open_connection(&file, path, SQLITE_OPEN_READONLY, &(struct error){0}) &&
                main_file_header(file.db).ours;
    database_file_disconnect(&file);
    return ours;
}

bool database_file_is_backup(const char *path) {
    struct database_file file = {0};
    bool backup = open_connection(&file, path, SQLITE_OPEN_READONLY, &(struct error){0}) &&
                  main_file_header(file.db).ours && !main_file_header(file.db).wal_mode &&
                  !exists(file.paths[PART_JOURNAL]);
    database_file_disconnect(&file);
    return backup;
}

static void unlock(const struct database_file *file) {
    sqlite3_file *opened = main_file(file->db);
    opened->pMethods->xUnlock(opened, SQLITE_LOCK_NONE);
}

// Each connection in WAL mode holds a shared lock for as long as it is open, so this fails unless
// there is no other. A read-only file cannot be locked so, and counts as free.
static bool lock_alone(const struct database_file *file) {
    sqlite3_file *opened = main_file(file->db);
    if (opened->pMethods->xLock(opened, SQLITE_LOCK_SHARED) != SQLITE_BUSY &&
        opened->pMethods->xLock(opened, SQLITE_LOCK_EXCLUSIVE) != SQLITE_BUSY)
        return true;
    unlock(file);
    return false;
}

static bool is_journal_in_use_beside(const char *path) {
    char *journal = string_format("%s%s", path, endings[PART_JOURNAL]);
    bool in_use = journal_is_in_use(journal);
    free(journal);
    return in_use;
}

bool database_file_is_in_use(const char *path) {
    struct database_file file = {0};
    bool locked = open_connection(&file, path, SQLITE_OPEN_READWRITE, &(struct error){0}) &&
                  !lock_alone(&file);
    database_file_disconnect(&file);
    return locked || is_journal_in_use_beside(path);
}

static enum journal_fit fit_of_journal(const struct database_file *file) {
    FILE *journal = journal_open(file->paths[PART_JOURNAL]);
    if (!journal)
        return JOURNAL_EMPTY;
    enum journal_fit fit = journal_fit(journal, main_file(file->db), NULL);
    fclose(journal);
    return fit == JOURNAL_EMPTY || main_file_header(file->db).wal_mode ? fit : JOURNAL_FOREIGN;
}

bool database_file_journal_is_empty(const struct database_file *file) {
    return fit_of_journal(file) == JOURNAL_EMPTY;
}

static bool set_journal_aside(struct database_file *file, struct error *error) {
    const char *journal = file->paths[PART_JOURNAL];
    char *aside = dated_path(file->paths[PART_MAIN], "journal");
    bool moved = rename(journal, aside) == 0 ||
                 fail_with(error, "%s is the journal of another file, and cannot be set aside: %s",
                           journal, strerror(errno));
    if (moved) {
        remove(file->paths[PART_INDEX]);
        error_set(&file->notice, 0,
                  "the journal beside %s held the last changes to a database that was there "
                  "before, so it is set aside as %s. If that database is now NAME, and has not "
                  "been used since, move the journal to NAME-wal",
                  file->paths[PART_MAIN], path_name(aside));
    }
    free(aside);
    return moved;
}

enum readiness { READY, NOT_YET, NEVER };

// Whoever has the file open without these journals, or these journals without the file, will let go
// on noticing that.
static enum readiness settle_journal(struct database_file *file, struct error *error) {
    if (!lock_alone(file)) {
        bool whole = exists(file->paths[PART_JOURNAL]) && exists(file->paths[PART_INDEX]);
        return (whole || !main_file_header(file->db).wal_mode) &&
                       fit_of_journal(file) != JOURNAL_FOREIGN && !main_file_has_moved(file->db)
                   ? READY
                   : NOT_YET;
    }
    bool in_use = journal_is_in_use(file->paths[PART_JOURNAL]);
    bool foreign = !in_use && fit_of_journal(file) == JOURNAL_FOREIGN;
    enum readiness readiness = READY;
    if (in_use || main_file_has_moved(file->db))
        readiness = NOT_YET;
    else if (foreign && !set_journal_aside(file, error))
        readiness = NEVER;
    unlock(file);
    return readiness;
}

// SQLite gives a new journal the mode of its database.
static void make_private(const struct database_file *file) {
    struct stat status;
    for (int part = 0; part < DATABASE_PARTS; part++)
        if (stat(file->paths[part], &status) == 0 && S_ISREG(status.st_mode) &&
            status.st_mode & 077)
            chmod(file->paths[part], status.st_mode & 0700);
}

static enum readiness try_to_open(struct database_file *file, const char *path,
                                  struct error *error) {
    // A HUD is about to put it back.
    if (!exists(path) && is_journal_in_use_beside(path))
        return NOT_YET;
    if (!open_connection(file, path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, error))
        return NEVER;
    if (!main_file(file->db)->pMethods)
        return READY;
    struct database_header header = main_file_header(file->db);
    if (!header.empty && !header.ours) {
        error_set(error, 0, "%s is not a pokerhud database; choose another file with --db", path);
        return NEVER;
    }
    make_private(file);
    return settle_journal(file, error);
}

bool database_file_open(struct database_file *file, const char *path, int busy_timeout_ms,
                        struct error *error) {
    *file = (struct database_file){.busy_timeout_ms = busy_timeout_ms};
    for (int64_t start_ms = steady_clock_ms();; sqlite3_sleep(REOPEN_PAUSE_MS)) {
        enum readiness readiness = try_to_open(file, path, error);
        if (readiness != NOT_YET)
            return readiness == READY;
        if (steady_clock_ms() - start_ms >= busy_timeout_ms)
            return fail_with(error,
                             "%s or its journal was moved or replaced while another program had "
                             "it open; close that program first",
                             path);
    }
}

static char *uri_of(const char *path, const char *parameters) {
    struct buffer uri = {0};
    buffer_add(&uri, span_of(path[0] == '/' ? "file://" : "file:///"));
    for (; *path; path++)
        if (strchr("%?#", *path))
            buffer_printf(&uri, "%%%02X", *path);
        else
            buffer_add_byte(&uri, (unsigned char)*path);
    buffer_printf(&uri, "?%s", parameters);
    buffer_string(&uri);
    return uri.data;
}

// Even a read-only connection makes or changes the files beside one in WAL mode. So a file with no
// journal of its own is read alone; an index that is there is only read; and for a journal without
// one, it is kept in memory, which SQLite does in exclusive mode. The lock that this needs cannot
// be had on a read-only file, and the "-none" file system pretends to take it.
bool database_file_open_to_read(struct database_file *file, const char *path, int busy_timeout_ms,
                                struct error *error) {
    *file = (struct database_file){.busy_timeout_ms = busy_timeout_ms};
    if (!open_connection(file, path, SQLITE_OPEN_READONLY, error))
        return false;
    if (!main_file_header(file->db).ours)
        return fail_with(error, "%s is not a pokerhud database", path);
    enum journal_fit fit = fit_of_journal(file);
    bool indexed = exists(file->paths[PART_JOURNAL]) && exists(file->paths[PART_INDEX]);
    bool alone = fit == JOURNAL_FOREIGN || (fit == JOURNAL_EMPTY && !indexed);
    char *lockless = string_format("vfs=%s-none", sqlite3_vfs_find(NULL)->zName);
    char *uri = uri_of(file->paths[PART_MAIN], alone     ? "immutable=1"
                                               : indexed ? "readonly_shm=1"
                                                         : lockless);
    bool opened = open_connection(file, uri, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, error);
    free(uri);
    free(lockless);
    if (!opened)
        return false;
    file->only_read = true;
    sqlite3_db_config(file->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    if (!alone && !indexed)
        sqlite3_exec(file->db, "PRAGMA locking_mode = EXCLUSIVE", NULL, NULL, NULL);
    return true;
}
