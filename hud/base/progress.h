// A line on standard error, now and then, while something takes long.
#pragma once

#include <stdint.h>

// Fill in `what`, as in "hands rebuilt".
struct progress {
    const char *what;
    int64_t due_ms;
};

void progress_report(struct progress *progress, int64_t done, int64_t total);
