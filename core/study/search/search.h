// The search for leaks: every spot is tested, and only what luck cannot explain is a finding.
#pragma once

#include "core/study/search/finding.h"

// Losses come first, the costliest first; then differences, and last a few suspects. Unless the
// filter says otherwise, play money is left out where there is real. The findings point into
// `accounts`. Free them even on failure.
bool findings_search(struct findings *findings, struct store *store,
                     const struct accounts *accounts, const struct filter *filter,
                     struct error *error);
