// The two clocks, in milliseconds.
#pragma once

#include <stdint.h>

// Unix time, for comparing with the times of files and hands. It can be set, and so can jump.
int64_t wall_clock_ms(void);

// For every timer and age. It only runs forward, and goes on while the computer sleeps.
int64_t steady_clock_ms(void);

// Where the steady clock starts, so that times long before the computer's start are still above 0.
#define STEADY_CLOCK_ORIGIN_MS (INT64_C(1) << 42)
