// Findings that are about the same decisions are one finding.
#pragma once

#include "core/study/search/finding.h"

// Drops each finding that shares its decisions with an earlier one, and gives the rest their
// costliest hands.
bool findings_merge(struct findings *findings, struct store *store, const struct filter *filter,
                    struct error *error);
