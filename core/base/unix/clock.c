#include "core/base/clock.h"

#include <time.h>

#ifndef CLOCK_BOOTTIME // Linux alone stops its monotonic clock in sleep
#define CLOCK_BOOTTIME CLOCK_MONOTONIC
#endif

static int64_t read_clock(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

int64_t wall_clock_ms(void) {
    return read_clock(CLOCK_REALTIME);
}

int64_t steady_clock_ms(void) {
    return STEADY_CLOCK_ORIGIN_MS + read_clock(CLOCK_BOOTTIME);
}
