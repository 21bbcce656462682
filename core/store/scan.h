// Reads the hands and summaries in a run of a file's text into a batch.
#pragma once

#include "core/base/text.h"
#include "core/rooms/framer.h"
#include "core/store/batch.h"

// What to make of the last hand or summary, which only another after it can prove to be whole. The
// cursor stays before it, so that it is read again if it grows.
enum ending {
    ENDING_UNREAD,  // leave it: the file has more
    ENDING_GROWING, // take it if it has its terminator
    ENDING_QUIET,   // take it if it balances
    ENDING_FINAL,   // take it or refuse it
    ENDING_CLOSED,  // the same, and pass it: what follows is in another encoding
};

// What the text so far says about the text to come.
struct scan_context {
    const struct room *room; // of the last header
    enum encoding encoding;
    struct buffer preamble;
    bool preamble_is_new;
    int64_t taken; // the size in the file of the hand at the cursor, if it has been read; or 0
};

struct scan {
    struct scan_context *context;
    struct batch *batch;
    struct span rest; // not UTF-16, whatever the file is
    int64_t offset;   // in the file
    int64_t lines;
    bool passed_preamble;
};

// Returns whether something at the end waits for more text, or for a firmer ending.
bool scan_text(struct scan *scan, enum ending ending);

void scan_set_preamble(struct scan_context *context, struct span text);

// For text that was stored as one hand or one summary of `room`, with the zone that was assumed for
// it then. An older version may have stored several as one.
void scan_stored_text(struct batch *batch, enum frame_kind kind, const struct room *room,
                      struct span text, int64_t line, struct assumed_zone zone);
