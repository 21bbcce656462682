// A player's likely true frequency: their own counts, drawn toward what their pool of opponents
// does. Each statistic has a beta prior, fitted to that pool by maximum likelihood.
#pragma once

#include "core/stats/counters.h"

// With fewer who had the opportunity, a statistic has no prior.
enum { FEWEST_OPPONENTS = 30 };

struct prior {
    double mean;     // from 0 to 1
    double strength; // worth this many opportunities; 0 where there is no prior
};

// Of one scope. A zeroed struct has none.
struct priors {
    struct prior of[STAT_CODES];
    struct counters pool; // the opponents' counts together, which say how the splits differ
};

void priors_destroy(struct priors *priors);

// Fits `priors->of`. The pool is the caller's to fill.
void priors_fit(struct priors *priors, const struct totals *opponents, size_t count);

// Mixes in another scope's priors, which then make up `share` of the whole.
void priors_blend(struct priors *priors, const struct priors *more, double share);

// In percent. False for a ratio, with no prior, or with no opportunity.
bool stat_estimate(const struct priors *priors, struct stat_cell cell, struct pair pair,
                   double *estimate);

void priors_pack(const struct priors *priors, struct buffer *out);
bool priors_unpack(struct priors *priors, struct span bytes);
