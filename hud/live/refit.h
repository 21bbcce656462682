// Fits the estimates' priors again, on a thread and a connection of its own, so that no hand waits
// for it. The session sees the result as it would another process's write.
#pragma once

#include <stdbool.h>
#include <uv.h>

// Set `database`, and zero the rest.
struct refit {
    const char *database;
    uv_work_t work;
    bool running;
};

// Does nothing while one is running. The loop does not end before it has.
void refit_start(struct refit *refit, uv_loop_t *loop);
