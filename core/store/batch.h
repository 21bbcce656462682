// A run of hands and summaries from one file, read and waiting to be stored, with the cursor that
// follows them. A batch is stored in one transaction, so a crash loses no hand and counts none
// twice.
#pragma once

#include "core/hand/facts.h"
#include "core/rooms/room.h"
#include "core/store/compression.h"

// How far a file has been read.
struct cursor {
    int64_t offset;
    int64_t lines; // before the offset
    uint64_t hash; // of the bytes before it; if they change, the file is read again

    // The file as it was when nothing in it was left to read, or zeros.
    int64_t size;
    int64_t modified_ns;
};

enum import_result {
    RESULT_READ, // and not yet stored
    RESULT_IMPORTED,
    RESULT_DUPLICATE,
    RESULT_SKIPPED,
    RESULT_REFUSED,
};

enum { END_UNKNOWN = -1 };

struct batch_entry {
    enum import_result result;
    const struct room *reader;
    struct span text; // as the file has it
    int64_t line;     // where it starts
    int64_t offset;
    int64_t end;    // in the file, or END_UNKNOWN
    bool live;      // it was written while the file was being followed
    char *reason;   // for a hand that is skipped or refused
    char *doubt;    // why a hand that was read is in doubt, or NULL
    char *utf8;     // the text converted, where it was in another encoding
    char *kept;     // names and ids that the text does not hold as they are
    char *own_text; // what `text` points to, where the hand is no one run of the file
    struct facts
        facts; // of a skipped or refused hand, only the room and the id, which may be empty
};

// One tournament summary; or at Winamax, one entry's.
struct summary_record {
    enum room_id room;
    // In UTF-8, with no blank lines, padding or byte-order marks, so that copies are equal. Its
    // last line has no end if it may have been cut short.
    struct buffer text;
    char tournament[MAX_ID_SIZE + 1]; // may be empty
    struct assumed_zone zone;
    bool of_one_entry;
    bool denies_spin;
};

struct batch {
    char *path;
    const struct room *room; // whose reader takes the next hand, or took the last
    struct cursor cursor;
    int64_t written_ms;  // of the write that brought the live hands, on the steady clock
    bool copied;         // into a watched folder, as far as can be told, rather than played there
    struct buffer bytes; // what the records' text points into
    struct batch_entry *entries;
    size_t count;
    size_t capacity;
    struct summary_record *summaries;
    size_t summary_count;
    size_t summary_capacity;
    struct ready_block { // see batch_compress()
        uint64_t hash;   // of the text
        struct buffer zstd;
    } * blocks;
    size_t block_count;
    size_t block_capacity;
    bool recounted;     // storing it changed the counts of hands that were stored before
    struct batch *next; // for whoever queues it
};

struct batch *batch_new(const char *path);
void batch_free(struct batch *batch);

// Reads one framed hand, which starts on `line` of the file, into a new last record.
struct batch_entry *batch_read_hand(struct batch *batch, struct span text, int64_t line);

// The same for a hand that is no one run of the file. Takes over the text, and leaves it empty.
struct batch_entry *batch_read_own_hand(struct batch *batch, struct buffer *text, int64_t line);

// Reads one framed summary into a copy. `whole` says that its end has been seen.
struct summary_record *batch_add_summary(struct batch *batch, const struct room *room,
                                         struct span text, bool whole);

// Adds text that is refused unread.
struct batch_entry *batch_refuse(struct batch *batch, struct span text, int64_t line,
                                 const char *reason);

// Compresses its hands' text ahead of the storing, into the blocks that they make if all are new.
void batch_compress(struct batch *batch, struct compression *compression);

void batch_drop_last(struct batch *batch);

// What it costs to store, in hands.
static inline size_t batch_weight(const struct batch *batch) {
    enum { COST_OF_A_FILE = 20 };
    return batch->count + batch->summary_count + COST_OF_A_FILE;
}
