// A run of hands from one file, read and waiting to be stored, with the cursor that follows them.
// A batch is stored in one transaction, so a crash loses no hand and counts none twice.
#pragma once

#include "core/rooms/room.h"
#include "core/stats/facts.h"

// How far a file has been read.
struct cursor {
    int64_t offset;
    int64_t lines; // before the offset
    uint64_t hash; // of the bytes before it; if they change, the file is read again

    // The file as it was when nothing in it was left to read, or zeros.
    int64_t size;
    int64_t modified_ns;
};

enum fate {
    FATE_READ, // and not yet stored
    FATE_IMPORTED,
    FATE_DUPLICATE,
    FATE_SKIPPED,
    FATE_REFUSED,
};

enum { END_UNKNOWN = -1 };

struct record {
    enum fate fate;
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

struct batch {
    char *path;
    const struct room *room;
    struct cursor cursor;
    int64_t written_ms;  // of the write that brought the live hands, on the steady clock
    bool copied;         // into a watched folder, as far as can be told, rather than played there
    struct buffer bytes; // what the records' text points into
    struct span summary; // UTF-8 that tells a tournament's result, to be kept as it is; or empty
    struct buffer own_summary;
    struct assumed_zone summary_zone; // of one that was stored before
    struct record *records;
    size_t count;
    size_t capacity;
    bool recounted;     // storing it changed the counts of hands that were stored before
    struct batch *next; // for whoever queues it
};

struct batch *batch_new(const char *path);
void batch_free(struct batch *batch);

// Reads one framed hand, which starts on `line` of the file, into a new last record.
struct record *batch_read_hand(struct batch *batch, struct span text, int64_t line);

// The same for a hand that is no one run of the file. Takes over the text, and leaves it empty.
struct record *batch_read_own_hand(struct batch *batch, struct buffer *text, int64_t line);

// Keeps a copy, in UTF-8 and without a byte-order mark.
void batch_set_summary(struct batch *batch, struct span text);

// Adds text that is refused unread.
struct record *batch_refuse(struct batch *batch, struct span text, int64_t line,
                            const char *reason);

void batch_drop_last(struct batch *batch);

// What it costs to store, in hands.
static inline size_t batch_weight(const struct batch *batch) {
    enum { COST_OF_A_FILE = 20 };
    return batch->count + COST_OF_A_FILE;
}
