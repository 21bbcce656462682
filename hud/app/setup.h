// The resources that only a running app has: folders, settings, backups, saved filters, and what
// the player types in.
#pragma once

#include "hud/api/resources/request.h"

extern const struct resource setup_resources[];
