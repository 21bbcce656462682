#pragma once

#include "core/rooms/room.h"

// What follows the hero's name in a hand, and stands for it in a summary.
#define UNIBET_ACCOUNT "Unibet_"

extern const struct summary_format unibet_summaries;
