// Running the HUD, for `live` and for `demo`.
#pragma once

#include "hud/cli/command.h"
#include "hud/live/session.h"

extern const struct option watch_option, layout_option, detached_option, headless_option,
    events_option;

#define HUD_OPTIONS                                                                                \
    &watch_option, &layout_option, &detached_option, &headless_option, &events_option

// Fills in the plan's database, store, library, view and events from the command line, and runs it.
// `*on_display` is set before the session starts.
enum status run_hud(const struct invocation *call, const char *database, struct session_plan plan,
                    bool *on_display);
