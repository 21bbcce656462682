// The layout of a journal is in https://sqlite.org/fileformat2.html#walformat.
#define _FILE_OFFSET_BITS 64 // NOLINT: the name is the C library's, and lets it see past 2 GB

#include "core/store/journal.h"

#include <string.h>

#include "core/store/main_file.h"

enum {
    HEADER_SIZE = 32,
    PAGE_SIZE_AT = 8,
    SALTS_AT = 16,
    SALTS_SIZE = 8,
    FRAME_HEADER_SIZE = 24,
    FRAME_SALTS_AT = 8,
    SMALLEST_PAGE = 512,
    LARGEST_PAGE = 65536,
};

#define NO_STAMP "                "

int stamp_write(sqlite3 *db) {
    return sqlite3_exec(db,
                        "CREATE TABLE IF NOT EXISTS stamp (text TEXT NOT NULL);"
                        "REPLACE INTO stamp (rowid, text) VALUES (1, '" STAMP_MARK "' ||"
                        " ifnull((SELECT substr(text, -16) FROM stamp), '" NO_STAMP "') ||"
                        " hex(randomblob(8)))",
                        NULL, NULL, NULL);
}

int64_t stamp_offset(sqlite3 *db) {
    sqlite3_stmt *row;
    sqlite3_prepare_v2(db,
                       "SELECT rootpage * page_size FROM sqlite_schema, pragma_page_size"
                       " WHERE name = 'stamp'",
                       -1, &row, NULL);
    int64_t page_end = sqlite3_step(row) == SQLITE_ROW ? sqlite3_column_int64(row, 0) : 0;
    sqlite3_finalize(row);
    return page_end ? page_end - (int64_t)sizeof(struct stamp_bytes) : 0;
}

static bool is_stamp(const struct stamp_bytes *bytes) {
    return memcmp(bytes->mark, STAMP_MARK, sizeof bytes->mark) == 0;
}

static bool same_id(const char *a, const char *b) {
    return memcmp(a, b, STAMP_ID_SIZE) == 0;
}

bool stamp_read(sqlite3_file *file, int64_t offset, struct stamp_bytes *stamp) {
    if (file->pMethods->xRead(file, stamp, sizeof *stamp, offset) == SQLITE_OK && is_stamp(stamp))
        return true;
    *stamp = (struct stamp_bytes){0};
    return false;
}

static bool read_at(FILE *journal, int64_t offset, void *bytes, size_t size) {
    return fseeko(journal, (off_t)offset, SEEK_SET) == 0 && fread(bytes, size, 1, journal) == 1;
}

struct reader {
    FILE *journal;
    unsigned char header[HEADER_SIZE];
    int64_t next_frame;
};

// Gives the journal's next stamp, and where in the database it belongs. Frames with other salts
// than the header's are left from before the journal last started over.
static bool next_stamp(struct reader *reader, struct stamp_bytes *stamp, int64_t *offset) {
    const int64_t page_size = big_endian(reader->header + PAGE_SIZE_AT), size = sizeof *stamp;
    unsigned char frame[FRAME_HEADER_SIZE];
    while (page_size >= SMALLEST_PAGE && page_size <= LARGEST_PAGE &&
           read_at(reader->journal, reader->next_frame, frame, sizeof frame) &&
           memcmp(frame + FRAME_SALTS_AT, reader->header + SALTS_AT, SALTS_SIZE) == 0) {
        reader->next_frame += FRAME_HEADER_SIZE + page_size;
        if (read_at(reader->journal, reader->next_frame - size, stamp, sizeof *stamp) &&
            is_stamp(stamp)) {
            *offset = big_endian(frame) * page_size - size;
            return true;
        }
    }
    return false;
}

static bool has_started_over(const struct reader *reader) {
    unsigned char header[HEADER_SIZE];
    return !read_at(reader->journal, 0, header, sizeof header) ||
           memcmp(header, reader->header, sizeof header) != 0;
}

// The file is as the journal found it, or as a checkpoint of one of its commits has left it.
static enum journal_fit compare(struct reader *reader, sqlite3_file *file,
                                const struct stamp_bytes *seen) {
    enum journal_fit fit = JOURNAL_UNSTAMPED;
    struct stamp_bytes stamp, found;
    int64_t offset;
    while (fit != JOURNAL_FITS && next_stamp(reader, &stamp, &offset)) {
        bool stamped = stamp_read(file, offset, &found);
        if (same_id(found.id, stamp.id))
            fit = JOURNAL_FITS;
        else if (!same_id(stamped ? found.id : NO_STAMP, stamp.previous))
            fit = JOURNAL_FOREIGN;
        else
            fit = seen && same_id(seen->id, stamp.id) ? JOURNAL_FOREIGN : JOURNAL_FITS;
    }
    while (seen && fit == JOURNAL_FITS && next_stamp(reader, &stamp, &offset))
        if (same_id(seen->id, stamp.id))
            fit = JOURNAL_FOREIGN;
    return fit;
}

enum journal_fit journal_fit(FILE *journal, sqlite3_file *file, const struct stamp_bytes *seen) {
    for (;;) {
        struct reader reader = {journal, .next_frame = HEADER_SIZE};
        if (!read_at(journal, 0, reader.header, sizeof reader.header))
            return JOURNAL_EMPTY;
        enum journal_fit fit = compare(&reader, file, seen);
        if (fit == JOURNAL_FITS || !has_started_over(&reader))
            return fit;
    }
}
