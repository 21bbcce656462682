// Running the HUD, for `live` and for `demo`.
#pragma once

#include "hud/cli/command.h"
#include "hud/live/tracker.h"

extern const struct option watch_option, layout_option, detached_option, headless_option,
    events_option;

#define HUD_OPTIONS                                                                                \
    &watch_option, &layout_option, &detached_option, &headless_option, &events_option

// Fills in the plan's database, store, setup files, view and events from the command line, and runs
// it.
// `*on_display` is set before the tracker starts.
enum exit_status run_hud(const struct invocation *call, const char *database,
                         struct tracker_plan plan, bool *on_display);
