// Messages for the player, on standard error. They go through the log.
#pragma once

#include "core/store/batch.h"

void say(const char *format, ...) PRINTF_LIKE(1, 2);

// Each refused hand with its file, line and reason. A long run with one reason is summed up.
void say_refusals(const struct batch *batch);

// A bar on a terminal, and elsewhere a line now and then. Short work shows neither. It starts
// zeroed.
struct progress_bar {
    int64_t due_ms;
    bool drawn;
};

void say_progress(struct progress_bar *bar, double share_done, long long hands);
void say_progress_end(const struct progress_bar *bar);
