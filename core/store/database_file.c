#include "core/store/database_file.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>

#include "core/base/buffer.h"
#include "core/base/clock.h"
#include "core/base/text.h"

// Of the header, from https://sqlite.org/fileformat2.html.
enum { HEADER_SIZE = 100, READ_VERSION_AT = 19, USER_VERSION_AT = 60, APPLICATION_ID_AT = 68 };
enum { READ_VERSION_OF_WAL = 2 };

enum { WAL_WRITE_LOCK = 0 }; // https://sqlite.org/walformat.html#wal_locks
enum { USUAL_PAGES_PER_CHECKPOINT = 1000, REOPEN_PAUSE_MS = 10 };

static const char *const endings[DATABASE_PARTS] = {"", "-shm", "-wal"};

static bool exists(const char *path) {
    return stat(path, &(struct stat){0}) == 0;
}

// Windows gives every file 0, but there an open one cannot be moved or removed.
static bool is_in_place(const struct database_file *file, enum database_part part) {
    struct stat status;
    return stat(file->paths[part], &status) == 0 && (uint64_t)status.st_ino == file->inodes[part];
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

// SQLite's own descriptor does all reading of the main file, since closing another drops its locks.
static sqlite3_file *main_file(const struct database_file *file) {
    sqlite3_file *opened = NULL;
    sqlite3_file_control(file->db, "main", SQLITE_FCNTL_FILE_POINTER, &opened);
    return opened;
}

struct header {
    bool empty;
    bool ours;
    bool wal_mode;
    int64_t user_version;
};

static int64_t big_endian(const unsigned char *bytes) {
    return (int64_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

// Even a query could alter a stranger's file, by replaying its journal.
static struct header read_header(const struct database_file *file) {
    unsigned char bytes[HEADER_SIZE] = {0};
    sqlite3_file *opened = main_file(file);
    // Asked by reading, because SQLite gives the size of a one-byte file as zero.
    if (!opened->pMethods ||
        opened->pMethods->xRead(opened, bytes, 1, 0) == SQLITE_IOERR_SHORT_READ)
        return (struct header){.empty = true};
    opened->pMethods->xRead(opened, bytes, HEADER_SIZE, 0);
    return (struct header){.ours = memcmp(bytes, "SQLite format 3", 16) == 0 &&
                                   big_endian(bytes + APPLICATION_ID_AT) == APPLICATION_ID,
                           .wal_mode = bytes[READ_VERSION_AT] == READ_VERSION_OF_WAL,
                           .user_version = big_endian(bytes + USER_VERSION_AT)};
}

int64_t database_file_format(const struct database_file *file) {
    return read_header(file).user_version;
}

// Retries each millisecond. SQLite's own handler backs off to 100 ms, and so keeps missing the gaps
// between another writer's transactions.
static int wait_for_lock(void *context, int tries) {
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

static void close_connection(struct database_file *file) {
    if (file->journal)
        fclose(file->journal);
    sqlite3_close(file->db);
    for (int part = 0; part < DATABASE_PARTS; part++)
        free(file->paths[part]);
    *file = (struct database_file){.busy_timeout_ms = file->busy_timeout_ms};
}

static bool open_connection(struct database_file *file, const char *name, int flags,
                            struct error *error) {
    close_connection(file);
    if (sqlite3_open_v2(name, &file->db, flags | SQLITE_OPEN_NOMUTEX, NULL) != SQLITE_OK)
        return fail_with(
            error, "%s: %s; check that it and its folder can be %s", name, sqlite3_errmsg(file->db),
            flags & SQLITE_OPEN_CREATE ? "written to, or choose another with --db" : "read");
    sqlite3_busy_handler(file->db, wait_for_lock, file);
    sqlite3_wal_hook(file->db, note_journal_size, file);
    for (int part = 0; part < DATABASE_PARTS; part++)
        file->paths[part] = path_with_slashes(
            string_format("%s%s", sqlite3_db_filename(file->db, "main"), endings[part]));
    return true;
}

bool database_file_is_ours(const char *path) {
    struct database_file file = {0};
    bool ours = open_connection(&file, path, SQLITE_OPEN_READONLY, &(struct error){0}) &&
                read_header(&file).ours;
    close_connection(&file);
    return ours;
}

bool database_file_is_backup(const char *path) {
    struct database_file file = {0};
    bool backup = open_connection(&file, path, SQLITE_OPEN_READONLY, &(struct error){0}) &&
                  read_header(&file).ours && !read_header(&file).wal_mode &&
                  !exists(file.paths[PART_JOURNAL]);
    close_connection(&file);
    return backup;
}

static void unlock(const struct database_file *file) {
    sqlite3_file *opened = main_file(file);
    opened->pMethods->xUnlock(opened, SQLITE_LOCK_NONE);
}

// Each connection in WAL mode holds a shared lock for as long as it is open, so this fails unless
// there is no other. A read-only file cannot be locked so, and counts as free.
static bool lock_alone(const struct database_file *file) {
    sqlite3_file *opened = main_file(file);
    if (opened->pMethods->xLock(opened, SQLITE_LOCK_SHARED) != SQLITE_BUSY &&
        opened->pMethods->xLock(opened, SQLITE_LOCK_EXCLUSIVE) != SQLITE_BUSY)
        return true;
    unlock(file);
    return false;
}

bool database_file_is_in_use(const char *path) {
    struct database_file file = {0};
    bool in_use = open_connection(&file, path, SQLITE_OPEN_READWRITE, &(struct error){0}) &&
                  !lock_alone(&file);
    char *journal = string_format("%s%s", path, endings[PART_JOURNAL]);
    close_connection(&file);
    in_use |= journal_is_in_use(journal);
    free(journal);
    return in_use;
}

static enum journal_fit fit_of_journal(const struct database_file *file) {
    FILE *journal = journal_open(file->paths[PART_JOURNAL]);
    if (!journal)
        return JOURNAL_EMPTY;
    enum journal_fit fit = journal_fit(journal, main_file(file), NULL);
    fclose(journal);
    return fit == JOURNAL_EMPTY || read_header(file).wal_mode ? fit : JOURNAL_FOREIGN;
}

bool database_file_journal_is_empty(const struct database_file *file) {
    return fit_of_journal(file) == JOURNAL_EMPTY;
}

static bool has_moved(const struct database_file *file) {
    int moved = 0;
    sqlite3_file_control(file->db, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved;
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
        return (whole || !read_header(file).wal_mode) && fit_of_journal(file) != JOURNAL_FOREIGN &&
                       !has_moved(file)
                   ? READY
                   : NOT_YET;
    }
    bool foreign = fit_of_journal(file) == JOURNAL_FOREIGN;
    enum readiness readiness = READY;
    if (journal_is_in_use(file->paths[PART_JOURNAL]) || has_moved(file))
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

bool database_file_open(struct database_file *file, const char *path, int busy_timeout_ms,
                        struct error *error) {
    *file = (struct database_file){.busy_timeout_ms = busy_timeout_ms};
    for (int64_t start_ms = steady_clock_ms();; sqlite3_sleep(REOPEN_PAUSE_MS)) {
        if (!open_connection(file, path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, error))
            return false;
        if (!main_file(file)->pMethods) // it is in memory
            return true;
        struct header header = read_header(file);
        if (!header.empty && !header.ours)
            return fail_with(error, "%s is not a pokerhud database; choose another file with --db",
                             path);
        make_private(file);
        enum readiness readiness = settle_journal(file, error);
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
    if (!read_header(file).ours)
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

static int run(const struct database_file *file, const char *script) {
    return sqlite3_exec(file->db, script, NULL, NULL, NULL);
}

void database_file_stamp(struct database_file *file) {
    if (run(file, "BEGIN IMMEDIATE") == SQLITE_OK && database_file_commit(file) != SQLITE_OK)
        run(file, "ROLLBACK");
}

static void find_stamp(struct database_file *file) {
    file->stamp_offset = stamp_offset(file->db);
    stamp_read(main_file(file), file->stamp_offset, &file->stamp);
}

// A backup has its database's stamp but other pages, so it gets a new one before it has a journal.
// Leaving the rollback journal needs the file to itself, and SQLite does not wait for that.
static int switch_to_wal(struct database_file *file) {
    int result = SQLITE_BUSY;
    for (int64_t start_ms = steady_clock_ms(); result == SQLITE_BUSY; sqlite3_sleep(1)) {
        database_file_stamp(file);
        result = run(file, "PRAGMA journal_mode = WAL");
        if (steady_clock_ms() - start_ms >= file->busy_timeout_ms)
            break;
    }
    return result;
}

int database_file_start_journal(struct database_file *file) {
    if (file->only_read || !main_file(file)->pMethods)
        return SQLITE_OK;
    file->pages_per_checkpoint = USUAL_PAGES_PER_CHECKPOINT;
    int result = read_header(file).wal_mode ? SQLITE_OK : switch_to_wal(file);
    if (result == SQLITE_OK) // the first read opens the journal
        result = run(file, "PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 134217728;"
                           "PRAGMA secure_delete = FAST; PRAGMA schema_version");
    if (result != SQLITE_OK)
        return result;
    file->journal = journal_open(file->paths[PART_JOURNAL]);
    struct stat status;
    for (int part = 0; part < DATABASE_PARTS; part++)
        if (stat(file->paths[part], &status) == 0)
            file->inodes[part] = (uint64_t)status.st_ino;
    find_stamp(file);
    return SQLITE_OK;
}

// Only a checkpoint of the journal may change the main file's stamp.
static bool is_overwritten(struct database_file *file) {
    struct stamp_bytes now;
    if (!file->stamp_offset)
        return false;
    bool stamped = stamp_read(main_file(file), file->stamp_offset, &now);
    if (memcmp(&now, &file->stamp, sizeof now) == 0)
        return false;
    enum journal_fit fit = journal_fit(file->journal, main_file(file), &file->stamp);
    if (fit == JOURNAL_FITS)
        file->stamp = now;
    return !stamped || fit == JOURNAL_EMPTY || fit == JOURNAL_FOREIGN;
}

enum file_state database_file_state(struct database_file *file) {
    if (!file->journal)
        return FILE_IN_PLACE;
    if (is_overwritten(file))
        return FILE_OVERWRITTEN;
    // An empty one is left by a program that waits to open the database.
    struct stat status;
    if (!is_in_place(file, PART_MAIN))
        return stat(file->paths[PART_MAIN], &status) == 0 && status.st_size ? FILE_REPLACED
                                                                            : FILE_GONE;
    return is_in_place(file, PART_JOURNAL) && is_in_place(file, PART_INDEX) ? FILE_IN_PLACE
                                                                            : FILE_JOURNAL_GONE;
}

const char *file_state_text(enum file_state state) {
    static const char *const texts[] = {
        [FILE_IN_PLACE] = "is in place",
        [FILE_GONE] = "was moved or removed",
        [FILE_REPLACED] = "was replaced by another file",
        [FILE_OVERWRITTEN] = "was written over",
        [FILE_JOURNAL_GONE] = "had its -wal or -shm file removed",
    };
    return texts[state];
}

// SQLite before 3.51.3 can lose a commit that overlaps a checkpoint ("the WAL-reset bug"), so the
// writers' lock is held meanwhile. A FULL checkpoint would take it too, but goes on without it when
// it is busy.
bool database_file_checkpoint(struct database_file *file) {
    if (!file->journal)
        return false;
    sqlite3_file *opened = main_file(file);
    int result, pages, moved;
    for (int tries = 0;; tries++) {
        result = opened->pMethods->xShmLock(opened, WAL_WRITE_LOCK, 1,
                                            SQLITE_SHM_LOCK | SQLITE_SHM_EXCLUSIVE);
        if (result != SQLITE_BUSY || !wait_for_lock(file, tries))
            break;
    }
    if (result != SQLITE_OK)
        return false;
    bool intact = !is_overwritten(file);
    if (intact) {
        result =
            sqlite3_wal_checkpoint_v2(file->db, "main", SQLITE_CHECKPOINT_PASSIVE, &pages, &moved);
        stamp_read(opened, file->stamp_offset, &file->stamp);
    }
    opened->pMethods->xShmLock(opened, WAL_WRITE_LOCK, 1, SQLITE_SHM_UNLOCK | SQLITE_SHM_EXCLUSIVE);
    return intact && result == SQLITE_OK && moved == pages;
}

int database_file_commit(struct database_file *file) {
    int result = stamp_write(file->db);
    if (result != SQLITE_OK || (result = run(file, "COMMIT")) != SQLITE_OK || !file->journal)
        return result;
    // A journal that begins with the very first stamp would fit any file that has none.
    if (!file->stamp_offset) {
        find_stamp(file);
        if (file->stamp_offset && database_file_checkpoint(file))
            database_file_stamp(file);
    }
    if (file->pages_per_checkpoint && file->journal_pages >= file->pages_per_checkpoint)
        database_file_checkpoint(file);
    return SQLITE_OK;
}

// SQLite's last connection makes a checkpoint as it closes, and removes the journals by name.
void database_file_close(struct database_file *file) {
    enum file_state state = database_file_state(file);
    if (state != FILE_IN_PLACE) {
        sqlite3_db_config(file->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
        bool spent = database_file_checkpoint(file);
        for (int part = PART_INDEX; spent && part < DATABASE_PARTS; part++)
            if (is_in_place(file, (enum database_part)part))
                remove(file->paths[part]);
    }
    close_connection(file);
}
