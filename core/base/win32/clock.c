#include "core/base/clock.h"

#include <windows.h>

// Windows counts tenths of a microsecond from 1601.
int64_t wall_clock_ms(void) {
    const int64_t unix_epoch_ms = INT64_C(11644473600000);
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    return ((int64_t)now.dwHighDateTime << 32 | now.dwLowDateTime) / 10000 - unix_epoch_ms;
}

int64_t steady_clock_ms(void) {
    return STEADY_CLOCK_ORIGIN_MS + (int64_t)GetTickCount64();
}
