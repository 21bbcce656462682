// What came of files that were copied into a watched folder or dropped on the home window. It is
// told once, in place of a message for each file and hand.
#pragma once

#include "core/store/batch.h"

// A zeroed one is empty.
struct import_summary {
    uint64_t hands[RESULT_REFUSED + 1];
    uint64_t doubtful;
    uint64_t summaries;
    uint64_t notes;
    uint64_t remarks;
    uint64_t unread_files;
    struct error first_trouble;
    int64_t changed_ms;
};

void import_summary_add_batch(struct import_summary *summary, const struct batch *batch);
void import_summary_add_unread(struct import_summary *summary, const char *path, const char *why);

// Whether there is more to tell than hands that were stored before, and tournaments' summaries.
bool import_summary_has_news(const struct import_summary *summary);

// `source` completes "Imported 12 hands from …".
void import_summary_tell(const struct import_summary *summary, const char *source,
                         struct error *text);
