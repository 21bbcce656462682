// A stand-in for a poker client. It plays hands in titled windows and appends each to a file when
// it ends, and that is all that the HUD gets from it.
#pragma once

#include "core/base/error.h"

// Runs until a window is closed or standard input ends.
bool client_run(const char *folder, int tables, bool fast_fold, bool with_windows,
                struct error *error);
