#pragma once

#include "core/rooms/room.h"

extern const struct summary_format pacific_summaries;
