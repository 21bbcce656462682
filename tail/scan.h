// Cuts a run of a file's text into hands, and reads each into a batch.
#pragma once

#include "core/base/text.h"
#include "core/store/batch.h"

enum { LONGEST_HAND = 256 << 10 }; // a real one is under 20 kB

// What to make of a last hand that has no terminator. The cursor stays before such a hand, so that
// it is read again if it grows.
enum ending {
    ENDING_GROWING, // leave it
    ENDING_QUIET,   // take it if it balances
    ENDING_FINAL,   // take it or refuse it
};

// What the text so far says about the text to come.
struct scan_context {
    const struct room *room; // of the last hand: an export may hold several rooms'
    enum encoding encoding;
    struct buffer preamble;
};

struct scan {
    struct scan_context *context;
    struct batch *batch;
    struct span rest; // not UTF-16, whatever the file is
    int64_t offset;   // in the file
    int64_t lines;
    bool passed_preamble;
};

enum scan_end {
    SCAN_DONE,
    SCAN_PENDING, // a hand at the end cannot be settled yet
    SCAN_PAUSED,  // what follows needs a batch of its own
};

enum scan_end scan_hands(struct scan *scan, enum ending ending);

// Gives the batch the present preamble as its summary, if that tells a tournament's result.
void scan_offer_summary(const struct scan *scan);
