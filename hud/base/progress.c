#include "hud/base/progress.h"

#include <inttypes.h>

#include "core/base/clock.h"
#include "hud/base/say.h"

enum { EVERY_MS = 2000 };

void progress_report(struct progress *progress, int64_t done, int64_t total) {
    int64_t now = steady_clock_ms();
    if (progress->due_ms && now < progress->due_ms)
        return;
    if (progress->due_ms)
        say("%" PRId64 " of %" PRId64 " %s", done, total, progress->what);
    progress->due_ms = now + EVERY_MS;
}
