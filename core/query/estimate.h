// A player's likely true frequency: their own counts, drawn toward what their pool of opponents
// does. Each statistic has a beta prior, fitted to that pool by maximum likelihood.
#pragma once

#include "core/query/counters.h"

// With fewer who had the opportunity, a statistic has no prior.
enum { FEWEST_OPPONENTS = 30 };

struct prior {
    uint32_t code;   // of its statistic
    double mean;     // from 0 to 1
    double strength; // worth this many opportunities
};

// Of one scope. A zeroed struct has none.
struct priors {
    struct prior *items;
    size_t count;
    size_t capacity;
    struct counters pool; // the opponents' counts together, which say how the splits differ
};

void priors_destroy(struct priors *priors);
void priors_add(struct priors *priors, struct prior prior);

// NULL if the statistic has none.
const struct prior *priors_find(const struct priors *priors, const struct statistic *stat);

// Adds the statistic's prior, if enough opponents had the opportunity. The pool is the caller's to
// fill.
void priors_fit(struct priors *priors, const struct statistic *stat, const struct pair *opponents,
                size_t count);

// Mixes in another scope's priors, which then make up `share` of the whole.
void priors_blend(struct priors *priors, const struct priors *more, double share);

// In percent. False for a ratio, with no prior, or with no opportunity.
bool stat_estimate(const struct priors *priors, struct stat_cell cell, struct pair pair,
                   double *estimate);

void priors_pack(const struct priors *priors, struct buffer *out);
bool priors_unpack(struct priors *priors, struct span bytes);
