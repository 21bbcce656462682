#include "hud/live/import_summary.h"

#include <inttypes.h>

#include "core/base/clock.h"
#include "hud/base/log.h"
#include "hud/live/wording.h"

static void note_trouble(struct import_summary *summary, const struct error *trouble) {
    if (!summary->first_trouble.message[0])
        summary->first_trouble = *trouble;
}

void import_summary_add_batch(struct import_summary *summary, const struct batch *batch) {
    summary->changed_ms = steady_clock_ms();
    summary->summaries += batch->summary_count;
    for (const struct batch_entry *entry = batch->entries; entry < batch->entries + batch->count;
         entry++) {
        summary->hands[entry->result]++;
        summary->doubtful += entry->result == RESULT_IMPORTED && entry->doubt;
        if (entry->result != RESULT_REFUSED)
            continue;
        struct error trouble;
        error_set(&trouble, 0, "%s:%" PRId64 ": %s", batch->path, entry->line, entry->reason);
        note_trouble(summary, &trouble);
    }
}

void import_summary_add_unread(struct import_summary *summary, const char *path, const char *why) {
    struct error trouble;
    error_set(&trouble, 0, "%s: %s", path, why);
    log_debug("%s", trouble.message);
    note_trouble(summary, &trouble);
    summary->unread_files++;
    summary->changed_ms = steady_clock_ms();
}

bool import_summary_has_news(const struct import_summary *summary) {
    return summary->hands[RESULT_IMPORTED] || summary->first_trouble.message[0];
}

static void add_count(struct buffer *text, const char *what, uint64_t count) {
    if (count)
        buffer_printf(text, "; %s: %" PRIu64, what, count);
}

void import_summary_tell(const struct import_summary *summary, const char *source,
                         struct error *text) {
    const uint64_t *hands = summary->hands;
    struct buffer counts = {0};
    add_count(&counts, "in doubt", summary->doubtful);
    add_count(&counts, "stored before", hands[RESULT_DUPLICATE]);
    add_count(&counts, "skipped", hands[RESULT_SKIPPED]);
    add_count(&counts, "refused", hands[RESULT_REFUSED]);
    add_count(&counts, "tournament summaries", summary->summaries);
    add_count(&counts, "notes", summary->notes);
    add_count(&counts, "remarks in the log on notes, marks and typed results", summary->remarks);
    const char *trouble = summary->first_trouble.message;
    if (summary->unread_files == 1 && !counts.size && !hands[RESULT_IMPORTED]) {
        error_set(text, 0, "%s", trouble);
    } else {
        add_count(&counts, "files not read", summary->unread_files);
        error_set(text, 0, "Imported %" PRIu64 " hand%s from %s%s%s%s", hands[RESULT_IMPORTED],
                  plural(hands[RESULT_IMPORTED]), source, buffer_string(&counts),
                  trouble[0] ? ". The first trouble was in " : "", trouble);
    }
    buffer_destroy(&counts);
}
