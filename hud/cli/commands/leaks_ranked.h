// The findings of a search, for people and for spreadsheets.
#pragma once

#include "hud/api/findings.h"

// Each fails if a hand cannot be read.
bool print_findings(const struct findings *findings, struct store *store, struct error *error);
bool print_findings_csv(const struct findings *findings, struct store *store, struct error *error);
