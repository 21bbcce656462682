// What a file holds, judged by its first bytes and never by its name.
#pragma once

#include "core/store/scan.h"

enum content {
    CONTENT_HANDS,
    CONTENT_SUMMARY,    // and no hands
    CONTENT_JOURNAL,    // of a PokerTH log, which is read instead
    CONTENT_CLIENT_LOG, // which is followed apart, and never stored
    CONTENT_BLANK,      // so far; from here on, an imported file is reported
    CONTENT_UNKNOWN,    // from here on, a watched file is reported
    CONTENT_UNREADABLE,

    // Only an import reads these.
    CONTENT_ARCHIVE,
    CONTENT_DATABASE,
    CONTENT_NOTES,
};

// What came of one read of a file.
struct history_read {
    enum content content;
    struct batch *batch; // the caller's; NULL unless the content is hands or a summary
    struct error why;    // for any content but hands
    bool restarted;      // the file no longer held what had been read, so it was read from the top
    bool more;           // the read stopped short of the end
    bool pending;        // something at the end waits for more text, or for a firmer ending
};

// For a file that starts no hand or summary of any room. Fills `why`.
enum content content_of(struct span start_of_file, struct error *why);
