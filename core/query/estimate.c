#include "core/query/estimate.h"

#include <math.h>
#include <stdlib.h>

enum {
    // A regular's counts are scaled down to this. Their frequency is known well enough by then.
    MOST_OPPORTUNITIES = 1000,
    // A pool that looks all alike would give an endless strength, and hide every real difference.
    STRONGEST = 300,
    FIT_ROUNDS = 5,
    HALVINGS = 20,
    STORED_PARTS = 1000000,
};

// How many opponents had more than each count. The likelihood depends on nothing else.
struct sample {
    size_t opponents;
    uint32_t longest;
    double taken[MOST_OPPORTUNITIES];
    double passed[MOST_OPPORTUNITIES];
    double offered[MOST_OPPORTUNITIES];
};

void priors_destroy(struct priors *priors) {
    free(priors->items);
    counters_destroy(&priors->pool);
    *priors = (struct priors){0};
}

void priors_add(struct priors *priors, struct prior prior) {
    priors->items = array_grow(priors->items, &priors->capacity, priors->count + 1, sizeof prior);
    priors->items[priors->count++] = prior;
}

static struct prior *prior_of(const struct priors *priors, uint32_t code) {
    for (size_t i = 0; i < priors->count; i++)
        if (priors->items[i].code == code)
            return &priors->items[i];
    return NULL;
}

const struct prior *priors_find(const struct priors *priors, const struct statistic *stat) {
    return prior_of(priors, stat->code);
}

static void note_count(double *exactly, uint32_t count) {
    if (count)
        exactly[count - 1]++;
}

static void gather(struct sample *sample, const struct pair *opponents, size_t count) {
    for (size_t i = 0; i < count; i++) {
        struct pair pair = opponents[i];
        if (pair.opportunities > MOST_OPPORTUNITIES)
            pair = (struct pair){
                (uint32_t)lround((double)pair.actions * MOST_OPPORTUNITIES / pair.opportunities),
                MOST_OPPORTUNITIES};
        sample->opponents += pair.opportunities > 0;
        sample->longest = MAX(sample->longest, pair.opportunities);
        note_count(sample->taken, pair.actions);
        note_count(sample->passed, pair.opportunities - pair.actions);
        note_count(sample->offered, pair.opportunities);
    }
    for (size_t i = sample->longest; i-- > 1;) {
        sample->taken[i - 1] += sample->taken[i];
        sample->passed[i - 1] += sample->passed[i];
        sample->offered[i - 1] += sample->offered[i];
    }
}

// The derivative by x of the sum over opponents of log(x (x + 1) … (x + count - 1)).
static double slope(const struct sample *sample, const double *more_than, double x) {
    double sum = 0;
    for (uint32_t i = 0; i < sample->longest && more_than[i] > 0; i++)
        sum += more_than[i] / (x + i);
    return sum;
}

// Half an action and half a pass are added, so that a thing that nobody did is still possible.
static double best_mean(const struct sample *sample, double strength) {
    double low = 0, high = 1;
    for (int i = 0; i < HALVINGS; i++) {
        double mean = (low + high) / 2;
        double up = strength * slope(sample, sample->taken, mean * strength) + 0.5 / mean;
        double down =
            strength * slope(sample, sample->passed, (1 - mean) * strength) + 0.5 / (1 - mean);
        *(up > down ? &low : &high) = mean;
    }
    return (low + high) / 2;
}

// Opponents with one opportunity each say nothing of the spread. The last term is a weak belief in
// a strength near 20, which decides only then.
static double best_strength(const struct sample *sample, double mean) {
    double low = 1, high = STRONGEST;
    for (int i = 0; i < HALVINGS; i++) {
        double strength = sqrt(low * high);
        double rise = mean * slope(sample, sample->taken, mean * strength) +
                      (1 - mean) * slope(sample, sample->passed, (1 - mean) * strength) -
                      slope(sample, sample->offered, strength) - log(strength / 20) / strength / 2;
        *(rise > 0 ? &low : &high) = strength;
    }
    return sqrt(low * high);
}

void priors_fit(struct priors *priors, const struct statistic *stat, const struct pair *opponents,
                size_t count) {
    struct sample *sample = allocate(1, sizeof *sample);
    struct prior prior = {stat->code, .strength = sqrt(STRONGEST)};
    gather(sample, opponents, count);
    if (sample->opponents >= FEWEST_OPPONENTS && !stat->ratio) {
        for (int round = 0; round < FIT_ROUNDS; round++) {
            prior.mean = best_mean(sample, prior.strength);
            prior.strength = best_strength(sample, prior.mean);
        }
        priors_add(priors, prior);
    }
    free(sample);
}

// A statistic for which the first and largest part had no prior gets none.
void priors_blend(struct priors *priors, const struct priors *more, double share) {
    counters_add(&priors->pool, &more->pool);
    for (size_t i = 0; i < more->count; i++) {
        struct prior *prior = prior_of(priors, more->items[i].code);
        if (prior) {
            prior->mean += share * (more->items[i].mean - prior->mean);
            prior->strength += share * (more->items[i].strength - prior->strength);
        } else if (share >= 1) {
            priors_add(priors, more->items[i]);
        }
    }
}

static double odds(double frequency) {
    return frequency / (1 - frequency);
}

// A split's odds stand to the total's as they do in the pool. A split that the pool has hardly seen
// stays near the total.
static double mean_of_split(const struct priors *priors, struct stat_cell cell, double mean) {
    const double steadying = 10;
    struct pair all = counters_pair(&priors->pool, (struct stat_cell){.stat = cell.stat});
    struct pair part = counters_pair(&priors->pool, cell);
    if (part.opportunities == all.opportunities)
        return mean;
    double of_all = (all.actions + 0.5) / (all.opportunities + 1.0);
    double of_part = (part.actions + steadying * of_all) / (part.opportunities + steadying);
    double shifted = odds(mean) * odds(of_part) / odds(of_all);
    return shifted / (1 + shifted);
}

bool stat_estimate(const struct priors *priors, struct stat_cell cell, struct pair pair,
                   double *estimate) {
    const struct prior *prior = priors_find(priors, cell.stat);
    if (!prior || pair.opportunities == 0)
        return false;
    *estimate = 100 * (pair.actions + prior->strength * mean_of_split(priors, cell, prior->mean)) /
                (pair.opportunities + prior->strength);
    return true;
}

void priors_pack(const struct priors *priors, struct buffer *out) {
    buffer_add_varint(out, priors->count);
    for (size_t i = 0; i < priors->count; i++) {
        buffer_add_varint(out, priors->items[i].code);
        buffer_add_varint(out, (uint64_t)(priors->items[i].mean * STORED_PARTS));
        buffer_add_varint(out, (uint64_t)(priors->items[i].strength * STORED_PARTS));
    }
    counters_pack(&priors->pool, out);
}

bool priors_unpack(struct priors *priors, struct span bytes) {
    uint64_t count, code, mean, strength;
    priors_destroy(priors);
    if (!span_take_varint(&bytes, &count))
        return false;
    while (priors->count < count) {
        if (!span_take_varint(&bytes, &code) || !span_take_varint(&bytes, &mean) ||
            mean >= STORED_PARTS || !span_take_varint(&bytes, &strength))
            return false;
        priors_add(priors, (struct prior){(uint32_t)code, (double)mean / STORED_PARTS,
                                          (double)strength / STORED_PARTS});
    }
    return counters_unpack(&priors->pool, bytes);
}
