#include "hud/base/say.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "core/base/clock.h"
#include "hud/base/log.h"

void say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    log_write(LOG_INFO, format, arguments);
    va_end(arguments);
}

void say_refusals(const struct batch *batch) {
    enum { LONGEST_RUN = 10 };
    const char *previous = "";
    size_t run = 0, unsaid = 0;
    for (size_t i = 0; i < batch->count; i++) {
        const struct batch_entry *entry = &batch->entries[i];
        if (entry->result != RESULT_REFUSED)
            continue;
        run = strcmp(entry->reason, previous) == 0 ? run + 1 : 1;
        previous = entry->reason;
        if (run > LONGEST_RUN)
            unsaid++;
        else
            log_warning("%s:%" PRId64 ": hand refused: %s", batch->path, entry->line,
                        entry->reason);
    }
    if (unsaid)
        log_warning("%s: %zu more refused for the same reason; `pokerhud parse` lists them all",
                    batch->path, unsaid);
}

void say_progress(struct progress_bar *bar, double share_done, long long hands) {
    enum { BAR_EVERY_MS = 100, LINE_EVERY_MS = 3000 };
    static const char full[] = "##############################";
    int64_t now = steady_clock_ms();
    if (now < bar->due_ms)
        return;
    bool first = bar->due_ms == 0, terminal = log_line_start()[0];
    bar->due_ms = now + (terminal ? BAR_EVERY_MS : LINE_EVERY_MS);
    if (first)
        return;
    int width = (int)strlen(full), percent = (int)(100 * MIN(share_done, 1));
    bar->drawn = terminal;
    if (terminal)
        fprintf(stderr, "%s[%-*.*s] %3d%%  %lld hands", log_line_start(), width,
                width * percent / 100, full, percent, hands);
    else
        say("%d%%, %lld hands so far", percent, hands);
}

void say_progress_end(const struct progress_bar *bar) {
    if (bar->drawn)
        fputs(log_line_start(), stderr);
}
