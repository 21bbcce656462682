#pragma once

#include "core/rooms/room.h"

extern const struct summary_format winamax_summaries;
