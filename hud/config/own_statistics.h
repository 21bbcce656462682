// The player's stats.ini, beside their config file.
#pragma once

#include "hud/config/settings.h"

// The caller frees it. The file need not exist.
char *own_statistics_path(const struct settings *settings);

// Puts its statistics in the current catalogue. A mistake leaves that as it was.
bool own_statistics_load(const struct settings *settings, struct error *error);
