// Having the system's browser show something.
#pragma once

#include "core/base/error.h"

bool browser_open_address(const char *address, struct error *error);
bool browser_open_file(const char *path, struct error *error);
