// Running one of our own commands as another process. The app does that where a command is all that
// a job needs, so that the two check their input alike.
#pragma once

#include "hud/api/resources/request.h"

// On the request's database and settings. `arguments` end in NULL. What it printed, on either
// stream, is the answer's `said`, or else the request's error.
json_t *own_command_run(struct request *request, const char *const *arguments);
