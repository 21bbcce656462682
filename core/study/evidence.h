// How far counts are from what luck would give, in standard deviations. docs/study.md has the
// reasons for each test.
#pragma once

#include "core/query/counters.h"
#include "core/query/filter.h"

// That an action does worse than folding. Above 0 when it lost.
double evidence_of_loss(const struct profit *profit);

// That a frequency's odds are over `odds` times the field's, or if negative, that far under. Both
// pairs are the times taken, of all the opportunities.
double evidence_of_difference(struct pair own, struct pair field, double odds);

// The chance of so much evidence, in one direction, where there is nothing to find.
double chance_of(double evidence);

// Benjamini and Hochberg's rule: of tests with these chances, those up to the result can be
// believed, with no more than `false_share` of them expected to be false. Sorts the chances.
double highest_believable_chance(double *chances, size_t count, double false_share);

// Narrows a cell as the filter narrows the hands, as far as its splits can follow. False if that
// leaves the field's counts about other spots, or about cards that are mostly unknown.
bool cell_follow_filter(struct stat_cell *cell, const struct filter *filter);
