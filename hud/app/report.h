// A report: the app's page as one file, with the answers to what it will most likely ask.
#pragma once

#include "hud/api/resources/request.h"

struct report_plan {
    const json_t *options;        // of the filter, by name
    bool last_sitting;            // of those that the filter leaves
    bool marked;                  // every marked hand is embedded
    const struct names *hand_ids; // and each of these
};

// Replaces the file at `path`, unless that is something other than an earlier report.
bool report_write(struct api *api, const struct report_plan *plan, const char *path,
                  struct error *error);
