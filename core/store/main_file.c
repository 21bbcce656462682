#include "core/store/main_file.h"

#include <string.h>

// Of the header, from https://sqlite.org/fileformat2.html.
enum { HEADER_SIZE = 100, READ_VERSION_AT = 19, USER_VERSION_AT = 60, APPLICATION_ID_AT = 68 };
enum { READ_VERSION_OF_WAL = 2 };

sqlite3_file *main_file(sqlite3 *db) {
    sqlite3_file *opened = NULL;
    sqlite3_file_control(db, "main", SQLITE_FCNTL_FILE_POINTER, &opened);
    return opened;
}

bool main_file_has_moved(sqlite3 *db) {
    int moved = 0;
    sqlite3_file_control(db, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved;
}

int64_t big_endian(const unsigned char *bytes) {
    return (int64_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

struct database_header main_file_header(sqlite3 *db) {
    unsigned char bytes[HEADER_SIZE] = {0};
    sqlite3_file *opened = main_file(db);
    // Asked by reading, because SQLite gives the size of a one-byte file as zero.
    if (!opened->pMethods ||
        opened->pMethods->xRead(opened, bytes, 1, 0) == SQLITE_IOERR_SHORT_READ)
        return (struct database_header){.empty = true};
    opened->pMethods->xRead(opened, bytes, HEADER_SIZE, 0);
    return (struct database_header){.ours = memcmp(bytes, "SQLite format 3", 16) == 0 &&
                                            big_endian(bytes + APPLICATION_ID_AT) == APPLICATION_ID,
                                    .wal_mode = bytes[READ_VERSION_AT] == READ_VERSION_OF_WAL,
                                    .user_version = big_endian(bytes + USER_VERSION_AT)};
}
