// The Winamax client's log.
#pragma once

#include "core/rooms/client_log.h"

extern const struct log_format winamax_log;
