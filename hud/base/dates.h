// Dates as the player reads and types them: in this computer's time zone.
#pragma once

#include "core/base/span.h"

struct date_text {
    char text[32];
};

// "2026-03-14 21:05", from Unix seconds.
struct date_text date_format(int64_t seconds);

// Reads "2026", "2026-03", "2026-03-14" or "2026-03-14 21:05" as its first and last second.
bool date_parse(struct span text, int64_t *first, int64_t *last);
