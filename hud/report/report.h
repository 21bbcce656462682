// The review page: one HTML file that holds its figures, its hands and the code that shows them.
#pragma once

#include <jansson.h>

#include "core/query/filter.h"
#include "core/store/store.h"
#include "tail/files.h"

struct report_plan {
    struct filter filter;
    json_t *filter_options;       // that ask the commands for the same hands, by name; may be NULL
    bool last_sitting;            // of those that the filter leaves
    bool marked;                  // every marked hand is embedded
    const struct names *hand_ids; // and each of these; may be NULL
};

// Replaces the file at `path`, unless that is something other than an earlier page.
bool report_write(struct store *store, const struct report_plan *plan, const char *path,
                  struct error *error);

// Where the page goes when no file is named: beside the database. The caller frees it.
char *report_usual_path(const char *database);

// Has the system's browser show the file.
bool report_open(const char *path, struct error *error);
