// The app that the home window's button opens. It is another process, so that the HUD's memory and
// delay stay as they are, and it ends when the HUD does.
#pragma once

#include "core/base/error.h"

// Starts it, or has the one that is running open the browser again. For one thread at a time.
bool app_process_open(const char *database, const char *config, struct error *error);
