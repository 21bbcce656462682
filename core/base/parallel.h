// core starts no threads of its own. A caller that has them may lend them through this.
#pragma once

// Does the work for each context, each on a thread, and waits for them all.
enum { PARALLEL_SHARES = 4 };
typedef void parallel_runner(void (*work)(void *context), void *contexts[PARALLEL_SHARES]);
