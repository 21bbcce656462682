// An open database: its commits and checkpoints, and whether it is still in place.
#define _FILE_OFFSET_BITS 64 // NOLINT: the name is the C library's, and lets it see past 2 GB

#include "core/store/database_file.h"

#include <string.h>
#include <sys/stat.h>

#include "core/base/clock.h"
#include "core/store/main_file.h"

enum { WAL_WRITE_LOCK = 0 }; // https://sqlite.org/walformat.html#wal_locks
enum { USUAL_PAGES_PER_CHECKPOINT = 1000, CLOSING_BUSY_TIMEOUT_MS = 100 };

// Windows gives every file 0, but there an open one cannot be moved or removed.
static bool is_in_place(const struct database_file *file, enum database_part part) {
    struct stat status;
    return stat(file->paths[part], &status) == 0 && (uint64_t)status.st_ino == file->inodes[part];
}

static int run(const struct database_file *file, const char *script) {
    return sqlite3_exec(file->db, script, NULL, NULL, NULL);
}

static int stamp_and_commit(const struct database_file *file) {
    int result = stamp_write(file->db);
    return result == SQLITE_OK ? run(file, "COMMIT") : result;
}

static void commit_only_a_stamp(const struct database_file *file) {
    if (run(file, "BEGIN IMMEDIATE") == SQLITE_OK && stamp_and_commit(file) != SQLITE_OK)
        run(file, "ROLLBACK");
}

static void find_stamp(struct database_file *file) {
    file->stamp_offset = stamp_offset(file->db);
    stamp_read(main_file(file->db), file->stamp_offset, &file->stamp);
}

// A backup has its database's stamp but other pages, so it gets a new one before it has a journal.
// Leaving the rollback journal needs the file to itself, and SQLite does not wait for that.
static int switch_to_wal(struct database_file *file) {
    int result = SQLITE_BUSY;
    for (int64_t start_ms = steady_clock_ms(); result == SQLITE_BUSY; sqlite3_sleep(1)) {
        commit_only_a_stamp(file);
        result = run(file, "PRAGMA journal_mode = WAL");
        if (steady_clock_ms() - start_ms >= file->busy_timeout_ms)
            break;
    }
    return result;
}

int database_file_start_journal(struct database_file *file) {
    if (file->only_read || !main_file(file->db)->pMethods)
        return SQLITE_OK;
    file->pages_per_checkpoint = USUAL_PAGES_PER_CHECKPOINT;
    int result = main_file_header(file->db).wal_mode ? SQLITE_OK : switch_to_wal(file);
    if (result == SQLITE_OK) // the first read opens the journal
        result = run(file, "PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 134217728;"
                           "PRAGMA secure_delete = FAST; PRAGMA schema_version");
    if (result != SQLITE_OK)
        return result;
    file->journal = journal_open(file->paths[PART_JOURNAL]);
    struct stat status;
    for (int part = PART_INDEX; part < DATABASE_PARTS; part++)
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
    bool stamped = stamp_read(main_file(file->db), file->stamp_offset, &now);
    if (memcmp(&now, &file->stamp, sizeof now) == 0)
        return false;
    enum journal_fit fit = journal_fit(file->journal, main_file(file->db), &file->stamp);
    if (fit == JOURNAL_FITS)
        file->stamp = now;
    return !stamped || fit == JOURNAL_EMPTY || fit == JOURNAL_FOREIGN;
}

enum file_state database_file_state(struct database_file *file) {
    if (!file->journal)
        return DATABASE_IN_PLACE;
    if (is_overwritten(file))
        return DATABASE_OVERWRITTEN;
    // An empty one may be left by a program that waits to open the database.
    struct stat status;
    if (main_file_has_moved(file->db))
        return stat(file->paths[PART_MAIN], &status) == 0 && status.st_size ? DATABASE_REPLACED
                                                                            : DATABASE_GONE;
    return is_in_place(file, PART_JOURNAL) && is_in_place(file, PART_INDEX) ? DATABASE_IN_PLACE
                                                                            : DATABASE_JOURNAL_GONE;
}

const char *file_state_text(enum file_state state) {
    static const char *const texts[] = {
        [DATABASE_IN_PLACE] = "is in place",
        [DATABASE_GONE] = "was moved or removed",
        [DATABASE_REPLACED] = "was replaced by another file",
        [DATABASE_OVERWRITTEN] = "was written over",
        [DATABASE_JOURNAL_GONE] = "had its -wal or -shm file removed",
    };
    return texts[state];
}

// SQLite before 3.51.3 can lose a commit that overlaps a checkpoint ("the WAL-reset bug"), so the
// writers' lock is held meanwhile. A FULL checkpoint would take it too, but goes on without it when
// it is busy.
bool database_file_checkpoint(struct database_file *file) {
    if (!file->journal)
        return false;
    sqlite3_file *opened = main_file(file->db);
    int result, pages, moved;
    for (int tries = 0;; tries++) {
        result = opened->pMethods->xShmLock(opened, WAL_WRITE_LOCK, 1,
                                            SQLITE_SHM_LOCK | SQLITE_SHM_EXCLUSIVE);
        if (result != SQLITE_BUSY || !database_file_wait(file, tries))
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

// A journal that begins with the very first stamp would fit any file that has none, so it is made
// to start over.
static void settle_first_stamp(struct database_file *file) {
    if (!file->journal || file->stamp_offset)
        return;
    find_stamp(file);
    if (file->stamp_offset && database_file_checkpoint(file))
        commit_only_a_stamp(file);
}

void database_file_stamp(struct database_file *file) {
    commit_only_a_stamp(file);
    settle_first_stamp(file);
}

int database_file_commit(struct database_file *file) {
    int result = stamp_and_commit(file);
    if (result != SQLITE_OK)
        return result;
    settle_first_stamp(file);
    if (file->pages_per_checkpoint && file->journal_pages >= file->pages_per_checkpoint)
        database_file_checkpoint(file);
    return SQLITE_OK;
}

// SQLite's last connection makes a checkpoint as it closes, and removes the journals by name.
// Where the file has moved, the last one does that here, and others wait for it to.
void database_file_close(struct database_file *file) {
    enum file_state state = database_file_state(file);
    if (state != DATABASE_IN_PLACE) {
        sqlite3_db_config(file->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
        // Whoever has the write lock for longer will come here too.
        file->busy_timeout_ms = CLOSING_BUSY_TIMEOUT_MS;
        bool spent = database_file_checkpoint(file) &&
                     (file->will_reopen || journal_keep_to_oneself(file->journal));
        for (int part = PART_INDEX; spent && part < DATABASE_PARTS; part++)
            if (is_in_place(file, (enum database_part)part))
                remove(file->paths[part]);
    }
    database_file_disconnect(file);
}
